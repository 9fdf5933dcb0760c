"""Choosing who can come, and quitting. The tunnel is a stand-in."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hands import expect_state, press
from tests.browser.invitations import LOST, TUNNEL, choice, join, link_on, open_to
from tests.browser.reader import LANGUAGES, Reader
from tests.browser.screens import SMALL_PHONE
from tests.support.access import choose, open_tunnel, through
from tests.support.thorough import thorough
from tests.support.wire import Device

WIFI = re.compile(r"^http://127\.0\.0\.2")
RESTART = [*LOST, "net::ERR_"]


def waiting_room(new_page, **options):
    page = new_page(**options)
    page.goto("/")
    press(page, "Play with friends")
    page.get_by_role("button", name="Start").wait_for()
    return page


def test_the_link_and_qr_code_follow_the_choice_in_every_tab(new_page, wifi):
    host = waiting_room(new_page)
    expect(choice(host, "This computer")).to_be_checked()
    qr = host.get_by_role("img", name="QR code")
    closed = qr.get_attribute("src")
    second_tab = host.context.new_page()
    second_tab.goto(host.url)
    expect(choice(second_tab, "This computer")).to_be_checked()

    link = open_to(host, "This wifi", WIFI)
    expect(qr).not_to_have_attribute("src", closed)
    expect(host.get_by_text("only this computer")).to_be_hidden()
    expect(link_on(second_tab)).to_have_text(link)
    expect(choice(second_tab, "This wifi")).to_be_checked()


def test_a_guest_is_offered_neither_the_choice_nor_quitting(new_page, wifi):
    link = open_to(waiting_room(new_page), "This wifi", WIFI)
    guest = join(new_page, link)
    expect(link_on(guest)).to_have_text(link)
    expect(guest.get_by_text("Who can come")).to_be_hidden()
    guest.goto(link.partition("/t/")[0], wait_until="networkidle")
    expect(guest.get_by_role("button", name="Play with friends")).to_be_visible()
    expect(guest.get_by_role("button", name="Quit")).to_be_hidden()


def test_shutting_guests_out_asks_first_and_they_return_to_their_seats(new_page, wifi):
    host = waiting_room(new_page)
    guest = join(new_page, open_to(host, "This wifi", WIFI))
    choice(host, "This computer").click()
    press(host, "Cancel")
    expect(choice(host, "This wifi")).to_be_checked()

    choice(host, "This computer").click()
    press(host, "Shut them out")
    expect(guest.get_by_text("Connection lost")).to_be_visible()
    expect(host.get_by_text("Away")).to_be_visible()
    open_to(host, "This wifi", WIFI)
    expect(host.get_by_text("Away")).to_be_hidden()


def test_of_several_quick_choices_the_last_one_holds(server, new_page, wifi):
    host, sent = waiting_room(new_page), []

    def hold_the_first_choice(route):
        if route.request.method == "POST":
            sent.append(route)
        if sent[:1] != [route]:
            route.continue_()

    host.route("**/api/access", hold_the_first_choice)
    with host.expect_request(lambda request: request.method == "POST"):
        choice(host, "This wifi").click()
    for name in ("This computer", "This wifi", "This computer"):
        choice(host, name).click()
    with host.expect_response(lambda answer: "computer" in (answer.request.post_data or "")):
        sent[0].continue_()
    assert [route.request.post_data_json["reach"] for route in sent] == ["wifi", "computer"]
    assert host.request.get("/api/access").json()["reach"] == "computer"


def test_no_tunnel_starts_until_the_third_party_is_agreed_to(new_page, cloudflared):
    host = waiting_room(new_page)
    choice(host, "Anyone").click()
    expect(host.get_by_role("dialog")).to_contain_text("Cloudflare, a third party")
    press(host, "Cancel")
    expect(choice(host, "This computer")).to_be_checked()
    open_to(host, "Anyone", TUNNEL)
    assert len(cloudflared.runs) == 1


def test_a_choice_that_cannot_be_met_says_why_and_is_taken_back(new_page, cloudflared, wifi):
    wifi.have()
    cloudflared.program.unlink()
    host = waiting_room(new_page, allow=["status of 409"])
    choice(host, "This wifi").click()
    expect(host.get_by_role("alert")).to_contain_text("not on a wifi")
    expect(choice(host, "This computer")).to_be_checked()
    choice(host, "Anyone").click()
    expect(host.get_by_role("link", name="How to install it")).to_be_visible()
    press(host, "Close")
    expect(choice(host, "This computer")).to_be_checked()


def test_a_link_that_is_on_its_way_survives_a_reload(new_page, cloudflared):
    cloudflared.have_trouble("blocked")
    host = waiting_room(new_page)
    choice(host, "Anyone").click()
    press(host, "Get a link")
    expect(host.get_by_text("Getting a link")).to_be_visible()
    host.reload()
    expect(host.get_by_text("Getting a link")).to_be_visible()
    expect(link_on(host)).to_be_hidden()


def test_a_tunnel_that_drops_during_a_game_is_reported_and_replaced(server, new_page, cloudflared):
    server.rig([])
    host = waiting_room(new_page)
    guest = join(new_page, open_to(host, "Anyone", TUNNEL))
    press(host, "Start")
    expect_state(guest, "waiting")
    cloudflared.crash()
    alert = host.get_by_role("button", name="The link is down").bounding_box()
    assert alert["y"] + alert["height"] <= host.locator(".game > header").bounding_box()["y"]
    press(host, "The link is down")
    expect(host.get_by_text("The link has stopped working")).to_be_visible()
    host.get_by_role("button", name="Get a new link").dblclick()
    expect(link_on(host)).to_have_text(TUNNEL)
    press(host, "Close")
    expect(host.get_by_text("The link is down")).to_be_hidden()
    assert len(cloudflared.runs) == 2


def test_a_second_address_is_offered_only_if_there_is_one(new_page, wifi):
    host = waiting_room(new_page)
    join(new_page, open_to(host, "This wifi", WIFI))
    addresses = host.get_by_label("This computer’s address")  # noqa: RUF001
    expect(addresses).to_be_hidden()
    wifi.have("127.0.0.2", "127.0.0.3")
    addresses.select_option(label="127.0.0.3 (wlan1)")
    press(host, "Shut them out")
    expect(link_on(host)).to_contain_text("http://127.0.0.3")


def test_after_a_restart_both_sides_are_told_and_the_host_lets_guests_in(server, new_page, wifi):
    server.rig([])
    host = waiting_room(new_page, allow=RESTART)
    guest = join(new_page, open_to(host, "This wifi", WIFI))
    press(host, "Start"), press(host, "Draw")
    expect_state(guest, "my-turn")
    guest.clock.install()
    server.restart()
    expect(guest.get_by_text("Connection lost")).to_be_visible()
    guest.clock.run_for(10_000)
    press(guest, "Cut off? See what to do")
    expect(guest.get_by_role("dialog")).to_contain_text("ask them to let guests in again")

    expect(host.get_by_text("The clock waits for")).to_be_visible()
    press(host, "Let guests in again")
    dialog = host.get_by_role("dialog")
    expect(dialog).to_contain_text("Guests who came by the wifi cannot get in")
    expect(choice(host, "This computer")).to_be_checked()
    press(dialog, "Let guests in again")
    expect(link_on(host)).to_have_text(guest.url)
    expect(guest.get_by_text("Connection lost")).to_be_hidden()
    expect(guest.locator(".link-alert")).to_be_hidden()
    expect(host.locator(".link-alert")).to_be_hidden()


def test_a_tunnel_is_opened_again_only_once_that_is_agreed_to(server, new_page, cloudflared):
    host = waiting_room(new_page, allow=RESTART)
    guest = join(new_page, open_to(host, "Anyone", TUNNEL))
    guest.clock.install()
    server.restart()
    expect(guest.get_by_text("Connection lost")).to_be_visible()
    guest.clock.run_for(10_000)
    press(guest, "Cut off? See what to do")
    expect(guest.get_by_role("dialog")).to_contain_text("personal invitation")

    expect(host.get_by_text("They will need a new link")).to_be_visible()
    press(host, "Let guests in again")
    assert len(cloudflared.runs) == 1
    press(host, "Get a link")
    expect(link_on(host)).to_have_text(TUNNEL)


@pytest.mark.parametrize("link", ["a circle's", *thorough("a key's", "a personal invitation")])
def test_wherever_a_link_is_shown_guests_can_be_let_in_again(server, new_page, wifi, link):
    host = waiting_room(new_page, allow=RESTART)
    guest = join(new_page, open_to(host, "This wifi", WIFI))
    if link == "a personal invitation":
        guest.goto(guest.url.partition("/t/")[0], wait_until="networkidle")
        host.reload()
        host.get_by_text("Someone who has played here before").click()
        host.locator(".visitors").get_by_role("button").click()
        expect(host.get_by_role("dialog").get_by_label("Link", exact=True)).to_have_value(WIFI)
    server.restart()
    if link == "a circle's":
        made = host.request.post("/api/circles", data={"name": "Smits", "your_name": "Ann"})
        host.goto(f"/c/{made.json()['id']}"), press(host, "Invite")
    elif link == "a key's":
        host.goto("/me"), press(host, "Show my key")
    dialog = host.get_by_role("dialog")
    expect(dialog).to_contain_text("Guests who came by the wifi cannot get in")
    expect(dialog.get_by_role("img", name="QR code")).to_be_hidden()
    press(dialog, "Let guests in again")
    expect(dialog.get_by_role("img", name="QR code")).to_be_visible()
    expect(choice(dialog, "This wifi")).to_be_checked()


def test_an_events_invitation_offers_to_let_guests_in(new_page, wifi):
    host = new_page()
    host.goto("/")
    made = host.request.post("/api/v1/events", data={"name": "Night", "players": list("ABC")})
    host.goto(f"/e/{made.json()['id']}"), press(host, "Invite")
    choice(host, "This wifi").click()
    expect(host.get_by_label("Link", exact=True)).to_have_value(WIFI)


def test_send_word_gives_out_no_link_that_only_this_computer_can_open(server, new_page, wifi):
    server.rig([])
    owner = Device(server.url)
    code = owner.make_table(settings={"days_per_turn": 1})
    Device(choose(owner, "wifi")["url"]).enter(code).send("join", name="Ben")
    owner.enter(code).wait_until(lambda state: len(state["seats"]) == 2)
    owner.act("start"), owner.after_turn(0)
    owner.act("draw"), owner.after_turn(1)
    server.restart()
    host = new_page(device=owner.token)
    host.goto(f"/t/{code}"), press(host, "Send word")
    expect(host.get_by_role("dialog")).to_contain_text("Guests who came by the wifi cannot get in")


def test_a_game_is_opened_from_its_menu_whose_links_then_follow(server, new_page, wifi):
    host = new_page()
    host.goto("/")
    for name in ("Play the computer", "Menu", "More", "Who can come"):
        press(host, name)
    open_to(host, "This wifi", WIFI)
    for name in ("Close", "Menu", "More"):
        press(host, name)
    with host.expect_response("**/api/me/key/link") as link:
        press(host, "My key")
    assert WIFI.match(link.value.json()["url"])


def test_the_page_stops_asking_once_a_closed_game_has_begun(server, new_page):
    host = waiting_room(new_page)
    host.clock.install()
    press(host, "Add a computer")
    press(host, "Start")
    host.locator("[data-state]").wait_for()
    asked = []
    host.on("request", lambda request: "/api/access" in request.url and asked.append(request))
    for _ in range(5):
        host.clock.run_for(2000)
        host.evaluate("fetch('/healthz').then(answer => answer.text())")
    assert len(asked) <= 1


def test_quitting_warns_of_guests(server, new_page, wifi):
    host = waiting_room(new_page)
    join(new_page, open_to(host, "This wifi", WIFI))
    host.goto("/")
    press(host, "Quit Rummikub")
    expect(host.get_by_role("dialog")).to_contain_text("Guests are connected")
    press(host, "Cancel")
    press(host, "Quit Rummikub")
    assert not server.services.is_quitting
    press(host, "Quit")
    expect(host.get_by_role("main")).to_have_text("Rummikub has quit. You can close this tab.")
    assert server.services.is_quitting


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_all_fits_a_small_phone(new_page, wifi, cloudflared, language):
    page = new_page(SMALL_PHONE, locale=language)
    reader = Reader(page, language)
    reader.visit("/", "quit.button")
    reader.open_and_close("quit.button", showing="quit.text")
    reader.press("home.play_friends")
    reader.look("lobby.loopback")
    choice(page, reader.words("access.reach.wifi")).click()
    reader.look("access.tip.wifi")
    choice(page, reader.words("access.reach.anyone")).click()
    reader.look("access.open.text")
    reader.press("access.open.yes")
    reader.look("access.tip.anyone")
    cloudflared.lose_connection()
    reader.look("access.state.reconnecting")
    cloudflared.program.unlink()
    reader.open_and_close("access.new_link", showing="access.install.text")
    assert reader.misfits == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_and_so_does_letting_guests_in_again(server, new_page, wifi, cloudflared, language):
    owner = Device(server.url)
    code = owner.make_table()
    by_wifi = Device(choose(owner, "wifi")["url"])
    guest = Reader(new_page(SMALL_PHONE, locale=language, allow=LOST), language)
    guest.page.clock.install()
    guest.visit(f"{by_wifi.url}/t/{code}", "lobby.code")
    through(open_tunnel(owner)).get("/"), choose(owner, "computer")
    guest.look("connection.lost"), guest.page.clock.run_for(10_000)
    guest.look("access.lost.alert")
    guest.open_and_close("access.lost.alert", showing="access.lost.wifi")
    host = Reader(new_page(SMALL_PHONE, owner.token, locale=language), language)
    host.visit(f"/t/{code}", "access.shut_out.anyone")
    assert guest.misfits | host.misfits == {}
