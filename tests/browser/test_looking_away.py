"""For a player who has looked away: a screen that stays on, and a sound when it is their turn."""

from playwright.sync_api import expect

from tests.browser.hands import (
    Mouse,
    expect_said,
    expect_state,
    named,
    on_rack,
    on_table,
    press,
    sit,
)
from tests.browser.score_sheet import begin

WATCH_LOCKS = """{
    const request = WakeLock.prototype.request;
    window.locks = [];
    WakeLock.prototype.request = async function (type) {
        const lock = await request.call(this, type);
        locks.push(lock);
        return lock;
    };
}"""
NEEDS_A_TAP = """{
    const request = WakeLock.prototype.request;
    WakeLock.prototype.request = async () => { self.refused = true; throw new DOMException() };
    addEventListener('pointerdown', () => { WakeLock.prototype.request = request });
}"""
ADVICE = "If the screen goes dark"
AS_OVER_PLAIN_HTTP = "delete Navigator.prototype.wakeLock;"
SET_HIDDEN = """value => {
    Object.defineProperty(document, 'hidden', {value, configurable: true});
    if (value) for (const lock of locks) lock.release();  // as a browser does
    document.dispatchEvent(new Event('visibilitychange'));
}"""
WATCH_SOUNDS = """{
    window.signals = [];
    OscillatorNode.prototype.start = () => signals.push('note');
    OscillatorNode.prototype.stop = () => {};
    AudioBufferSourceNode.prototype.start = () => signals.push('click');
    navigator.vibrate = () => signals.push('buzz');
    navigator.audioSession = {type: 'auto'};
    window.AudioContext = class extends AudioContext {
        constructor() { super(); window.audio = this; }
    };
}"""


def page_with(new_page, script, table=None):
    device = table and table.devices[0]
    page = new_page(device=device, permissions=["screen-wake-lock"], has_touch=True)
    page.add_init_script(script)
    if table:
        page.goto(table.url)
        expect_state(page, "my-turn")
    return page


def expect_locks(page, count):
    page.wait_for_function("n => locks.filter(lock => !lock.released).length === n", arg=count)


def test_a_wake_lock_is_held_while_a_game_is_in_play_and_in_view(server, new_page):
    page = page_with(new_page, WATCH_LOCKS, server.table(["r1", "k2"]))
    expect_locks(page, 1)
    for hidden in (True, False):
        page.evaluate(SET_HIDDEN, hidden)
        expect_locks(page, int(not hidden))
    for names, locks in [
        (["Menu", "Pause"], 0),
        (["Resume"], 1),
        (["Menu", "Abandon the game", "Abandon"], 0),
    ]:
        for name in names:
            press(page, name)
        expect_locks(page, locks)
    expect(page.get_by_text(ADVICE)).to_have_count(0)


def test_a_lock_that_is_refused_until_a_tap_is_then_taken(server, new_page):
    page = page_with(new_page, WATCH_LOCKS + NEEDS_A_TAP, server.table(["r1", "k2"]))
    page.wait_for_function("self.refused")
    on_rack(page, "r1").click()
    expect_locks(page, 1)


def test_where_there_is_no_wake_lock_a_phone_is_advised_once(server, new_page):
    page = page_with(new_page, AS_OVER_PLAIN_HTTP, server.table(["r1", "k2"]))
    on_rack(page, "r1").click()
    expect(page.get_by_role("alert")).to_contain_text(ADVICE)
    page.reload()
    on_rack(page, "r1").click()
    expect(on_rack(page, "r1")).to_have_attribute("aria-pressed", "true")
    assert page.get_by_text(ADVICE).count() == 0


def test_the_score_sheet_keeps_the_screen_on_while_its_timer_runs(new_page):
    page = page_with(new_page, WATCH_LOCKS)
    page.clock.set_fixed_time(1_000_000)
    begin(page, "Ann", "Ben")
    page.locator(".timer-face").click()
    expect_locks(page, 1)
    press(page, "Pause")
    expect_locks(page, 0)


def test_tiles_click_and_a_turn_chimes_and_buzzes_until_one_tap_mutes_it(server, new_page):
    table = server.table(["r1", "k2"])
    ann = page_with(new_page, WATCH_SOUNDS, table)
    ben = sit(new_page, table, 1, "waiting")

    def go_round():
        """What Ann's phone did as she drew, and then as her turn came again."""
        ann.evaluate("signals = []")
        press(ann, "Draw")
        expect_said(ann, "Ben is playing")
        on_drawing = ann.evaluate("[...new Set(signals.splice(0))]")
        press(ben, "Draw")
        expect(ann).to_have_title("● Your turn · Rummikub")
        return on_drawing, ann.evaluate("[...new Set(signals)]")

    on_rack(ann, "r1").click()
    ann.wait_for_function("() => audio.state === 'running'")
    assert go_round() == (["click"], ["note", "buzz"])
    # On an iPhone, this type obeys the silent switch and lets music play on.
    assert ann.evaluate("navigator.audioSession.type") == "ambient"
    press(ann, "Mute")
    ann.reload()
    expect(named(ann, "Mute")).to_have_attribute("aria-pressed", "true")
    assert go_round() == ([], ["buzz"])


def test_a_player_who_reads_the_rules_keeps_their_seat_and_is_told_of_their_turn(server, new_page):
    table = server.table(["r1", "k2"], rules={"turn_seconds": 600}, turn=1)
    ann, ben = sit(new_page, table, 0, "waiting"), sit(new_page, table, 1)
    press(ann, "Menu"), press(ann, "How to play"), press(ben, "Draw")
    expect(ann.get_by_role("dialog").get_by_role("alert")).to_have_text("Your turn.")
    press(ann, "Close"), press(ann, "Menu")
    ann.get_by_role("link", name="Home").click()
    expect(ann.get_by_role("dialog", name="Leave the table?")).to_contain_text("run out of time")
    press(ann, "Cancel"), press(ann, "Settings")
    ann.get_by_role("link", name="You and your key").click()
    press(ann, "Leave the table")
    expect(ann).to_have_url("/me")


def test_a_time_out_that_would_cost_three_tiles_is_warned_of(server, new_page):
    table = server.table(["k1", "k2"], "r4 r5 r6", rules={"turn_seconds": 600})
    page = new_page(device=table.devices[0])
    page.clock.set_fixed_time(1000)
    page.goto(table.url)
    expect_state(page, "my-turn")
    Mouse(page).drag(on_table(page, "r6"), Mouse(page).felt())
    expect(page.locator("[data-faulty]")).to_have_count(2)
    expect(page.locator(".penalty")).to_be_empty()
    page.clock.set_fixed_time(1595)
    expect(page.locator(".penalty")).to_contain_text("costs 3 tiles")
    press(page, "Reset the turn")
    expect(page.locator(".penalty")).to_be_empty()
