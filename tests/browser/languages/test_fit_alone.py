"""In each language, what one person sees fits a phone."""

import pytest
from playwright.sync_api import expect

from rummikub.core.notation import format_sets
from tests.browser.hands import (
    Mouse,
    expect_sets,
    expect_state,
    on_rack,
    on_table,
    press,
)
from tests.browser.plays import answer_to
from tests.browser.reader import LANGUAGES_WITH_HEBREW, LONGEST, Reader
from tests.browser.screens import BY_TOUCH, PHONE, SMALL_PHONE
from tests.coach.games import record_of
from tests.support.thorough import thorough


def get_together(reader, server):
    reader.visit("/", "home.play_friends")
    reader.press("settings.title"), reader.unfold(), reader.look("settings.look.wooden")
    reader.press("dialog.close")
    reader.press("home.play_friends")
    reader.look("lobby.alone")
    reader.press("lobby.add_computer")
    expect(reader.page.get_by_role("listitem")).to_have_count(2)
    reader.look("lobby.add_computer")
    reader.press("lobby.add_guest")
    reader.page.get_by_label(reader.words("setup.your_name")).nth(1).wait_for()
    reader.unfold()
    reader.look("setup.joker_reuse")
    server.rig([""])
    reader.press("lobby.start")
    reader.look("curtain.reveal")
    reader.visit("/", "home.your_games")
    reader.unfold()
    reader.look("setup.joker_reuse")
    reader.visit("/rules", "rules.rulings")


def play_a_match(reader, server):
    racks = ["r1 r2 r3 k11 b11 o11", "k2", "b2", "o2", "k13", "j j b13 o13"]
    rules, settings = {"turn_seconds": 600}, {"rounds": 1}
    table = server.table(racks, "b4 b5 b6", ["easy"] * 5, rules, settings, opened=False)
    page = reader.page
    reader.take_seat(server, table, 0)
    reader.visit(table.url, "turn.open")
    Mouse(page).drag(on_rack(page, "r1"), on_table(page, "b4"))
    reader.press("action.done")
    reader.look("flaw.why.open_first")
    reader.press("board.reset")
    reader.lay("r1 r2 r3")
    reader.press("action.done")
    reader.look("refusal.opening_too_low.draw")
    for said in ("hint.exists", "hint.tiles"):
        reader.press("action.hint")
        reader.look(said)
    reader.lay("k11 b11 o11")
    reader.look("turn.legal")
    reader.open_and_close("action.draw", showing="confirm.discard.title")
    reader.open_and_close("menu.title", showing="menu.pace")
    reader.open_and_close("menu.title", "menu.more", "help.title", showing="help.key.undo")
    reader.open_and_close("menu.title", "menu.more", "my_key.title", showing="my_key.text")
    reader.open_and_close("menu.title", "menu.abandon", showing="confirm.abandon.text")
    reader.press("menu.title", "menu.pause")
    reader.look("menu.resume")
    reader.press("menu.resume")
    expect_state(page, "my-turn")
    reader.press("action.done")
    reader.look("results.game.you")
    reader.press("results.table")
    reader.look("results.show")
    reader.open_and_close("log.title", showing="log.pick.you")


def learn_and_practise(reader, _):
    page = reader.page
    reader.visit("/lesson", "lesson.group.text")
    for step, name in ((2, "opening"), (5, "joker")):
        page.evaluate(f"localStorage.setItem('rummikub.lesson-step', {step})")
        reader.visit("/lesson", f"lesson.{name}.text")
    for face, target in (("o11", "j"), ("k12", "j"), ("k13", "k12")):
        Mouse(page).drag(on_rack(page, face), on_table(page, target))
    reader.press("action.done")
    reader.look("lesson.end.draw")
    reader.visit("/", "home.play_computer")
    reader.unfold()
    reader.open_and_close("level.meet", showing="level.level10.about")
    reader.visit("/puzzles", "puzzles.daily")
    reader.visit("/puzzles/1", "puzzle.prompt")
    reader.press("action.hint", "action.hint")
    reader.look("puzzle.hint.sets")
    reader.press("action.hint", "steps.skip")
    expect_sets(page, *format_sets(answer_to(1)))
    reader.open_and_close("action.done", showing="puzzle.shown.text")
    page.goto("/position?table=k4 b4 o4 r4&rack=b3 b5")
    reader.press("position.best")
    reader.look("position.best_is.other")
    reader.press("steps.next")
    reader.look("step.take")
    reader.press("position.edit")
    reader.unfold()
    reader.look("position.objective")


def review_a_game(reader, _):
    reader.visit("/review", "review.open.text")
    file = {"name": "game.txt", "mimeType": "text/plain", "buffer": str(record_of()).encode()}
    reader.page.locator("input[type=file]").set_input_files(file)
    reader.look("review.accuracy.about")
    reader.page.keyboard.press("Escape")
    reader.press("review.next_mark")
    reader.look("review.chart")
    reader.press("review.try")
    reader.look("action.draw")
    reader.press("action.draw")
    reader.look("review.tried.chances")


def keep_score(reader, _):
    reader.page.clock.install()
    reader.visit("/sheet", "sheet.intro")
    reader.unfold()
    reader.look("setup.joker_penalty")
    reader.press("sheet.begin")
    reader.look("timer.ready")
    reader.page.get_by_text(reader.words("timer.ready")).click()
    reader.page.clock.fast_forward("02:00")
    reader.look("timer.out")
    reader.press("sheet.add", number=1)
    reader.look("sheet.entry.help")
    reader.page.get_by_role("dialog").get_by_role("textbox").first.fill("12")
    reader.press("sheet.save")
    reader.look("sheet.leader")
    reader.open_and_close("sheet.new", showing="sheet.new.text")


def ask_at_the_table(reader, _):
    def tap_in(which, *numbers):
        reader.page.get_by_role("button", name=reader.words("camera.tap")).nth(which).click()
        for number in numbers:
            press(reader.page.locator(".tile-keys"), reader.words("tile.r", number=number))
        reader.press("camera.done")

    reader.visit("/real-tiles/first", "real.first.rule")
    reader.press("real.first.pick", "real.first.start"), reader.look("real.score")
    reader.visit("/real-tiles/move", "real.if_empty")
    tap_in(0, 1, 2, 3), tap_in(1, 1, 2, 3, 4), reader.look("real.move.had_opened")
    reader.page.get_by_role("radio").last.click()
    reader.look("real.rule.table_used_before_opening")
    reader.press("real.put_back.title"), reader.look("real.step.to_rack")
    reader.visit("/real-tiles/play", "real.use_last")
    reader.press("real.use_last"), tap_in(1, 4), reader.look("real.play.yes")
    reader.press("position.best"), reader.look("steps.next")


def run_a_club_night(reader, _):
    page = reader.page
    reader.visit("/events", "event.about")
    names = ["Maximiliane Schwarzkopff", *(f"Ann {initial}." for initial in "BCDEFG")]
    page.locator("textarea").fill("\n".join(names))
    reader.unfold(), reader.look("event.bonus")
    reader.press("event.create"), reader.look("event.add")
    reader.open_and_close("menu.title", "event.assistants", showing="event.assistants.about")
    reader.press("circle.change", name="Ann B."), reader.look("event.status.resting")
    reader.press("dialog.close")
    reader.press("event.seat", number=1)
    reader.open_and_close("menu.more", "event.final.seat", showing="event.final.carries")
    page.get_by_role("button", name=reader.words("sheet.add", number=1)).last.click()
    for seat in (1, 2):
        page.get_by_role("textbox").nth(seat).fill("25")
    reader.look("event.entry.who"), reader.press("sheet.save"), reader.look("event.entry.stored")
    page.get_by_role("radio", name=reader.words("event.tab.standings")).check()
    reader.look("event.counting.size")
    press(page, "Ann B."), reader.look("event.plain_sums")
    reader.visit(page.url.partition("?")[0] + "/print", "event.find_table")


def misfits_on(page, server, language):
    reader = Reader(page, language)
    tours = learn_and_practise, get_together, play_a_match, review_a_game, keep_score
    for tour in (*tours, ask_at_the_table, run_a_club_night):
        tour(reader, server)
    return reader.misfits


@pytest.mark.parametrize("language", LANGUAGES_WITH_HEBREW)
def test_every_label_fits_a_small_phone(server, new_page, language):
    page = new_page(SMALL_PHONE, locale=language, **BY_TOUCH)
    assert misfits_on(page, server, language) == {}


@pytest.mark.parametrize("language", thorough(LONGEST, "de"))
def test_every_label_fits_a_phone_too_wide_for_the_tightest_layouts(server, new_page, language):
    page = new_page(PHONE, locale=language, **BY_TOUCH)
    assert misfits_on(page, server, language) == {}
