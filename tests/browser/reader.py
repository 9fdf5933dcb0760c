"""Reading the pages in each language, and noticing what does not fit."""

import json
import re
from pathlib import Path

from rummikub.bots import LADDER_NAMES
from rummikub.server.cookies import COOKIE
from rummikub.server.http.web_files import WEB
from tests.browser.hands import Mouse, on_rack, press, unfold_all
from tests.support.thorough import thorough, thorough_but

CATALOGUES = {
    file.stem: json.loads(file.read_text(encoding="utf-8"))
    for file in sorted(WEB.glob("i18n/locales/*.json"))
}
LONGEST = "de-x-longest"
"""A made-up language, in which every string is the longest of its translations."""
LANGUAGES = [LONGEST, *thorough(*CATALOGUES)]
LANGUAGES_WITH_HEBREW = [LONGEST, *thorough_but(CATALOGUES, "he")]


def text_of(catalogue, key):
    """Under an English key. Another language may have fewer plural forms, or more."""
    return catalogue.get(key) or catalogue[key.removesuffix(".one") + ".other"]


# Hebrew is fitted by itself, and its narrow letters would hide a wider word of the same length.
OTHERS = [catalogue for code, catalogue in CATALOGUES.items() if code != "he"]
CATALOGUES[LONGEST] = {
    key: max((text_of(catalogue, key) for catalogue in OTHERS), key=len) for key in CATALOGUES["en"]
}
SPEAK_THE_LONGEST = f"""{{
    const real = fetch;
    fetch = async (url, ...rest) => String(url).includes('/locales/')
        ? Response.json({json.dumps(CATALOGUES[LONGEST])}) : real(url, ...rest);
}}"""

MISFITS = Path(__file__).with_name("misfits.js").read_text(encoding="utf-8")
EVERYTHING_SAID = """() => [
    document.title,
    document.body.innerText,
    ...[...document.querySelectorAll('*')].flatMap(
        one => ['aria-label', 'title', 'alt', 'placeholder'].map(name => one.getAttribute(name))),
].join(' ').replace(/http\\S+/g, '')"""
# Names, keys, the list of languages, companies and their products, and a rule's name in an address.
LATIN_EVERYWHERE = re.compile(
    "Ann|Ben|Maximiliane|Schwarzkopff|Space|Shift|Enter|Backspace|Esc|Ctrl|English|Nederlands|Deutsch"
    "|Français|Español|Polski|Português|Türkçe"
    "|[Cc]loudflared?|iPhone|Safari|Chrome|Linux|xlsx|ods|https|copies|"
    + "|".join(LADDER_NAMES.values())
)


class Reader:
    """Someone at a page, who knows its buttons by their keys in the catalogue."""

    def __init__(self, page, language):
        self.page = page
        self.language = language
        self.catalogue = CATALOGUES[language]
        self.misfits = {}

    def words(self, key, **params):
        if self.language == "he":
            params = {k: f"\u2068{v}\u2069" if isinstance(v, str) else v for k, v in params.items()}
        return text_of(self.catalogue, key).format(**params)

    def press(self, *keys, **params):
        for key in keys:
            press(self.page, self.words(key, **params))

    def visit(self, address, key):
        self.page.goto(address)
        self.look(key)

    def look(self, key):
        """Waits for the string under `key`, then notes whatever does not fit on the page."""
        longest = max(re.split(r"\{\w+\}", text_of(self.catalogue, key)), key=len).strip()
        self.page.get_by_text(longest).filter(visible=True).first.wait_for()
        for misfit in self.page.evaluate(MISFITS):
            self.misfits.setdefault(misfit, key)
        # In another script, any English that has leaked is plain to see.
        if self.language in ("he", "ko"):
            said = LATIN_EVERYWHERE.sub("", self.page.evaluate(EVERYTHING_SAID))
            for word in re.findall("[A-Za-z][a-z]{2,}", said):
                self.misfits.setdefault(f"English: {word}", key)

    def take_seat(self, server, table, seat):
        cookie = {"name": COOKIE, "value": table.devices[seat], "url": server.url}
        self.page.context.add_cookies([cookie])

    def open_and_close(self, *keys, showing):
        self.press(*keys)
        self.look(showing)
        self.page.keyboard.press("Escape")

    def unfold(self):
        unfold_all(self.page)

    def lay(self, tiles):
        mouse = Mouse(self.page)
        mouse.tap(*(on_rack(self.page, face) for face in tiles.split()), mouse.felt())
