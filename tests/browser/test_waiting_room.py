"""The waiting room shows what the server has, whatever the connection or the fingers do."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.hands import Finger, named, press, second_tab, unfold
from tests.browser.screens import TOUCH_PHONE


class HeldSocket:
    """A page's socket, which can hold back what the page sends, or be cut."""

    def __init__(self, page):
        self.held = None
        self.is_cut = False
        self.sent = []
        page.route_web_socket("**/socket", self._connect)

    def _connect(self, route):
        self._route = route
        if not self.is_cut:
            self._server = route.connect_to_server()
            route.on_message(self._pass_on)

    def _pass_on(self, message):
        self.sent.append(json.loads(message)["type"])
        if self.held is None:
            self._server.send(message)
        else:
            self.held.append(message)

    def hold(self):
        self.held = []

    def release(self):
        held, self.held = self.held, None
        for message in held:
            self._server.send(message)

    def cut(self):
        self.is_cut = True
        self._route.close()
        self._server.close()

    def mend(self):
        self.is_cut = False
        self._route.close()


@pytest.fixture
def host(new_page):
    page = new_page(**TOUCH_PHONE)
    page.socket = HeldSocket(page)
    page.goto("/")
    press(page, "Play with friends")
    expect_seats(page, "Player 1")
    unfold(page, "Game settings")
    return page


@pytest.fixture
def state(server, host):
    return lambda: server.services.tables.live[host.url.rpartition("/")[2]].state


def expect_seats(page, *names):
    page.wait_for_function(
        """names => [...document.querySelectorAll('.seats :is(input, strong)')]
            .map(name => name.value ?? name.textContent).join() === names""",
        arg=",".join(names),
    )
    expect(page.locator("[aria-busy=true]")).to_have_count(0)


def choice(page, name):
    return page.get_by_role("combobox", name=name)


def joined(new_page, host, name):
    page = new_page(**TOUCH_PHONE)
    page.goto(host.url)
    page.get_by_label("Your name").fill(name)
    press(page, "Join")
    expect(host.get_by_text(name)).to_be_visible()
    return page


def rename(page, name):
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")


def test_changes_that_never_reach_the_server_are_taken_back(host):
    press(host, "Add a computer")
    expect_seats(host, "Player 1", "Computer 1")
    host.get_by_text("House rules", exact=True).click()
    host.get_by_text("Opening", exact=True).click()
    host.socket.hold()
    choice(host, "Clock").select_option("120")
    choice(host, "Computer 1").select_option("level1")
    host.get_by_role("switch", name="Allow hints").click()
    host.get_by_label("Points to open").fill("50")
    host.keyboard.press("Enter")
    rename(host, "Ann")
    host.socket.cut()
    expect_seats(host, "Player 1", "Computer 1")
    expect(choice(host, "Clock")).to_have_value("60")
    expect(choice(host, "Computer 1")).to_have_value("level3")
    expect(host.get_by_role("switch", name="Allow hints")).not_to_be_checked()
    expect(host.get_by_label("Points to open")).to_have_value("30")
    assert host.evaluate("localStorage.getItem('rummikub.friends-setup')") is None


def test_a_change_made_with_no_server_is_taken_back_at_once(server, new_page):
    page = new_page(allow=["WebSocket connection", "ERR_CONNECTION"])
    page.goto("/")
    press(page, "Play with friends")
    expect_seats(page, "Player 1")
    unfold(page, "Game settings")
    server.stop()
    expect(page.get_by_text("Connection lost")).to_be_visible()
    choice(page, "Clock").select_option("120")
    rename(page, "Ann")
    expect(choice(page, "Clock")).to_have_value("60")
    expect_seats(page, "Player 1")
    server.start()


def test_a_refused_level_is_taken_back(host, new_page):
    press(host, "Add a computer")
    expect_seats(host, "Player 1", "Computer 1")
    host.socket.hold()
    choice(host, "Computer 1").select_option("level1")
    joined(new_page, host, "Ben")
    host.socket.release()
    expect(host.get_by_text("The table changed just then")).to_be_visible()
    expect(choice(host, "Computer 1")).to_have_value("level3")


def test_two_tabs_show_the_same_settings_even_when_their_changes_cross(host, state):
    tab = second_tab(host)
    unfold(tab, "Game settings")
    host.socket.hold()
    choice(host, "Clock").select_option("120")
    choice(tab, "Match").select_option("2")
    expect(choice(host, "Match")).to_have_value("2")
    host.socket.release()
    for page in (host, tab):
        expect_seats(page, "Player 1")
        expect(choice(page, "Clock")).to_have_value("120")
        expect(choice(page, "Match")).to_have_value("2")
    assert (state().settings.rounds, state().settings.rules.turn_seconds) == (2, 120)


def test_the_host_returns_to_what_a_stand_in_chose(server, host, new_page, state):
    ben = joined(new_page, host, "Ben")
    host.socket.cut()
    expect(ben.get_by_text("Away")).to_be_visible()
    server.give_up_on_host(state().code)
    unfold(ben, "Game settings")
    choice(ben, "Match").select_option("3")
    expect_seats(ben, "Player 1", "Ben")
    host.socket.mend()
    expect(host.get_by_text("3 rounds · 60 seconds")).to_be_visible()
    choice(host, "Clock").select_option("120")
    expect(ben.get_by_text("3 rounds · 120 seconds")).to_be_visible()
    assert state().settings.rounds == 3


def test_no_two_seats_have_one_name(host, new_page):
    for _ in range(2):
        press(host, "Add a player on this device")
        expect(host.locator("[aria-busy=true]")).to_have_count(0)
    press(host, "Remove Player 2")
    expect_seats(host, "Player 1", "Player 3")
    press(host, "Add a player on this device")
    expect_seats(host, "Player 1", "Player 3", "Player 4")
    host.get_by_label("Your name").first.fill("Player 3")
    host.keyboard.press("Enter")
    expect_seats(host, "Player 5", "Player 3", "Player 4")
    guest = new_page(locale="de-DE")
    guest.goto(host.url)
    expect(guest.get_by_role("textbox")).to_have_value("Spieler 6")


def test_a_double_tap_adds_joins_or_removes_once(host, new_page, state):
    finger = Finger(host)
    names = ["Player 1", "Computer 1"]
    finger.double_tap(named(host, "Add a computer"), lambda: expect_seats(host, *names))
    guest = new_page(**TOUCH_PHONE)
    guest.goto(host.url)
    names.append("Player 3")
    Finger(guest).double_tap(named(guest, "Join"), lambda: expect_seats(guest, *names))
    expect_seats(host, *names)
    names.append("Player 4")
    add_guest = named(host, "Add a player on this device")
    finger.double_tap(add_guest, lambda: expect_seats(host, *names))
    names.remove("Player 3")
    finger.double_tap(named(host, "Remove Player 3"), lambda: expect_seats(host, *names))
    for page in (guest, host):
        expect_seats(page, *names)
    assert [kind for kind in host.socket.sent if kind != "ping"] == [
        "add_computer",
        "add_guest",
        "remove",
    ]
    assert [seat.name for seat in state().seats] == ["Player 1", "Pixel", "Player 4"]


def test_on_a_slow_line_an_impatient_second_press_is_not_sent(host):
    host.socket.hold()
    press(host, "Add a computer")
    press(host, "Add a computer")
    host.socket.release()
    expect_seats(host, "Player 1", "Computer 1")
    assert host.socket.sent.count("add_computer") == 1


def test_a_row_that_moves_under_the_finger_takes_no_tap(host, new_page):
    ben = joined(new_page, host, "Ben")
    joined(new_page, host, "Cy")
    finger = Finger(host)
    aim = finger.point(named(host, "Remove Ben"))
    with finger.time_standing_still():
        press(ben, "Remove Ben")
        expect_seats(host, "Player 1", "Cy")
        host.touchscreen.tap(*aim)
    press(host, "Add a computer")
    expect_seats(host, "Player 1", "Cy", "Computer 1")


def test_a_name_being_typed_outlasts_someone_above_leaving(host, new_page):
    joined(new_page, host, "Ben")
    cy = joined(new_page, host, "Cy")
    expect_seats(cy, "Player 1", "Ben", "Cy")
    cy.get_by_label("Your name").fill("Cyr")
    press(host, "Remove Ben")
    expect_seats(cy, "Player 1", "Cyr")
    cy.keyboard.type("il\n")
    expect_seats(host, "Player 1", "Cyril")


def test_five_players_are_told_of_the_small_box(host, state):
    host.get_by_text("House rules", exact=True).click()
    host.get_by_text("Tiles in the box").click()
    choice(host, "Copies").select_option("2")
    for count in range(2, 6):
        expect(host.get_by_text("only 108 tiles")).to_have_count(0)
        press(host, "Add a computer")
        expect(host.get_by_role("listitem")).to_have_count(count)
    expect(host.get_by_text("only 108 tiles")).to_be_visible()
    press(host, "Use 160 tiles")
    expect(host.get_by_text("the game has 160 tiles")).to_be_visible()
    assert state().settings.rules.copies is None
