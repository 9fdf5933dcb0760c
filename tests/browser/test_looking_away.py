"""For a player who has looked away: a screen that stays on, and a sound when it is their turn."""

from playwright.sync_api import expect

from tests.browser.hands import expect_said, expect_state, press, sit
from tests.browser.test_sheet import begin

WATCH_LOCKS = """{
    const request = WakeLock.prototype.request;
    window.locks = [];
    WakeLock.prototype.request = async function (type) {
        const lock = await request.call(this, type);
        locks.push(lock);
        return lock;
    };
}"""
AS_OVER_PLAIN_HTTP = "delete Navigator.prototype.wakeLock"
SET_HIDDEN = """value => {
    Object.defineProperty(document, 'hidden', {value, configurable: true});
    document.dispatchEvent(new Event('visibilitychange'));
}"""
WATCH_NOTES = """{
    const start = OscillatorNode.prototype.start;
    window.notes = [];
    OscillatorNode.prototype.start = function (when) {
        notes.push(this.frequency.value);
        start.call(this, when);
    };
    window.AudioContext = class extends AudioContext {
        constructor() { super(); window.audio = this; }
    };
}"""


def page_with(new_page, script, table=None):
    page = new_page(device=table and table.devices[0], permissions=["screen-wake-lock"])
    page.add_init_script(script)
    if table:
        page.goto(table.url)
        expect_state(page, "my-turn")
    return page


def expect_locks(page, count):
    page.wait_for_function("n => locks.filter(lock => !lock.released).length === n", arg=count)


def expect_video(page, playing):
    is_playing = "video => !video.paused && video.videoWidth > 0"
    page.wait_for_function(
        f"want => [...document.querySelectorAll('video')].filter({is_playing}).length === want",
        arg=int(playing),
    )


def go_through_a_game(page, expect_awake):
    expect_awake(page, True)
    for hidden in (True, False):
        page.evaluate(SET_HIDDEN, hidden)
        expect_awake(page, not hidden)
    for names, awake in [
        (["Menu", "Pause"], False),
        (["Resume"], True),
        (["Menu", "Abandon the game", "Abandon"], False),
    ]:
        for name in names:
            press(page, name)
        expect_awake(page, awake)


def test_a_wake_lock_is_held_while_a_game_is_in_play_and_in_view(server, new_page):
    page = page_with(new_page, WATCH_LOCKS, server.table(["r1", "k2"]))
    go_through_a_game(page, lambda page, awake: expect_locks(page, int(awake)))
    expect(page.locator("video")).to_have_count(0)


def test_where_there_is_no_wake_lock_a_silent_video_plays(server, new_page):
    page = page_with(new_page, AS_OVER_PLAIN_HTTP, server.table(["r1", "k2"]))
    go_through_a_game(page, expect_video)
    expect(page.locator("video")).to_have_js_property("muted", True)
    expect(page.locator("video")).to_be_in_viewport(ratio=1)


def test_the_score_sheet_keeps_the_screen_on_while_its_timer_runs(new_page):
    page = page_with(new_page, WATCH_LOCKS)
    page.clock.set_fixed_time(1_000_000)
    begin(page, "Ann", "Ben")
    page.locator(".timer-face").click()
    expect_locks(page, 1)
    press(page, "Pause")
    expect_locks(page, 0)


def test_your_turn_chimes_once_sound_is_on(server, new_page):
    table = server.table(["r1", "k2"])
    ann, ben = page_with(new_page, WATCH_NOTES, table), sit(new_page, table, 1, "waiting")

    def go_round():
        press(ann, "Draw")
        expect_said(ann, "Ben is playing")
        assert ann.evaluate("notes") == []
        press(ben, "Draw")
        expect(ann).to_have_title("● Your turn · Rummikub")

    go_round()
    for name in ("Menu", "Settings"):
        press(ann, name)
    ann.get_by_label("Sound").check()
    press(ann, "Close")
    ann.wait_for_function("() => audio.state === 'running'")
    go_round()
    assert ann.evaluate("notes") == [659, 880]
