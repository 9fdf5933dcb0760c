import re

from playwright.sync_api import expect

from tests.browser.hands import press, unfold

MARKUP = "<img src=x onerror=a()>"


def expect_game(page):
    expect(page.locator("[data-zone=rack] [data-tile]")).to_have_count(14)


def test_play_the_computer_deals_at_once_and_the_game_is_listed(server, new_page):
    server.rig([])
    page = new_page()
    page.goto("/")
    press(page, "Play the computer")
    expect_game(page)
    (live,) = server.services.tables.live.values()
    settings = live.state.settings
    assert (len(live.state.seats), settings.rounds, settings.rules.turn_seconds) == (3, None, None)
    page.goto("/")
    page.get_by_role("link", name=re.compile("Player 1 and 2 computers.*Your turn")).click()
    expect_game(page)


def test_the_name_and_the_settings_are_remembered_and_used(server, new_page):
    server.rig([])
    page = new_page(viewport=(390, 844))
    page.goto("/")
    page.get_by_label("Your name").fill("Ann")
    page.get_by_text("Game settings").click()
    page.get_by_role("radio", name="4").check()
    page.get_by_role("combobox", name="Computer 2").select_option("master")
    expect(page.get_by_text("draws turn after turn")).to_be_visible()
    page.get_by_role("combobox", name="Match").select_option("2")
    page.get_by_text("House rules", exact=True).click()
    page.get_by_text("Opening", exact=True).click()
    page.get_by_label("Points to open").fill("500")
    page.get_by_label("Points to open").blur()
    page.reload()
    press(page, "Play the computer")
    expect_game(page)
    (live,) = server.services.tables.live.values()
    levels = [seat.level or seat.name for seat in live.state.seats]
    assert levels == ["Ann", "level3", "master", "level3", "level3"]
    assert (live.state.settings.rounds, live.state.settings.rules.opening_points) == (2, 100)


def test_friends_gather_by_link_and_by_code_and_names_stay_text(server, new_page):
    server.rig([])
    host, by_link, by_code = new_page(), new_page(viewport=(390, 844)), new_page()
    host.goto("/")
    press(host, "Play with friends")
    expect(host.get_by_role("img", name="QR code")).to_be_visible()
    expect(host.get_by_text("only this computer can open the link")).to_be_visible()

    by_link.goto(host.url)
    by_link.get_by_label("Your name").fill(MARKUP)
    by_code.goto("/")
    by_code.get_by_label("table code").fill(host.locator(".table-code").inner_text().lower())
    press(by_code, "Go")
    press(by_code, "Join")
    expect(by_link.get_by_text("Player 2")).to_be_visible()
    press(by_link, "Join")
    expect(host.get_by_text(MARKUP)).to_be_visible()

    press(host, "Remove Player 2")
    expect(by_code.get_by_role("button", name="Join")).to_be_visible()
    unfold(host, "Game settings")
    host.get_by_role("combobox", name="Clock").select_option("120")
    expect(by_link.get_by_text("Single game · 120 seconds")).to_be_visible()
    press(host, "Start")
    expect_game(host), expect_game(by_link)
    expect(by_code.locator("[data-state=waiting]")).to_be_visible()
    expect(by_code.locator("[data-zone=rack] [data-tile]")).to_have_count(0)


def test_the_code_box_takes_a_message_with_a_link_and_explains_anything_else(server, new_page):
    table = server.table(["r1", "b2"])
    page = new_page(allow=["status of 404"])
    page.goto("/")
    box = page.get_by_label("table code")
    for typed, said in [
        ("-", "six letters"),
        ("http://localhost:1/t/BBBBBB", "not on this server"),
    ]:
        box.fill(typed)
        press(page, "Go")
        expect(page.get_by_role("alert")).to_contain_text(said)
    box.fill(f"Come and play: http://localhost:1/t/{table.code}.")
    page.reload()
    press(page, "Go")
    expect(page).to_have_url(table.url)


def test_a_games_list_that_fails_says_so_and_can_be_tried_again(server, new_page):
    page = new_page(device=server.table(["r1", "b2"]).devices[0], allow=["ERR_FAILED"])
    page.route("**/api/home", lambda route: route.abort(), times=1)
    page.goto("/")
    expect(page.get_by_role("alert")).to_have_text("Your games could not be loaded.")
    press(page, "Try again")
    expect(page.get_by_role("link", name="Ann and Ben")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_the_home_page_follows_another_tab_and_warns_of_the_small_box(server, new_page):
    page = new_page()
    tab = page.context.new_page()
    for one in (page, tab):
        one.goto("/")
    tab.get_by_text("Game settings").click()
    tab.get_by_text("House rules", exact=True).click()
    tab.get_by_text("Tiles in the box").click()
    tab.get_by_role("combobox", name="Copies").select_option("2")
    tab.get_by_role("radio", name="5").check()
    tab.get_by_label("Your name").fill("An")
    expect(page.get_by_label("Your name")).to_have_value("An")
    expect(page.get_by_text("only 108 tiles")).to_be_visible()
    press(page, "Use 160 tiles")
    expect(tab.get_by_role("combobox", name="Copies")).to_have_value("null")
    server.rig([])
    press(page, "Play the computer")
    expect_game(page)
    (live,) = server.services.tables.live.values()
    assert (len(live.state.seats), live.state.game.rules.copies) == (6, 3)
