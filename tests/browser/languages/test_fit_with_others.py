"""In each language, what guests, watchers and a circle see fits a small phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.hands import (
    press,
    sit,
)
from tests.browser.reader import LANGUAGES, Reader
from tests.browser.screens import BY_TOUCH, SMALL_PHONE
from tests.support.wire import Device

AS_SEEN = """cell => [...cell.textContent.matchAll(/\\w/g)].map(({0: letter, index}) => {
    const range = new Range();
    range.setStart(cell.firstChild, index), range.setEnd(cell.firstChild, index + 1);
    return [range.getBoundingClientRect().x, letter];
}).sort(([a], [b]) => a - b).map(([, letter]) => letter).join('')"""
"""A cell's letters and digits, from left to right."""


def be_invited(reader, server, new_page):
    host = new_page()
    host.goto("/")
    asked = {"name": "Ann", "computers": ["master"] * 4}
    address = "/t/" + host.request.post("/api/v1/tables", data=asked).json()["code"]
    host.goto(address)
    reader.visit(address, "lobby.hints_off")
    reader.press("lobby.join")
    reader.unfold()
    reader.look("lobby.wait_for_host")
    expect(host.get_by_role("listitem")).to_have_count(6)
    reader.press("lobby.remove", name=reader.words("setup.default_name", seat=6))
    reader.look("lobby.join")
    expect(host.get_by_role("listitem")).to_have_count(5)
    press(host, "Add a computer")
    reader.look("lobby.full")
    host.close()


def be_a_guest(reader, server, new_page):
    rules, settings = {"turn_seconds": 600}, {"hints": True}
    table = server.table(["k1 k2", "b13 o13"], "r4 r5 r6", (), rules, settings, pool_size=3)
    host = sit(new_page, table)
    reader.take_seat(server, table, 1)
    reader.visit(table.url, "turn.theirs")
    press(host, "Hint")
    reader.look("turn.theirs_hinted")
    for name in ("Menu", "Pause"):
        press(host, name)
    reader.look("paused.host")
    for name in ("Resume", "Draw"):
        press(host, name)
    reader.look("turn.yours")
    reader.open_and_close("menu.title", "menu.more", showing="menu.rename")
    server.run_out_clock(table.code)
    reader.look("log.draw_late.you")
    for name in ("Draw", "Menu", "Abandon the game", "Abandon"):
        press(host, name)
    reader.look("results.unscored")
    host.close()


def watch(reader, server, new_page):
    table = server.table(["k1", "b13"], "r4 r5 r6", pool_size=0)
    ann, ben = sit(new_page, table), sit(new_page, table, 1, "waiting")
    reader.visit(table.url, "turn.watching")
    reader.open_and_close("menu.title", showing="menu.watchers.one")
    reader.visit(f"{table.url}#key=used", "error.bad_key")
    for player in (ann, ben):
        press(player, "Pass")
    reader.look("results.blocked")
    for player in (ann, ben):
        player.close()


def go_astray(reader, *_):
    reader.visit("/nowhere", "page.missing.text")
    reader.visit("/t/NONE", "error.no_table")
    reader.visit("/puzzles/0", "puzzle.missing")
    reader.visit("/review?table=NONE", "error.no_table")
    reader.visit("/position?rack=r1&copies=9", "position.bad_rules")
    reader.visit("/position?rack=r1 r1 r1", "error.too_many_copies")
    reader.page.route("**/api/v1/tables", lambda route: route.fulfill(body="Sign in to the wifi"))
    reader.visit("/", "home.play_friends")
    reader.press("home.play_friends")
    reader.look("error.unknown")


def lose_touch(reader, server, _):
    table = server.table(["k1", "b13"], "r4 r5 r6", turn=1)
    reader.take_seat(server, table, 0)
    reader.visit(table.url, "turn.cover")
    reader.open_and_close("menu.title", showing="menu.cover")
    server.stop()
    reader.look("connection.lost")
    reader.press("turn.cover")
    reader.look("error.offline")
    server.start()


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_guests_and_watchers_see_fits_too_and_so_does_bad_news(server, new_page, language):
    expected = ["status of 400", "status of 404", "WebSocket connection"]
    page = new_page(SMALL_PHONE, allow=expected, locale=language, **BY_TOUCH)
    reader = Reader(page, language)
    for tour in (be_invited, be_a_guest, watch, go_astray, lose_touch):
        tour(reader, server, new_page)
    assert reader.misfits == {}


def keep_a_circle(reader, server, _):
    page = reader.page
    reader.visit("/circles", "circle.about")
    page.get_by_label(reader.words("setup.your_name")).fill("Ann")
    reader.press("circle.found")
    reader.look("ledger.empty")
    circle, path = page.url, "/api/circles/" + page.url.rpartition("/")[2]
    reader.open_and_close("circle.rules", showing="lobby.allow_hints")
    reader.open_and_close("circle.leave", showing="circle.leave.last")
    reader.open_and_close("lobby.invite", showing="circle.link.text")
    link = page.request.get(f"{path}/link").json()["url"]
    key, ben, stranger = link.partition("#key=")[2], Device(server.url), Device(server.url)
    ben.command(path, type="join", key=key, name="Ben")
    games = [[{"rack": rack} for rack in racks] for racks in (["", "12"], ["30", ""], ["", "7"])]
    sheet = {"players": 2, "rounds": 2, "games": games}
    ben.do(f"{path}/sheets", key="a" * 8, evening="2026-09-30", names=["Ann", "Ben"], sheet=sheet)
    ben.do(f"{path}/ledger/sheet-aaaaaaaa-0", corrections=0, scores=[9, -9], is_struck=False)
    ben.do(f"{path}/tables"), stranger.command(path, type="ask_place", key=key, member=1)
    reader.visit("/", "home.status.must_answer")
    reader.visit(circle, "circle.request")
    page.get_by_label(reader.words("ledger.evening")).check()
    reader.look("ledger.export")
    page.get_by_role("button", name=reader.words("ledger.earlier")).wait_for()
    reader.unfold()
    reader.look("ledger.sent_by")
    # Ann was ahead twice and Ben once, so her name and her figure are on the same side.
    pair = page.locator("details .figures tbody tr")
    names, figures = (
        cell.evaluate(AS_SEEN) for cell in (pair.locator("th"), pair.locator("td").last)
    )
    assert (names, figures) in (("AnnBen", "21"), ("BenAnn", "12"))
    reader.open_and_close("circle.add", showing="circle.add.text")
    reader.press("circle.change", name="Ben"), reader.look("circle.same_as")
    page.keyboard.press("Escape")
    page.get_by_role("button", name=reader.words("ledger.correct")).first.click()
    reader.look("sheet.save")
    reader.visit("/sheet", "sheet.intro")
    reader.press("sheet.begin"), reader.press("sheet.add", number=1)
    page.get_by_role("dialog").get_by_role("textbox").first.fill("12")
    reader.press("sheet.save")
    reader.open_and_close("ledger.send", showing="ledger.circle")
    page.context.clear_cookies()
    reader.visit(circle, "error.no_circle")
    reader.visit(link, "circle.one_of_these")
    page.get_by_label(reader.words("setup.your_name")).fill("Ben")
    reader.press("lobby.join"), reader.look("circle.namesake"), reader.press("circle.namesake.yes")
    reader.look("circle.asked")


def play_again(reader, server, new_page):
    table = server.table(["k1", "b13"], "r4 r5 r6", pool_size=0)
    ben, watcher = sit(new_page, table, 1, "waiting"), Device(server.url).enter(table.code)
    reader.take_seat(server, table, 0)
    reader.visit(table.url, "action.pass")
    reader.open_and_close("reaction.title", showing="reaction.mute")
    reader.open_and_close("menu.title", "menu.more", "menu.leave", showing="menu.leave.text")
    watcher.send("ask_seat", name="Ben")
    reader.look("request.next")
    reader.press("request.no", "action.pass"), press(ben, "Pass")
    reader.look("results.reopen")
    press(ben, "Rematch")
    reader.look("results.to_game")
    watcher.leave(), ben.close()
    reader.visit("/history", "history.best_streak")
    reader.unfold()
    reader.look("history.drop")
    reader.visit("/", "my_key.offer")
    reader.visit("/me", "my_key.about")
    reader.open_and_close("my_key.show", showing="my_key.text")
    reader.open_and_close("my_key.enter", showing="my_key.box")
    reader.open_and_close("me.delete", showing="me.delete.text")
    reader.page.context.clear_cookies()
    reader.visit(table.url, "paused.deserted")
    reader.press("request.ask")
    reader.look("request.lost_seat")
    reader.press("request.i_am", name="Ben")  # the name typed for the circle has followed
    reader.look("request.seat.you")


@pytest.mark.parametrize("language", LANGUAGES)
def test_so_do_circles_history_and_asking_for_a_seat(server, new_page, language):
    page = new_page(SMALL_PHONE, allow=["status of 40"], locale=language, **BY_TOUCH)
    reader = Reader(page, language)
    for tour in (keep_a_circle, play_again):
        tour(reader, server, new_page)
    assert reader.misfits == {}
