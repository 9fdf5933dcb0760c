"""Every language says all that English does, and English says just what the pages ask for."""

import json
import re
from functools import cache
from pathlib import Path
from typing import get_args

import pytest

import rummikub
from rummikub.bots import LADDER_NAMES, LEVELS, OFFERED_LEVELS
from rummikub.coach.review.patterns import Pattern
from rummikub.core.refusal import Reason
from rummikub.core.rules import describe_options
from rummikub.core.sets import Flaw
from rummikub.tables.errors import _MESSAGES
from tests.support.client import ROOT, SOURCE, node

PACKAGE = Path(rummikub.__file__).parent
PLURAL_FORM = re.compile(r"\.(one|other)$")
FORMS = ("one", "two", "few", "many", "other")


def source_of(files):
    return "\n".join(file.read_text(encoding="utf-8") for file in files)


def entries_of(file):
    """In order, and with any key that is given twice."""
    return json.loads(file.read_text(encoding="utf-8"), object_pairs_hook=list)


CATALOGUES = {file.stem: entries_of(file) for file in sorted(SOURCE.glob("i18n/locales/*.json"))}
ENGLISH = dict(CATALOGUES["en"])
KEYS = {PLURAL_FORM.sub("", key) for key in ENGLISH}

BUNDLER = ROOT / "scripts/client/bundle.mjs"
CLIENT = source_of([BUNDLER, *SOURCE.rglob("*.js"), *SOURCE.rglob("*.jsx")])
SERVER = source_of(PACKAGE.rglob("*.py"))
DOTTED_NAMES = set(re.findall(r'"([a-z_]+(?:\.[a-z_]+)+)"', CLIENT))
WRITTEN_KEYS = {
    name for name in DOTTED_NAMES if not re.search(r"^(rummikub|listed)\.|\.js(on|x)?$", name)
}
QUESTIONS = re.findall(r'\bconfirm\(\s*"([^"]+)"', CLIENT)
WRITTEN_KEYS |= {f"{stem}.{part}" for stem in QUESTIONS for part in ("title", "text", "yes")}
KEY_TEMPLATES = set(re.findall(r"`((?:[a-z_]+|\$\{key\})\.[^`\n]*)`", CLIENT))

ERROR_CODES = {*_MESSAGES, *re.findall(r'(?:Refused|Sheet)Error\(\s*"(\w+)"', SERVER)}
PUSHES = set(re.findall(r'"push\.(\w+)"', SERVER))
PATTERNS = [pattern for kinds in get_args(Pattern) for pattern in get_args(kinds)]
# These two are worded by what they carry: the refusal, and the flaw.
SERVER_KEYS = {
    *(f"error.{code}" for code in ERROR_CODES - {"illegal_move"}),
    *(f"refusal.{reason}" for reason in Reason if reason is not Reason.INVALID_SET),
    *(f"flaw.{flaw}{part}" for flaw in Flaw for part in ("", ".label")),
    *(f"push.{kind}.{part}" for kind in PUSHES for part in ("title", "body")),
    *(f"level.{level}" for level in LEVELS if level not in LADDER_NAMES),
    *(f"level.{level}.about" for level in OFFERED_LEVELS),
    *(f"{part}.{pattern}" for part in ("pattern", "review.why") for pattern in PATTERNS),
    *(f"setup.{name}" for name in describe_options() if name != "turn_seconds"),
    *(f"setup.{name}.{w}" for name, o in describe_options().items() for w in o.get("words", ())),
}

each_language = pytest.mark.parametrize("language", CATALOGUES)


def placeholders(text):
    return sorted(re.findall(r"\{\w*\}?|\}", text))


@cache
def is_word(filling):
    spellings = (f'"{filling}"', f" {filling}:", f"{{{filling}}}")
    return spellings[0] in SERVER or any(spelling in CLIENT for spelling in spellings)


def can_be_built(key):
    """Whether a template such as `menu.${name}` makes `key` from words that the code has."""

    def fits(rest, pieces):
        if not pieces:
            return not rest
        piece, *others = pieces
        if piece == "${key}":
            starts = [stem for stem in WRITTEN_KEYS - KEYS if rest.startswith(stem)]
        elif piece.startswith("$"):
            ends = (end for end in range(len(rest) + 1) if fits(rest[end:], others))
            return any(is_word(rest[:end]) for end in ends)
        else:
            starts = [piece] if rest.startswith(piece) else []
        return any(fits(rest.removeprefix(start), others) for start in starts)

    return any(fits(key, re.split(r"(\$\{.*?\})", template)) for template in KEY_TEMPLATES)


def test_each_language_has_a_name_of_its_own():
    names = {dict(entries)["language.name"] for entries in CATALOGUES.values()}
    assert len(names) == len(CATALOGUES)


def english_for(key):
    """The English key, and the plural form if `key` is one, as any with a count may be."""
    stem, _, form = key.rpartition(".")
    for english in (f"{stem}.other", stem):
        is_plural = english.endswith(".other") and f"{stem}.one" in ENGLISH
        if form in FORMS and (is_plural or "{count}" in ENGLISH.get(english, "")):
            return english, form
    return key, None


@each_language
def test_a_language_has_each_english_key_once_and_in_order(language):
    def without_forms(keys):
        return [english for english, form in map(english_for, keys) if form in (None, "other")]

    keys = [key for key, _ in CATALOGUES[language]]
    assert without_forms(keys) == without_forms(ENGLISH)
    assert len(set(keys)) == len(keys)


@each_language
def test_a_plural_has_each_form_that_its_language_counts_with(language):
    select = f"count => new Intl.PluralRules('{language}').select(count)"
    needed = {"other", *node("--print", f"[...Array(200).keys()].map({select}).join(' ')").split()}
    given = {}
    for english, form in (english_for(key) for key, _ in CATALOGUES[language]):
        if form:
            given.setdefault(english, set()).add(form)
    # A dual reads well as a plural, and these are never said of one.
    lacking = {key: needed - forms - {"two"} for key, forms in given.items()}
    never_one = {key for key in ENGLISH if PLURAL_FORM.sub(".one", key) not in ENGLISH}
    assert [key for key, forms in lacking.items() if forms - {key in never_one and "one"}] == []


@each_language
def test_the_home_pages_smaller_catalogue_has_every_form_of_its_plurals(language):
    start = dict(entries_of(PACKAGE / f"web/i18n/locales/start/{language}.json"))
    assert [
        k for k, _ in CATALOGUES[language] if english_for(k)[0] in start and k not in start
    ] == []


@each_language
def test_a_string_has_the_placeholders_of_its_english(language):
    def is_faithful(key, text):
        english, form = english_for(key)
        wanted = placeholders(ENGLISH[english])
        if form in ("one", "two") and "{count}" in wanted and "{count}" not in text:  # as a word
            wanted.remove("{count}")
        return text.strip() and placeholders(text) == wanted

    assert {key: text for key, text in CATALOGUES[language] if not is_faithful(key, text)} == {}


def test_a_plural_has_the_form_that_every_language_falls_back_to():
    plurals = {PLURAL_FORM.sub(".other", key) for key in ENGLISH}
    assert plurals - set(ENGLISH) == set()


def test_english_has_every_key_that_the_pages_name():
    stems = {key.rpartition(".")[0] for key in KEYS}
    asked_for_whole = set(re.findall(r'\b(?:t|rich)\(\s*"([^"]+)"', CLIENT))
    assert (WRITTEN_KEYS - stems | asked_for_whole) - KEYS == set()


def test_english_words_every_refusal_flaw_error_level_and_rule_that_the_server_sends():
    assert sorted(SERVER_KEYS - KEYS) == []


def test_english_has_no_key_that_the_pages_cannot_use():
    assert [key for key in sorted(KEYS - WRITTEN_KEYS - SERVER_KEYS) if not can_be_built(key)] == []


@pytest.mark.parametrize("key", ["nowhere.title", "menu.teleport", "results.game.drawn_twice"])
def test_a_made_up_key_is_seen_to_be_unusable(key):
    assert not can_be_built(key)


def test_only_what_the_app_cannot_show_speaks_of_a_server():
    speaking = {key for key, text in ENGLISH.items() if "server" in text.lower()}
    assert speaking == {
        "error.forbidden",
        "error.not_saved",
        "error.unknown_push_service",
        "home.code.elsewhere",
    }
