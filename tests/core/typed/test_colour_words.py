"""Each language's words for the colours and the joker."""

import json
import unicodedata

import pytest

from rummikub import format_tiles, parse_tiles
from rummikub.core.tiles import TILES
from tests.core.typed.refusals import refusal_of
from tests.support.client import SOURCE

LOCALES = sorted(SOURCE.glob("i18n/locales/*.json"))


@pytest.mark.parametrize(
    ("text", "tiles"),
    [
        ("3 עד 5 כחולים וג'וקר", "b3 b4 b5 j"),
        ("\u20687 אדום\u2069 \u05d5-\u20688 צהוב\u2069", "r7 o8"),
        ("9 שחור וכתום, 2 ג'וקרים", "k9 o9 j j"),
    ],
    ids=["a range", "copied from the page", "counted jokers"],
)
def test_hebrew_joins_its_and_to_the_next_word(text, tiles):
    assert format_tiles(parse_tiles(text)) == tiles


def test_the_catalogues_are_found():
    assert LOCALES


@pytest.mark.parametrize("locale", LOCALES, ids=lambda file: file.stem)
def test_every_tile_reads_back_from_its_name_on_the_page(locale):
    words = json.loads(locale.read_text(encoding="utf-8"))
    names = [words[f"tile.{str(tile)[0]}"].format(number=tile.number) for tile in TILES]
    for between in (", ", " ", "\n"):
        assert parse_tiles(between.join(names)) == TILES


@pytest.mark.parametrize(
    ("letter", "words"),
    [
        ("k", "blk zwarte Schwarze schwarzen noires negra negros 검은색 검정색 까만 ⚫\ufe0f"),
        ("b", "blu blauwe blauer bleue azules 파란 파란색 🔵"),
        ("o", "org oranje gele gelbe orangene jaunes naranja amarilla 주황색 노랑 노란색 🟡"),
        ("r", "reds rode rotes rouges roja ROJOS 빨간 빨간색 🔴"),
        ("k", "czarna czarnych pretas SİYAH SIYAH siyahlar 黑 黑色 黒 黒の くろ"),
        ("b", "niebieski niebieska niebieskich azuis MAVİ 蓝 蓝色的 藍 青 青い"),
        ("o", "pomarańczowe żółty zolta laranja amarelos sar\u0131 橙 橘红色 黄色 オレンジ ｵﾚﾝｼﾞ"),
        ("r", "czerwoną vermelhas k\u0131rm\u0131z\u0131 KIRMIZI kirmizi 红 红色 紅 赤 あか"),
    ],
)
def test_a_colour_may_be_inflected_and_stand_before_or_after(letter, words):
    for word in words.split():
        for form in ("{} 7 8 9", "{}7,8,9", "7, 8, 9 {}", "7-9{}", "{0}7{0}8{0}9", "{}: 7-8-9"):
            assert parse_tiles(form.format(word)) == parse_tiles(f"{letter}7-9"), form.format(word)


@pytest.mark.parametrize(
    ("typed", "tiles"),
    [
        ("czerwone od 1 do 3 i dżoker", "r1 r2 r3 j"),
        ("7 preto, azul e vermelho, 2 curingas", "k7 b7 r7 j j"),
        ("azul de 1 até 3", "b1 b2 b3"),
        ("siyah 7 ve mavi 8 okey", "k7 b8 j"),
        ("红7鬼牌红9和蓝色1到3", "r7 j r9 b1 b2 b3"),
        ("红蓝黑\uff17", "r7 b7 k7"),
        ("赤の1から3までとジョーカー", "r1 r2 r3 j"),
        ("青1\u301c3、黒4\u30fc6、赤1\u30fb5", "b1 b2 b3 k4 k5 k6 r1 r5"),
    ],
)
def test_a_language_joins_its_tiles_in_its_own_way(typed, tiles):
    assert format_tiles(parse_tiles(typed)) == tiles


@pytest.mark.parametrize("typed", ["r7 e 8", "r7 i 8", "azul 7 e8", "红7绿8", "2张鬼牌", "p7"])
def test_a_slip_is_not_taken_for_a_word_of_another_language(typed):
    assert refusal_of(typed).cause == refusal_of("x7").cause


def test_one_language_takes_no_abbreviation_from_another():
    typed = "ama 1, azu 2, neg 3, nar 4, sch 5, zwa 6, rou 7, gee 8, ora 9, 파 10"
    assert format_tiles(parse_tiles(typed)) == "o1 b2 k3 o4 k5 k6 r7 o8 o9 b10"


def test_a_joker_has_many_names():
    names = "JK Jkr wild Comodín comodin 조커 🃏 " + unicodedata.normalize("NFD", "comodín 조커")
    assert format_tiles(parse_tiles(names)).split() == ["j"] * 9
