"""Several devices at one table, and everything that can happen to them."""

from playwright.sync_api import expect

from tests.browser.hands import (
    Mouse,
    expect_said,
    expect_sets,
    expect_state,
    on_rack,
    on_table,
    press,
    rack_of,
    sit,
)
from tests.browser.plays import RACKS, go_out
from tests.support.deals import HOPELESS
from tests.support.wire import Device


def tiles_in_rack(page):
    return page.locator("[data-zone=rack] [data-tile]")


def test_three_browsers_and_a_computer_play_a_match(server, new_page):
    server.rig(RACKS, pool="o13 o12 o5 o10 o11 k5 b2 r12 b4")
    ann, ben, cy = pages = [new_page() for _ in range(3)]
    ann.goto("/")
    settings = {"rounds": 1, "pace": "fast", "rules": {"turn_seconds": 600}}
    asked = {"name": "Ann", "settings": settings}
    code = ann.request.post("/api/v1/tables", data=asked).json()["code"]
    for page, name in zip(pages, ("Ann", "Ben", "Cy"), strict=True):
        page.goto(f"/t/{code}")
        if page is not ann:
            page.get_by_label("Your name").fill(name)
            press(page, "Join")
            expect(ann.get_by_text(name, exact=True)).to_be_visible()
    press(ann, "Add a computer")
    expect(ann.get_by_text("Computer 1")).to_be_visible()
    press(ann, "Start")

    # Time runs out on a legal play, which everyone has watched being made.
    expect_state(ann, "my-turn")
    Mouse(ann).lay("r11 r12 r13")
    expect_sets(cy, "r11 r12 r13")
    server.run_out_clock(code)
    expect(cy.get_by_role("log")).to_contain_text("Time ran out on a legal play: Ann played")

    # Ben drops out in mid-turn and finds his tiles as he left them. Then he runs out of time.
    expect_state(ben, "my-turn")
    Mouse(ben).lay("b1 b2")
    expect_sets(ann, "r11 r12 r13", "b1 b2")
    ben.goto("about:blank")
    expect_said(ann, "Ben is away.")
    ben.goto(f"/t/{code}")
    expect_state(ben, "my-turn")
    expect_sets(ben, "r11 r12 r13", "b1 b2")
    server.run_out_clock(code)
    expect(ben.get_by_role("alert").last).to_have_text("You ran out of time and drew 1 tile.")
    expect(tiles_in_rack(ben)).to_have_count(15)

    # Cy leaves a set broken.
    expect_state(cy, "my-turn")
    Mouse(cy).drag(on_table(cy, "r13"), Mouse(cy).felt())
    expect_sets(ann, "r11 r12", "r13")
    server.run_out_clock(code)
    expect(cy.get_by_role("alert").last).to_contain_text("table changed, so you drew 3 tiles")
    expect(tiles_in_rack(cy)).to_have_count(17)
    expect_sets(ann, "r11 r12 r13")

    for game in range(1, 5):
        go_out(ann)
        for page in pages:
            expect_state(page, "over")
            expect(page.get_by_text(f"{game} of 4 games played")).to_be_visible()
        if game < 4:
            press(ben, "Next game")
            press(ann, "Go to the new game"), press(cy, "Go to the new game")
    expect(ann.get_by_text("You win the match!")).to_be_visible()
    expect(cy.get_by_text("Ann wins the match!")).to_be_visible()


def test_a_half_made_turn_survives_a_server_restart(server, new_page):
    server.rig([RACKS[0], HOPELESS])
    page = new_page(allow=["WebSocket connection"])
    page.goto("/")
    asked = {"name": "Ann", "computers": ["easy"], "start": True}
    page.goto("/t/" + page.request.post("/api/v1/tables", data=asked).json()["code"])
    expect_state(page, "my-turn")
    Mouse(page).lay("r11 r12")
    server.stop()
    expect(page.get_by_text("Connection lost")).to_be_visible()
    Mouse(page).drag(on_rack(page, "r13"), on_table(page, "r12"))
    server.start()
    expect(page.get_by_text("Connection lost")).to_be_hidden()
    expect_said(page, "legal play")
    press(page, "Done")
    expect(page.locator("[data-mark=played]")).to_have_count(0)
    expect_sets(page, "r11 r12 r13")


def test_a_line_that_goes_silent_is_noticed_and_replaced(server, new_page):
    table = server.table(["r1", "k2"])
    page = new_page(device=table.devices[0])
    lines = []

    def swallow_pings(socket):
        lines.append(socket.connect_to_server())
        socket.on_message(lambda message: None)

    page.route_web_socket("**/socket", swallow_pings)
    page.clock.install()
    page.goto(table.url)
    expect_state(page, "my-turn")
    page.clock.run_for(17_000)
    expect(page.get_by_text("Connection lost")).to_be_hidden()
    assert len(lines) >= 2


def test_a_second_tab_shares_the_turn(server, new_page):
    table = server.table(["r7 r8 k1", "k2"], "r4 r5 r6")
    first = sit(new_page, table)
    Mouse(first).drag(on_rack(first, "r7"), on_table(first, "r6"))
    expect_said(first, "legal play")
    second = sit(new_page, table)
    expect_sets(second, "r4 r5 r6 r7")
    Mouse(second).drag(on_rack(second, "r8"), on_table(second, "r6"))
    expect_sets(first, "r4 r5 r6 r7 r8")
    expect(first.get_by_role("button", name="Done")).to_contain_class("primary")
    press(first, "Done")
    expect_state(second, "waiting")


def test_a_watcher_sees_no_rack_until_a_private_link_gives_them_the_seat(server, new_page):
    table = server.table(["r7 k1", "k2"], "r4 r5 r6")
    ann, other = sit(new_page, table), new_page()
    other.goto(table.url)
    expect_said(other, "You are watching. Ann is playing")
    assert rack_of(other) == ""
    program = Device(server.url, table.devices[0]).enter(table.code)
    program.send("seat_key", seat=0)
    other.goto(f"{table.url}#key={program.wait_for('seat_key')['key']}"), program.leave()
    expect_state(other, "my-turn")
    expect_state(ann, "waiting")
    assert (rack_of(other), rack_of(ann), other.url) == ("k1 r7", "", table.url)


def test_the_host_can_pause_and_let_the_computer_stand_in(server, new_page):
    table = server.table(["r1", "k2 k5"], rules={"turn_seconds": 600}, turn=1)
    ann, ben = sit(new_page, table, state="waiting"), sit(new_page, table, seat=1)
    press(ann, "Menu")
    press(ann, "Pause")
    expect(ben.get_by_role("region", name="Paused")).to_be_visible()
    expect_state(ben, "waiting")
    press(ann, "Resume")
    expect_state(ben, "my-turn")
    ben.close()
    press(ann, "Let the computer play")
    expect_state(ann, "my-turn")
    expect(ann.get_by_role("log")).to_have_text("Ben drew a tile.")


def test_abandoning_holds_though_it_crosses_another_players_move(server, new_page):
    table = server.table(["r1", "k2"], turn=1)
    ann, ben = new_page(device=table.devices[0]), sit(new_page, table, seat=1)
    late = []

    def hold_the_first_abandon(socket):
        line = socket.connect_to_server()

        def pass_on(message):
            if "abandon" in message and not late:
                late.append(lambda: line.send(message))
            else:
                line.send(message)

        socket.on_message(pass_on)

    ann.route_web_socket("**/socket", hold_the_first_abandon)
    ann.goto(table.url)
    for name in ("Menu", "Abandon the game", "Abandon"):
        press(ann, name)
    press(ben, "Draw")
    expect_state(ann, "my-turn")
    late[0]()
    expect(ben.get_by_role("region", name="Game abandoned")).to_be_visible()


def test_hints_are_off_with_friends_unless_allowed_and_then_everyone_sees(server, new_page):
    strict = sit(new_page, server.table(["r1", "k2"]))
    expect(strict.get_by_role("button", name="Hint")).to_be_hidden()
    table = server.table(["r1", "k2"], settings={"hints": True})
    ann, ben = sit(new_page, table), sit(new_page, table, seat=1, state="waiting")
    press(ann, "Hint")
    expect_said(ann, "There is no play with this rack. Draw a tile.")
    expect_said(ben, "Ann is playing, and has used a hint.")


def test_the_clock_warns_before_it_runs_out(server, new_page):
    table = server.table(["r1", "k2"], rules={"turn_seconds": 600})
    page = sit(new_page, table)
    expect(page.locator("[data-warning]")).to_have_count(0)
    page.clock.set_system_time(page.evaluate("Date.now() / 1000") + 592)
    expect(page.locator("[data-warning]").get_by_role("alert")).to_contain_text("left")


def test_a_table_that_does_not_exist_says_so(new_page):
    page = new_page(allow=["404"])
    page.goto("/t/BCDFGH")
    expect(page.get_by_role("alert")).to_contain_text("No table has that code")
