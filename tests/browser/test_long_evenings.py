"""People who wander off, come back, leave for good, or take days over a turn."""

from playwright.sync_api import expect

from tests.browser.dead_connection import RESTARTING
from tests.browser.hands import expect_said, expect_sets, expect_state, press, sit, unfold
from tests.support.deals import OUT_AT_ONCE
from tests.support.wire import Device

CLOCK = {"turn_seconds": 600}

# A real subscription would call the browser's own push service.
SUBSCRIBE_AT_THE_STAND_IN = """({endpoint, p256dh, auth}) => {
    Object.defineProperty(Notification, 'permission', {get: () => 'granted'});
    Notification.requestPermission = async () => 'granted';
    const toJSON = () => ({endpoint, keys: {p256dh, auth}});
    const subscription = {endpoint, toJSON, unsubscribe: async () => true};
    PushManager.prototype.getSubscription = async () => subscription;
    PushManager.prototype.subscribe = async () => subscription;
}"""


def test_an_unattended_table_pauses_and_says_why(server, new_page):
    table = server.table(["r1", "k2"], rules=CLOCK)
    ann, ben = pages = sit(new_page, table), sit(new_page, table, 1, "waiting")
    for page in pages * 2:
        expect_state(page, "my-turn")
        server.run_out_clock(table.code)
    expect(ann.get_by_text("so the game has paused itself")).to_be_visible()
    ann.goto("about:blank")
    expect(ben.locator(".players [data-away]")).to_have_count(1)
    press(ben, "Resume")
    expect_said(ben, "The clock waits for Ann.")
    press(ben, "Go on")
    expect_said(ben, "Ann is away.")


def test_watchers_are_told_when_the_players_have_gone(server, new_page):
    table, watcher = server.table(["r1", "k2"]), new_page()
    ann = sit(new_page, table)
    watcher.goto(table.url), expect_said(watcher, "Ann"), ann.close()
    expect(watcher.get_by_text("All the players are away.")).to_be_visible()


def test_a_player_who_timed_out_is_covered_and_takes_the_seat_back(server, new_page):
    table = server.table(["r1", "k2"], rules=CLOCK, turn=1)
    ann, ben = sit(new_page, table, 0, "waiting"), sit(new_page, table, 1)
    server.run_out_clock(table.code)
    expect_state(ann, "my-turn")
    press(ann, "Draw"), press(ann, "Let the computer play")
    expect_state(ann, "my-turn")
    press(ben, "I am back")
    expect(ben.get_by_text("The computer is playing for you.")).to_be_hidden()
    press(ann, "Draw"), expect_state(ben, "my-turn")


def test_the_result_says_that_a_computer_played_for_someone_who_left(server, new_page):
    table = server.table(["r1", "k2"], pool_size=0, turn=1)
    ann, ben = sit(new_page, table, 0, "waiting"), sit(new_page, table, 1)
    press(ben, "Menu"), press(ben, "More"), press(ben, "Leave the match"), press(ben, "Leave")
    press(ann, "OK"), press(ann, "Pass")
    expect(ann.locator(".results")).to_contain_text("Ben has left, and a computer took over.")


def test_a_reaction_is_read_in_ones_own_language_unless_muted(server, new_page):
    table = server.table(["r1", "k2", "b3"])
    ann, cy = sit(new_page, table, locale="nl"), sit(new_page, table, 2, "waiting")
    ben = sit(new_page, table, 1, "waiting")
    press(cy, "React"), cy.get_by_label("Mute reactions").check(), press(cy, "Close")
    press(ben, "React"), press(ben, "🙏 Thanks!")
    expect(ann.locator(".reaction")).to_contain_text("Ben: 🙏 Dank")
    expect(cy.locator(".reaction")).to_be_empty()
    press(ben, "React"), press(ben, "Nudge Ann")
    expect(ann.locator(".reaction")).to_have_text("Ben: jij bent!")


def test_a_game_over_days_runs_across_restarts_with_one_push_a_turn(server, push, new_page):
    server.rig(["k10 b10 r10"])
    ann, ben = pages = [new_page(allow=RESTARTING) for _ in range(2)]
    for page, name in zip(pages, ("ann", "ben"), strict=True):
        page.add_init_script(f"({SUBSCRIBE_AT_THE_STAND_IN})({push.subscription(name)})")
    ann.goto("/")
    ann.get_by_label("Your name").fill("Ann"), press(ann, "Play with friends")
    ann.wait_for_url("**/t/*"), unfold(ann, "Game settings")
    ann.get_by_label("Clock").select_option(label="3 days")
    ben.goto(address := ann.url)
    ben.get_by_label("Your name").fill("Ben"), press(ben, "Join")
    for page in pages:
        press(page, "Yes")
        expect(page.get_by_text("Notifications are on.")).to_be_visible()
    press(ann, "Start"), expect_state(ann, "my-turn"), ben.goto("about:blank")
    expect(ann.get_by_text("is away")).to_be_attached()
    press(ann, "Draw")
    expect_said(ann, "Ben has 3 days to move.")
    ann.goto("/")
    expect(ann.get_by_text("Your games", exact=True)).to_be_visible()
    expect(ann.get_by_text("New to the game?")).to_be_hidden()
    ann.goto("about:blank")
    assert push.next().to == "ben"

    server.restart(), server.pass_days(2), server.restart(), server.pass_days(1)
    assert push.next().to == "ann"
    server.restart()
    ann.goto("/")
    ann.get_by_role("link", name="Your turn").click()
    expect(ann.get_by_role("log")).to_contain_text("Ben ran out of time")
    assert ann.url == address
    server.restart()
    assert push.rest() == []


def test_a_subscription_that_has_lapsed_is_renewed_at_the_next_visit(server, push, new_page):
    page = new_page()
    page.add_init_script(f"({SUBSCRIBE_AT_THE_STAND_IN})({push.subscription('ann')})")
    page.goto("/me"), page.get_by_label("Notify me").check()
    expect(page.get_by_text("Notifications are on.")).to_be_visible()
    Device(server.url, page.context.cookies()[0]["value"]).do("/api/me/unsubscribe")
    with page.expect_response("**/api/me/subscribe") as renewal:
        page.goto("/rules")
    assert renewal.value.ok


def test_over_days_anyone_sees_whose_turn_it_is_what_they_missed_and_the_result(server, new_page):
    server.rig([OUT_AT_ONCE, "b10 b11 b12"])
    ann, ben, cy = people = [Device(server.url) for _ in range(3)]
    code = ann.make_table(settings={"days_per_turn": 3})
    for person, name in zip(people, ("Ann", "Ben", "Cy"), strict=True):
        person.enter(code).send("join", name=name), person.catch_up()
    ann.catch_up(), ann.act("start"), ann.after_turn(0), ann.act("play", table=["r1-10"])
    ben.after_turn(1), ben.act("play", table=["r1-10", "b10-12"]), cy.after_turn(2), ben.leave()

    page = new_page((390, 844), device=ben.token)
    page.goto("/"), page.get_by_role("link", name="Cy has 3 days to move.").click()
    expect_said(page, "Ann")
    expect(page.get_by_role("group", name="Steps")).to_contain_text("1 of 2")
    cy.act("draft", table=["r1-5", "r6-10", "b10-12"]), cy.wait_for("verdict")
    cy.send("react", reaction="thinking")  # it arrives after the draft
    expect(page.locator(".reaction")).to_be_visible()
    expect(page.get_by_role("group", name="Steps")).to_contain_text("1 of 2")
    press(page, "Close"), expect_sets(page, "r1 r2 r3 r4 r5", "r6 r7 r8 r9 r10", "b10 b11 b12")
    page.reload(wait_until="networkidle")
    expect(page.get_by_role("button", name="Replay")).to_be_hidden()

    page.goto("about:blank"), cy.act("draw"), ann.after_turn(3)
    ann.act("play", table=["r1-10", "b10-12", "k1-4"]), ann.after_turn(4)
    page.goto("/"), page.get_by_role("link", name="Ann won").click()
    expect_state(page, "over")
    page.goto("/")
    expect(page.get_by_role("link", name="Your record")).to_be_visible()
    expect(page.get_by_role("link", name="Ann won")).to_be_hidden()
    ann.leave(), cy.leave()


def test_changing_players_asks_before_it_ends_a_match(server, new_page):
    ann = sit(new_page, server.table(["r1", "k2"], settings={"rounds": 1}))
    for name in ("Menu", "Abandon the game", "Abandon", "Change players"):
        press(ann, name)
    expect(ann.get_by_text("This ends the match.")).to_be_visible()
    press(ann, "End the match")
    expect(ann.get_by_role("heading", name="Waiting room")).to_be_visible()
