import json
from itertools import product
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from rummikub import parse_tiles
from rummikub.core.notation import format_tiles
from rummikub.core.rules import DEFAULT_RULES
from rummikub.core.sets import flaw_of, read_set
from tests.browser import harness
from tests.browser.hands import Mouse, expect_said, expect_sets, named, press

CASES = Path(__file__).parents[1] / "cases"


def test_the_best_play_is_shown_step_by_step(new_page):
    page = new_page()
    page.goto("/position?table=k4 b4 o4 r4&rack=b3 b5 k9 b9 o9 r13")
    press(page, "Best play")
    expect_said(page, "The best play lays 5 tiles")
    press(page, "Next")
    expect(page.get_by_role("group", name="Steps")).to_contain_text("1 of 3")
    press(page, "Skip to the end")
    expect_sets(page, "k4 o4 r4", "b3 b4 b5", "k9 b9 o9")
    press(page, "Done")
    expect_said(page, "nothing beats it: 5 tiles")


@pytest.mark.parametrize(
    ("laid", "said"),
    [("j b13 r13", "nothing beats it: your tiles are worth 56"), ("k1 k2 j k4", "possible is 56")],
)
def test_a_play_is_judged_by_points_if_they_are_the_aim(new_page, laid, said):
    page = new_page()
    page.goto("/position?rack=k1+k2+j+k4+b13+r13&objective=points")
    expect_said(page, "Make your play")
    Mouse(page).lay(laid)
    press(page, "Done")
    expect_said(page, said)


def test_a_hint_offers_the_simplest_play_and_leaves_the_best_to_its_button(new_page):
    page = new_page()
    page.goto("/position?table=k4 b4 o4 r4&rack=b3 b5 k9 b9 o9 r13")
    press(page, "Hint")
    expect_said(page, "There is a play")
    press(page, "Hint")
    expect(page.locator("[data-tile][data-hinted]")).to_have_count(3)
    expect(named(page, "Biggest play")).to_have_count(0)
    press(page, "Best play")
    expect_said(page, "lays 5 tiles")


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("rack=r7 x9", "“x9” is not a tile"),
        ("rack=<b>r7</b>", "is not a tile"),
        ("rack=r7 r7 r7", "more copies of"),
        ("table=r1 r2 b3&rack=j", "which is not a valid set"),
        pytest.param("rack=" + "r7 " * 2000, "too long", id="too long"),
    ],
)
def test_a_bad_address_names_its_cause(new_page, query, cause):
    page = new_page(allow=["400"])
    page.goto(f"/position?{query}")
    expect(page.get_by_role("alert")).to_contain_text(cause)


def test_a_bad_rule_in_the_address_is_named_and_left_out(new_page):
    page = new_page(allow=["400"])
    page.goto("/position?rack=r7&opening_points=999&jokers=4&joker_reuse=never")
    expect(page.get_by_role("alert")).to_contain_text("opening_points=999 and joker_reuse=never")
    press(page, "Try it")
    expect(page).to_have_url("/position?table=&rack=r7&jokers=4")


def test_the_page_labels_sets_as_the_referee_does(new_page):
    sets = set()
    for name, key in product(("turns", "positions"), ("table", "after")):
        lines = (CASES / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
        sets |= {tiles for line in lines for tiles in json.loads(line).get(key, []) if tiles}
    random, awkward = Random(1), ["j", "j", "r1", "r2", "r3", "r12", "r13", "b13", "k13", "o13"]
    sets |= {" ".join(random.choices(awkward, k=random.randint(1, 5))) for _ in range(200)}

    def referee(text):
        reading = read_set(tiles := parse_tiles(text), DEFAULT_RULES)
        return (
            f"{'run' if reading.is_run else 'group'} {reading.value}"
            if reading
            else flaw_of(tiles, DEFAULT_RULES)
        )

    sets = sorted(format_tiles(parse_tiles(text)) for text in sets)
    page = new_page()
    page.goto("/position?rack=j")
    expect(page.locator("[data-tile]")).to_have_count(1)
    labels = dict(zip(sets, harness.call(page, "labelSets", sets), strict=True))
    assert labels == {text: referee(text) for text in sets}
