"""Planning on a private copy of the table while others play."""

import pytest
from playwright.sync_api import expect

from tests.browser.hands import (
    Mouse,
    expect_said,
    expect_sets,
    expect_state,
    named,
    on_rack,
    on_table,
    press,
    rack_of,
    sit,
)
from tests.support.wire import Device

RUN, GROUP = "r4 r5 r6", "k9 b9 o9"
ANN = "r7 r9 k1 k2 k3 b13 o2"
BEN = "r7 r3 b1 b2 b3 o13 k6"


@pytest.fixture
def table(server):
    """Ben is on turn."""
    return server.table(
        [ANN, BEN], f"{RUN} / {GROUP}", pool="o7 k12 b12 o4", turn=1, settings={"hints": True}
    )


@pytest.fixture
def ben(server, table):
    device = Device(server.url, table.devices[1]).enter(table.code)
    yield device
    device.leave()


@pytest.fixture
def ann(ben, table, new_page):
    page = sit(new_page, table, state="waiting")
    page.sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda f: page.sent.append(f)))
    page.reload()
    expect_sets(page, RUN, GROUP)
    return page


def add(page, face, onto):
    Mouse(page).drag(on_rack(page, face), on_table(page, onto))


def assert_never_sent(page):
    assert page.sent
    assert [frame for frame in page.sent if '"draft"' in frame] == []


def test_a_plan_outlasts_moves_and_reloads_and_then_needs_only_done(ann, ben):
    add(ann, "r7", "r6")
    Mouse(ann).lay("k1 k2 k3")
    planned = ["r4 r5 r6 r7", GROUP, "k1 k2 k3"]
    expect_said(ann, "Your private plan")
    ben.act("draft", table=[RUN, GROUP, "b1 b2"], edit=1)
    press(ann, "Real table")
    expect_sets(ann, RUN, GROUP, "b1 b2")
    press(ann, "Plan")
    expect_sets(ann, *planned)
    ann.reload()
    expect_sets(ann, *planned)

    ben.act("play", table=["r3 r4 r5 r6", GROUP, "b1 b2 b3"])
    expect_said(ann, "Your plan is a legal play")
    assert_never_sent(ann)
    press(ann, "Done")
    assert sorted(ben.after_turn(2)["table"]) == ["b1 b2 b3", "k1 k2 k3", GROUP, "r3 r4 r5 r6 r7"]
    expect_state(ann, "waiting")
    expect(named(ann, "Real table")).to_be_hidden()


def test_what_no_longer_holds_goes_back_to_the_rack_and_is_shown(ann, ben):
    add(ann, "r7", "r6")
    add(ann, "r9", "o9")
    ben.act("play", table=["r4 r5 r6 r7", GROUP])
    expect_said(ann, "Your plan has no place now for")
    expect_sets(ann, "r4 r5 r6 r7", "k9 b9 o9 r9")
    expect(on_rack(ann, "r7")).to_have_attribute("data-mark", "lost")


def test_an_untouched_plan_costs_no_penalty_and_is_kept_for_the_next_round(server, table, ann, ben):
    Mouse(ann).lay("k1 k2")
    ben.act("draw")
    expect_state(ann, "my-turn")
    server.run_out_clock(table.code)
    assert ben.after_turn(2)["log"][-1]["drawn"] == 1
    expect_state(ann, "waiting")
    ben.act("draw")
    expect_state(ann, "my-turn")
    expect(ann.locator("[data-faulty]")).to_be_visible()
    expect_sets(ann, RUN, GROUP, "k1 k2")
    assert_never_sent(ann)

    add(ann, "k3", "k2")
    assert "k1 k2 k3" in ben.wait_for("draft")["table"]


def test_a_plan_begun_on_a_half_made_turn_holds_once_that_is_played(ann, ben):
    ben.act("draft", table=["r3 r4 r5 r6", GROUP], edit=1)
    expect_sets(ann, "r3 r4 r5 r6", GROUP)
    add(ann, "r9", "o9")
    add(ann, "r7", "r6")
    second_tab = ann.context.new_page()
    second_tab.goto(ann.url)
    expect_sets(second_tab, "r3 r4 r5 r6 r7", "k9 b9 o9 r9")
    ben.act("play", table=["r3 r4 r5 r6", GROUP])
    for page in (ann, second_tab):
        expect_said(page, "Your plan is a legal play")
        expect_sets(page, "r3 r4 r5 r6 r7", "k9 b9 o9 r9")
    press(ann, "Undo")
    expect_sets(second_tab, "r3 r4 r5 r6", "k9 b9 o9 r9")
    assert len(rack_of(ann).split()) == 6


def test_looking_at_a_whole_hint_does_not_send_the_plan(ann, ben):
    Mouse(ann).lay("b13 o2")
    ben.act("draw")
    expect_state(ann, "my-turn")
    for said in ("There is a play", "You can play"):
        press(ann, "Hint")
        expect_said(ann, said)
    press(ann, "Hint")
    while named(ann, "Next").is_enabled():
        press(ann, "Next")
    assert ben.wait_for("draft")
    ann.keyboard.press("Escape")
    expect_sets(ann, RUN, GROUP, "b13 o2")
    while ben.wait_for("draft")["table"] != [RUN, GROUP]:
        pass
    assert [frame for frame in ann.sent if "b13" in frame] == []


def test_a_plan_never_shows_on_a_shared_devices_other_seat(server, new_page):
    table = server.table([ANN, BEN, "k13 o1 b7"], RUN, pool="o7 k12 b12 o4", turn=1)
    page = sit(new_page, table, state="waiting")
    add(page, "r7", "r6")
    ben = Device(server.url, table.devices[1]).enter(table.code)
    ben.send("seat_key", seat=1)
    page.goto(f"{table.url}#key={ben.wait_for('seat_key')['key']}")
    page.get_by_role("dialog").get_by_role("button").last.click()
    press(page, "Show my tiles")
    expect_state(page, "my-turn")
    expect_sets(page, RUN)
    ben.leave()
