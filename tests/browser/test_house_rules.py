"""Choosing house rules, telling others of them, and playing by them."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from rummikub import Game, Rules, solve
from tests.browser.hands import (
    Mouse,
    expect_said,
    expect_sets,
    on_rack,
    on_table,
    press,
    rearrange,
    sit,
    unfold,
)
from tests.browser.plays import next_turn
from tests.browser.screens import PHONE

PRESETS = {
    "The rulebook": Rules(),
    "Open with 20 and play on": Rules(opening_points=20, opening_turn="play_on"),
    "A 1 after 13": Rules(runs="one_high"),
    "Strict jokers": Rules(
        jokers_per_set=1,
        opening_jokers="barred",
        joker_freeing="locked",
        joker_reuse="with_two_rack_tiles",
    ),
    "Endless runs, free jokers": Rules(runs="circular", opening_turn="play_on", joker_reuse="free"),
    "Quick end, high stakes": Rules(
        unopened_penalty=100, empty_pool="last_round", match_by="points"
    ),
    "Tournament, 40 seconds": Rules(redeal="three_pairs", turn_seconds=40),
}


def home(new_page, **options):
    page = new_page(**options)
    page.goto("/")
    unfold(page, "Game settings", "House rules")
    return page


def game_on(server):
    (live,) = server.services.tables.live.values()
    return live.state.game


def deal_by(page, preset):
    page.get_by_label("Play by").select_option(label=preset)
    press(page, "Play the computer")
    expect(page.locator("[data-state]")).to_be_visible()


@pytest.mark.thorough
def test_each_preset_deals_a_game_by_its_rules(server, new_page):
    page = home(new_page)
    expect(page.get_by_label("Play by").get_by_role("option")).to_have_text(list(PRESETS))
    for preset, rules in PRESETS.items():
        deal_by(page, preset)
        dealt = server.services.tables.live[page.url.rpartition("/")[2]].state.game
        clock = None if rules.turn_seconds == Rules().turn_seconds else rules.turn_seconds
        assert dealt.rules == replace(rules, copies=2, jokers=2, turn_seconds=clock)
        page.goto("/")
        unfold(page, "Game settings")
        page.get_by_text("House rules", exact=True).click()


@pytest.mark.thorough
@pytest.mark.parametrize("preset", PRESETS)
def test_a_whole_game_under_a_preset(server, new_page, preset):
    server.deal.chosen = lambda players, rules: Game.new(players, rules=rules, seed=4)
    page = home(new_page)
    deal_by(page, preset)
    rules = game_on(server).rules
    while next_turn(page) == "my-turn":
        view = game_on(server).view()
        play = solve(view.rack, view.table, opened=view.has_opened, rules=rules)
        if play:
            rearrange(Mouse(page), play.table, rules)
            expect_said(page, "legal play")
        press(page, "Done" if play else "Draw" if view.pool_size else "Pass")
        if play and len(play.played) == len(view.rack):
            break
        left = len(view.rack) + (-len(play.played) if play else bool(view.pool_size))
        expect(page.get_by_role("listitem").filter(has_text=f"You: {left} tile")).to_be_visible()
    expect(page.get_by_role("link", name="Review")).to_be_visible()
    assert game_on(server).is_over


def test_a_1_lies_after_13_and_an_overrun_is_explained(server, new_page):
    table = server.table(["r1 r2 k5", "b1"], "j r12 r13", rules={"runs": "one_high"})
    page = sit(new_page, table)
    mouse = Mouse(page)
    mouse.drag(on_rack(page, "r1"), on_table(page, "r12"))
    expect_sets(page, "j r12 r13 r1")
    expect_said(page, "legal play")
    mouse.drag(on_rack(page, "r2"), on_table(page, "r1"))
    press(page, "Done")
    expect_said(page, "by the house rule a 1 may follow 13")


@pytest.mark.parametrize(
    ("options", "rack", "table", "after", "words"),
    [
        ({"jokers_per_set": 1}, "j", "r3 j r5", ["r3 j r5 j"], "a house rule limits"),
        ({"joker_freeing": "locked"}, "k7 b7", "r4 j r6 r7", ["r4 j r6", "k7 b7 r7"], "added to"),
        ({"joker_freeing": "from_rack"}, "o8 o9", "k5 b5 r5 j", ["k5 b5 r5", "o8 o9 j"], "frees"),
        (
            {"joker_reuse": "with_two_rack_tiles"},
            "k5",
            "r3 r4 r5 j / k1 k2 k3 k4",
            ["r3 r4 r5", "k1 k2 k3", "k4 k5 j"],
            "two tiles from your rack",
        ),
        ({"opening_jokers": "barred"}, "k10 b10 j", "", ["k10 b10 j"], "Take the joker back"),
        ({"opening_points": 50}, "k9 k10 k11", "", ["k9 k10 k11"], "a house rule asks for 50"),
        ({"opening_turn": "play_on"}, "k1 k2 k3", "", ["k1 k2 k3"], "House rule: lay whole sets"),
    ],
)
def test_a_refusal_names_the_house_rule(server, new_page, options, rack, table, after, words):
    opened = not any(name.startswith("opening") for name in options)
    seated = server.table([f"{rack} o13", "b1"], table, rules=options, opened=opened)
    page = sit(new_page, seated)
    rearrange(Mouse(page), after)
    press(page, "Done")
    expect_said(page, words)


def test_how_to_play_in_a_game_tells_the_rules_in_force(server, new_page):
    rules = {"opening_points": 10, "joker_reuse": "free", "empty_pool": "last_round"}
    page = sit(new_page, server.table(["r1", "b1"], rules=rules, pool_size=0))
    expect_said(page, "It is your last.")
    press(page, "Menu")
    press(page, "How to play")
    expect(page.get_by_text("must be worth 10 points")).to_contain_text("House rule")
    expect(page.get_by_text("everyone has one more turn")).to_be_visible()
    for untrue in ("30 points", "27 is not enough", "can\u2019t hang", "passes in a row"):
        expect(page.get_by_text(untrue)).to_have_count(0)


def test_the_results_explain_a_penalty_for_never_opening(server, new_page):
    racks, rules = ["k10 b10 r10", "k13 o12 r9", "b1"], {"unopened_penalty": 100}
    position = {"pool_size": 0, "opened": [False, True, False]}
    page = sit(new_page, server.table(racks, "", ["easy"] * 2, rules, **position))
    press(page, "Pass")
    expect(page.locator(".racks .total")).to_have_text(["200", "34", "100"])
    expect(page.locator(".racks .why")).to_contain_text(["doubles 100 to 200", "counts 100"])


def test_a_guest_sees_what_differs_before_the_deal(new_page):
    host, guest = new_page(), new_page(viewport=PHONE)
    host.goto("/")
    press(host, "Play with friends")
    expect(host.get_by_text("Waiting room")).to_be_visible()
    guest.goto(host.url)
    expect(guest.get_by_text("No house rules")).to_be_visible()
    unfold(host, "Game settings", "House rules")
    host.get_by_role("combobox", name="Match", exact=True).select_option(label="To 200 points")
    host.get_by_label("Play by").select_option(label="A 1 after 13")
    expect(guest.locator(".differences > *")).to_have_text(
        ["How many points win the match? 200", "Can a 1 follow 13? Yes, to end a run"]
    )
    expect(host.locator("[aria-busy=true]")).to_have_count(0)
    host.goto("/")
    press(host, "Play with friends")
    expect(host.get_by_text("To 200 points · 60 seconds A 1 after 13")).to_be_visible()


def test_rules_are_saved_chosen_again_in_another_tab_and_deleted(new_page):
    page = home(new_page)
    tab = page.context.new_page()
    tab.goto("/")
    unfold(tab, "Game settings", "House rules")
    unfold(page, "Runs and groups")
    page.get_by_label("Can a 1 follow 13?").select_option("circular")
    expect(page.get_by_label("Play by")).to_have_value("own")
    press(page, "Save or share")
    page.get_by_label("A name for these rules").fill("<b>Gran</b>")
    press(page, "Save")
    page.get_by_label("Play by").select_option(label="The rulebook")
    expect(page.get_by_label("Can a 1 follow 13?")).to_have_value("plain")
    tab.get_by_label("Play by").select_option(label="<b>Gran</b>")
    expect(page.get_by_label("Can a 1 follow 13?")).to_have_value("circular")
    press(page, "Save or share")
    press(page, "Delete")
    expect(tab.get_by_label("Play by")).to_have_value("own")


def test_a_link_carries_the_rules_to_another_device(server, new_page):
    page = home(new_page, permissions=["clipboard-read", "clipboard-write"])
    page.get_by_label("Play by").select_option(label="Strict jokers")
    press(page, "Save or share")
    press(page, "Copy link")
    expect(page.get_by_text("Link copied.")).to_be_visible()
    other = new_page(viewport=PHONE)
    other.goto(page.evaluate("navigator.clipboard.readText()") + "&runs=sideways")
    expect(other.get_by_role("alert")).to_contain_text("runs=sideways")
    press(other, "Use for my games")
    press(other, "Play the computer")
    expect(other.locator("[data-state]")).to_be_visible()
    wanted = replace(PRESETS["Strict jokers"], copies=2, jokers=2, turn_seconds=None)
    assert game_on(server).rules == wanted


def test_settings_stored_before_these_rules_existed_are_still_the_rulebook(new_page):
    page = new_page()
    page.goto("/rules")
    old = """{"rounds": 1, "rules": {"copies": null, "jokers": null, "opening_points": 30,
        "joker_penalty": 30, "joker_reuse": "new_set", "turn_seconds": null, "match_by": "wins"}}"""
    page.evaluate("old => localStorage.setItem('rummikub.computer-setup', old)", old)
    page.goto("/")
    expect(page.locator("summary").first).to_contain_text("1 round · No clock")
    expect(page.locator("summary").locator(".house-rule")).to_have_count(0)
    expect(page.get_by_label("Play by")).to_have_value("rulebook")


def test_the_practice_board_enters_and_solves_by_the_rules_chosen(new_page):
    page = new_page()
    page.goto("/position?table=r1 r12 r13&rack=r2&runs=circular")
    expect_sets(page, "r12 r13 r1")
    press(page, "Best play")
    expect_said(page, "lays 1 tile")
    press(page, "Change the position")
    unfold(page, "Runs and groups")
    page.get_by_label("Can a 1 follow 13?").select_option("plain")
    expect(page.locator("[data-odd]")).to_have_count(1)


def test_the_sheet_plays_to_a_target_and_charges_for_never_opening(new_page):
    page = new_page(viewport=PHONE)
    page.goto("/sheet")
    page.get_by_role("combobox", name="Match", exact=True).select_option(label="Other…")
    press(page, "To 300 points")
    unfold(page, "House rules"), unfold(page, "Ending and scoring")
    page.get_by_label("never opening").select_option("100")
    press(page, "Start")
    for number, (opening, heading) in enumerate(
        [("unopened", "leads on the way to 300"), ("could_open", "wins the match")], 1
    ):
        press(page, f"Score game {number}")
        page.get_by_label("Did Player 2 open?").select_option(opening)
        page.reload()
        expect(page.get_by_role("status").last).to_have_text(f"\u2212{100 * number}")
        press(page, "Save")
        expect(page.get_by_role("heading", name=f"Player 1 {heading}")).to_be_visible()
    expect(page.get_by_role("button", name="One more round")).to_have_count(0)
