"""All that one device can do, with no server."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.app.player import (
    OFFLINE,
    expect_pool,
    follow,
    open_app,
    open_online,
    sit_down,
    wait_until_stored,
)
from tests.browser.hands import (
    Mouse,
    expect_said,
    expect_sets,
    expect_state,
    open_from_home,
    press,
    rack_of,
    rearrange,
    sets_on,
    unfold,
)
from tests.browser.plays import answer_to
from tests.browser.score_sheet import expect_figures, score
from tests.support.app import SUBFOLDER
from tests.support.deals import HOPELESS

RUN = "r1 r2 r3 r4 r5 r6 r7 r8 r9 r10 r11 r12"


@pytest.fixture
def page(server, new_page):
    page = open_app(new_page, allow=OFFLINE)
    wait_until_stored(page)
    server.stop()
    page.reload()
    return page


def test_once_the_host_is_gone_a_deal_is_kept_and_a_game_goes_on_to_its_review(site, new_page):
    command = [sys.executable, "-u", "-m", "http.server", "0", "--bind", "127.0.0.1", "-d", site]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as host:
        try:
            url = re.search(r"http://[^)]+", host.stdout.readline().decode())[0]
            page = open_app(new_page, f"{url}{SUBFOLDER}/", viewport=(1366, 768), allow=OFFLINE)
            press(page, "Play the computer")
            expect_state(page, "my-turn")
            wait_until_stored(page)
        finally:
            host.kill()
    before = rack_of(page), sorted(sets_on(page))
    page.reload()
    expect_state(page, "my-turn")
    assert (rack_of(page), sorted(sets_on(page))) == before

    page.goto(f"{url}{SUBFOLDER}/#/")
    sit_down(page, f"{RUN} k13 b13", HOPELESS)
    press(page, "Draw"), expect_pool(page, 76), expect_state(page, "my-turn")
    press(page, "Hint"), expect_said(page, "There is a play")
    for tiles in (RUN, "k13 b13 o13"):
        Mouse(page).lay(tiles)
    press(page, "Done"), expect_state(page, "over")

    follow(page, "Review")
    page.locator(".outcome").wait_for()
    with page.expect_download() as download:
        page.keyboard.press("Escape"), press(page, "Download")
    assert download.value.path().read_text(encoding="utf-8").startswith("rummikub record")
    page.get_by_role("slider").press("Home")
    page.keyboard.press("ArrowRight")
    expect(page).to_have_url(re.compile(r"#/review\?table=\w+&game=1#2$"))
    page.reload()
    expect(page.get_by_role("slider")).to_have_value("1")
    page.locator(".steps").get_by_role("button", name="Try it").click()
    press(page, "Draw")
    expect_said(page, "Chance of winning")
    page.go_back()
    expect(page.get_by_role("slider")).to_have_value("1")
    page.go_back()
    expect_state(page, "over")


@pytest.mark.thorough
def test_computers_of_every_level_take_their_turns_in_a_match(new_page):
    page = open_online(new_page)
    page.get_by_text("Game settings").click()
    page.get_by_role("radio", name="4", exact=True).check()
    for number, level in enumerate(["level1", "level6", "level10", "master"], 1):
        page.get_by_label(f"Computer {number}").select_option(level)
    page.get_by_role("combobox", name="Match", exact=True).select_option("1")
    press(page, "Play the computer")
    for _ in range(2):
        expect_state(page, "my-turn")
        press(page, "Draw")
    for name in ("Menu", "Abandon the game", "Abandon", "Deal again"):
        press(page, name)
    expect_state(page, "my-turn")
    assert len(rack_of(page).split()) == 14


@pytest.mark.thorough
def test_house_rules_hold_in_a_game_on_the_practice_board_and_on_the_sheet(new_page):
    page = open_online(new_page)
    for fold in ("Game settings", "House rules"):
        page.locator("summary").get_by_text(fold).last.click()
    page.get_by_label("Play by").select_option(label="Open with 20 and play on")
    press(page, "Play the computer")
    expect_state(page, "my-turn")
    expect_said(page, "20")
    home = page.url.partition("#")[0]
    page.goto(f"{home}#/position?table=r1 r12 r13&rack=r2&runs=circular")
    expect_sets(page, "r12 r13 r1")
    press(page, "Best play")
    expect_said(page, "lays 1 tile")
    page.goto(f"{home}#/sheet")
    page.locator("summary").get_by_text("House rules").click()
    page.get_by_text("Ending and scoring").click()
    page.get_by_label("never opening").select_option("100")
    press(page, "Start"), press(page, "Score game 1")
    page.get_by_label("Did Player 2 open?").select_option("could_open")
    expect(page.get_by_role("status").last).to_have_text("\u2212200")


def test_friends_pass_the_device_round_and_are_told_what_needs_a_server(new_page):
    page = open_online(new_page)
    open_from_home(page, "Circles")
    expect(page.get_by_role("alert")).to_contain_text("need the Rummikub program")
    follow(page, "Home")
    expect(page.get_by_label("table code")).to_have_count(0)
    for name in ("Play with friends", "Add a player on this device"):
        press(page, name)
    expect(page.get_by_label("Your name")).to_have_count(2)
    unfold(page, "Game settings")
    expect(page.get_by_role("option", name="Days: needs a computer")).to_be_disabled()
    press(page, "Start")
    for _ in range(2):
        expect(page.get_by_role("heading", name="Hand the device to")).to_be_visible()
        assert rack_of(page) == ""
        press(page, "Show my tiles")
        press(page, "Draw")
    press(page, "Menu"), press(page, "More")
    expect(page.get_by_role("dialog")).not_to_contain_text(re.compile("link|another device"))


def test_the_coachs_pages_work_and_an_address_survives_a_reload_and_back(page):
    open_from_home(page, "Puzzles")
    page.get_by_role("region", name="Easy").get_by_role("link", name="Next puzzle").click()
    expect_said(page, "Play all these tiles")
    rearrange(Mouse(page), answer_to(1))
    press(page, "Done")
    page.get_by_role("dialog", name="Solved!").wait_for()
    page.go_back()
    expect(page.get_by_text("1 of 333 solved")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.go_back()

    open_from_home(page, "First game")
    Mouse(page).lay("k8 b8 r8")
    press(page, "Done")
    expect(page.get_by_role("heading", name="Lay a run")).to_be_visible()
    follow(page, "Home")

    open_from_home(page, "Real tiles")
    press(page, "Start")
    score(page, "Score game 1", "", "5")
    expect_figures(page, "+5 -5", "+5 -5", "1 0")

    page.goto("./#/position?rack=R7&table=r4-6")
    expect(page).to_have_url(re.compile(r"#/position\?table=r4\+r5\+r6&rack=r7$"))
    page.reload()
    press(page, "Best play")
    expect_said(page, "The best play lays 1 tile")
    page.goto("./#/nowhere")
    expect(page.get_by_role("heading", name="Nothing here")).to_be_visible()


def test_it_opens_without_its_last_slash_can_be_installed_and_is_accessible(server, page):
    page.goto(server.url.removesuffix("/"))
    expect(page.get_by_text("Ready for use offline.")).to_be_visible()
    devtools = page.context.new_cdp_session(page)
    problems = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}
    manifest = devtools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], page.url)
    assert_accessible(page)
    press(page, "Install or back up")
    assert_accessible(page)
