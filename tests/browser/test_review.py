import re

import pytest
from playwright.sync_api import expect

from rummikub import Record
from rummikub.coach.review.report import player_json
from rummikub.core.notation import format_sets
from tests.browser.accessibility import assert_accessible
from tests.browser.hands import Mouse, expect_said, expect_sets, press, rack_of, rearrange
from tests.browser.plays import miss_a_win
from tests.coach.games import MOVES, WINNING_SETS, game_with_a_better_draw, record_of
from tests.support.wire import Device

DROP = """text => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'game.txt'));
    document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}));
}"""


@pytest.fixture
def played_at_a_table(server):
    """The code of a table whose first game went as `MOVES`."""
    return miss_a_win(server, Device(server.url))


def choose(page, content):
    file = {"name": "game.txt", "mimeType": "text/plain", "buffer": content}
    page.locator("input[type=file]").set_input_files(file)


def test_a_missed_win_is_found_and_can_be_tried(new_page, played_at_a_table):
    page = new_page()
    page.goto(f"/review?table={played_at_a_table}&game=1")
    expect(page.get_by_role("listitem").first).to_contain_text("A missed win")
    expect_said(page, "Ann played 2 tiles. Could have gone out.")
    racks = page.get_by_role("region", name="Racks").get_by_role("img")
    expect(racks.first).to_have_accessible_name("black 4, blue 6 and blue 7")
    expect(racks).to_have_count(2)
    assert_accessible(page)

    page.get_by_role("button", name="Try it").first.click()
    expect_said(page, "Go out: play all your tiles.")
    assert rack_of(page) == "k4 b6 b7"
    rearrange(Mouse(page), WINNING_SETS.split(" / "))
    page.reload()
    expect_said(page, "legal play")
    press(page, "Done")
    expect_said(page, "That would have won the game.")
    press(page, "Back")
    expect_sets(page, *format_sets(MOVES[3].table))
    page.get_by_role("button", name="Try it").first.click()
    expect_said(page, "Go out: play all your tiles.")
    assert rack_of(page) == "k4 b6 b7"


def test_where_it_was_better_to_draw_the_hint_says_so_and_the_marked_play_is_not_praised(new_page):
    game, turn = game_with_a_better_draw()
    page = new_page()
    page.goto("/review")
    choose(page, str(Record(game, [f"P{seat}" for seat in range(game.players)])).encode())
    page.get_by_role("slider").fill(str(turn))
    expect_said(page, "It was better to draw, and keep")
    page.locator(".steps").get_by_role("button", name="Try it").click()
    expect_said(page, "Find a better choice than laying")
    rearrange(Mouse(page), game.history[turn].table, game.rules)
    press(page, "Done")
    expect_said(page, "That is what was played. There is a better choice.")
    for said in ("Not every tile that fits", "keep all your tiles. Draw a tile."):
        press(page, "Hint")
        expect_said(page, said)
    press(page, "Draw")
    expect_said(page, re.compile(r"the best choice. Chance of winning: (\d+%) .*best \1"))
    assert_accessible(page)


def test_back_keeps_a_game_from_a_file_with_its_player_and_all_that_was_worked_out(new_page):
    page = new_page()
    page.goto("/review")
    choose(page, str(record_of()).encode())
    page.get_by_label("Review for").select_option("Ben")
    expect(page.locator(".outcome")).to_be_attached()
    page.locator(".steps").get_by_role("button", name="Try it").click()
    expect(page.get_by_role("button", name="Draw")).to_be_visible()
    page.route(re.compile(r"/api/review(/verdicts.*)?$"), lambda route: route.abort())
    page.go_back()
    expect(page.get_by_label("Review for")).to_have_value("1")
    expect(page.locator(".outcome")).to_be_attached()
    page.unroute_all()
    page.reload()
    expect(page.get_by_label("Review for")).to_have_value("1")


def test_earlier_games_are_charted_and_their_figures_reach_another_device(server, new_page):
    ann = Device(server.url)
    for _ in range(2):
        miss_a_win(server, ann)
    accuracy = player_json(record_of().game, 0)["accuracy"]
    first, second = new_page(device=ann.token), new_page(device=ann.token)
    with first.expect_response(lambda reply: is_sync_of_two_figures(reply.request)):
        first.goto("/history")
    second.route("**/verdicts?*", lambda _: None)
    second.goto("/history")
    for page in (first, second):
        chart = page.get_by_role("figure", name="Accuracy, game by game").get_by_role("img")
        expect(chart).to_have_accessible_name(f"Each game {accuracy}, Average of 2 {accuracy}")
    assert_accessible(first)


def is_sync_of_two_figures(request):
    is_sync = b'"changes"' in (request.post_data_buffer or b"")
    return is_sync and len(request.post_data_json["changes"].get("accuracies", [])) == 2


def test_back_leads_from_an_attempt_to_its_review_and_forward_to_the_attempt(
    new_page, played_at_a_table
):
    page = new_page()
    page.goto(f"/review?table={played_at_a_table}&game=1#5")
    expect_said(page, "Could have gone out.")
    attempt = page.locator(".steps").get_by_role("button", name="Try it")
    places = page.evaluate("history.length")
    attempt.click(), press(page, "Back"), attempt.click()
    expect_said(page, "Go out: play all your tiles.")
    assert page.evaluate("history.length") == places + 1
    page.go_back()
    expect_said(page, "Could have gone out.")
    page.go_forward()
    expect_said(page, "Go out: play all your tiles.")


def test_a_players_own_games_are_offered(server, new_page):
    miss_a_win(server, ann := Device(server.url))
    page = new_page(device=ann.token)
    page.goto("/review")
    page.locator(".rows summary").click()
    page.get_by_role("link", name="Review").click()
    expect_said(page, "Could have gone out.")


def test_the_hint_of_a_marked_turn_leads_to_the_play_that_was_missed(new_page, played_at_a_table):
    page = new_page()
    page.goto(f"/review?table={played_at_a_table}&game=1#5/try")
    for said in ("There is a play", "The most you can play"):
        press(page, "Hint")
        expect_said(page, said)
    for name in ("Hint", "Skip to the end", "Done"):
        press(page, name)
    expect_said(page, "That would have won the game.")


def test_a_turn_is_replayed_in_steps_and_a_wrong_file_closes_nothing(new_page, played_at_a_table):
    page = new_page(allow=["status of 400"])
    page.goto(f"/review?table={played_at_a_table}&game=1#1")
    press(page, "Replay")
    expect_said(page, "Ann lays")
    press(page, "Skip to the end")
    expect_sets(page, *format_sets(MOVES[0].table))
    press(page, "Close")
    choose(page, b"a shopping list")
    expect(page.get_by_role("dialog")).to_contain_text("not a Rummikub game file")
    page.keyboard.press("Escape")
    expect_said(page, "Ann played 12 tiles.")
    assert played_at_a_table in page.url


def test_a_downloaded_game_opens_again_and_survives_a_reload(new_page, played_at_a_table):
    page = new_page((390, 844))
    page.goto(f"/review?table={played_at_a_table}&game=1#1")
    with page.expect_download() as download:
        press(page, "Download")
    saved = download.value.path().read_bytes()
    assert Record.parse(saved).game.history == record_of().game.history

    page.goto("/review")
    choose(page, saved)
    page.get_by_role("button", name="A missed win").click()
    press(page, "Previous turn")
    expect_said(page, "Ben played 3 tiles.")
    page.evaluate("history.replaceState(null, '')")  # as the app's first reload does
    page.reload()
    expect_said(page, "Ben played 3 tiles.")
    expect(page.get_by_role("button", name="Next mark")).to_be_enabled()
    press(page, "Next mark")
    expect_said(page, "Could have gone out.")


def test_the_keys_step_through_a_dropped_game(new_page):
    page = new_page()
    page.goto("/review")
    expect(page.get_by_role("button", name="Open a game file")).to_be_visible()
    page.evaluate(DROP, str(record_of(names=("<i>Ann</i>", "Computer 1"))))
    expect_said(page, "<i>Ann</i> played 2 tiles.")
    page.keyboard.press("ArrowRight")
    expect_said(page, "Computer 1 played 1 tile")
    page.get_by_label("Review for").select_option("Computer 1")
    expect(page.get_by_role("button", name="A missed win")).to_have_count(0)
    page.get_by_role("slider").press("End")
    expect_said(page, "<i>Ann</i> won.")


def test_a_bad_file_gets_a_clear_message(new_page):
    page = new_page(allow=["status of 400"])
    page.goto("/review")
    for content, message in (
        (b"\x89PNG\r\n\x1a\n\xff", "not a Rummikub game file"),
        (b"x" * 1_000_001, "too large"),
        (str(record_of()).replace("draws b6", "draws b7").encode(), "damaged at line 12"),
    ):
        choose(page, content)
        expect(page.get_by_role("alert")).to_contain_text(message)


def test_a_game_that_has_not_ended_cannot_be_reviewed(new_page, server):
    table = server.table(["r1", "k1"])
    page = new_page(allow=["status of 404"])
    page.goto(f"/review?table={table.code}&game=1")
    expect(page.get_by_role("alert")).to_contain_text("ended")
