"""How a page arrives: from the cache, across an upgrade, and in a browser that is too old."""

import re
import shutil
from contextlib import closing

import pytest
from playwright.sync_api import expect

from rummikub.server.http import web_files
from rummikub.server.http.guard import Guard
from rummikub.server.http.web_files import WEB
from tests.browser.hands import expect_state, press, sit
from tests.support.metered import MeteredProxy
from tests.support.thorough import thorough
from tests.support.wire import Device

LOADED = "performance.getEntriesByType('resource').map(entry => entry.name).join()"
FILES_MISSING = ["404", "Failed to fetch", "Event", "MIME type"]


def version_of(page):
    (version,) = set(re.findall(r"/static/(\w+)/", page.evaluate(LOADED)))
    return version


@pytest.fixture
def upgrade(server, tmp_path, monkeypatch):
    def restart_with_other_files():
        monkeypatch.setattr(web_files, "WEB", shutil.copytree(WEB, tmp_path / "web"))
        (tmp_path / "web/new.js").touch()
        server.restart()
        return web_files.WebFiles.read().version

    return restart_with_other_files


@pytest.mark.parametrize("link", ["the home page", "a table's"])
def test_from_the_link_to_the_deal_takes_at_most_25_requests_and_130_kb(server, new_page, link):
    server.rig([])  # a computer that started would go on to fetch what comes after the deal
    host, page = Device(server.url), new_page()
    code = host.make_table()
    host.enter(code)
    with closing(MeteredProxy(server.port)) as proxy:
        if link == "the home page":
            page.goto(proxy.url)
            press(page, "Play the computer")
        else:
            page.goto(f"{proxy.url}/t/{code}")
            press(page, "Join")
            host.wait_until(lambda state: len(state["seats"]) == 2)
            host.act("start")
        expect(page.locator("[data-zone=rack] [data-tile]")).to_have_count(14)
        assert 5 < len(proxy.paths) <= 25, proxy.paths
        assert 50_000 < sum(proxy.sizes) <= 130_000
    host.leave()


def test_a_reload_of_a_game_makes_at_most_five_requests(server, new_page, monkeypatch):
    asked, check = [], Guard._check

    def note(guard, connection, most_bytes):
        asked.append(connection.url.path)
        check(guard, connection, most_bytes)

    monkeypatch.setattr(Guard, "_check", note)
    page = sit(new_page, server.table(["r1", "k2"]))
    assert len(asked) > 5
    asked.clear()
    page.reload()
    expect_state(page, "my-turn")
    press(page, "Draw")
    expect_state(page, "waiting")
    assert 2 <= len(asked) <= 5, asked


def test_a_game_left_open_plays_on_in_its_version_until_it_is_reloaded(server, new_page, upgrade):
    server.rig(["r1", "k2"])
    page = new_page(allow=["WebSocket", "net::ERR_"])
    page.goto("/")
    press(page, "Play the computer")
    expect_state(page, "my-turn")
    old = version_of(page)
    with page.expect_websocket():
        new = upgrade()
    press(page, "Menu")
    press(page, "Settings")
    expect(page.get_by_label("Sound")).to_be_visible()
    assert version_of(page) == old
    page.reload()
    expect_state(page, "my-turn")
    assert version_of(page) == new != old


@pytest.mark.parametrize(
    "late",
    ["*", "page-*", "i18n/locales/**", *thorough("ui/base.css", "chunk-*", "pages/home/page.css")],
)
def test_a_page_that_an_upgrade_overtakes_as_it_loads_starts_again(new_page, upgrade, late):
    """`index.html` is the last version's, and so are its files, but for those asked for late."""
    page = new_page(allow=FILES_MISSING)
    index = page.request.get("/")
    old, body = re.search(r"/static/\w+/", index.text())[0], index.body()
    new = upgrade()

    def from_the_old_server(route):
        route.fulfill(response=route.fetch(url=route.request.url.replace(old, "/static/")))

    page.route(f"**{old}**", from_the_old_server)
    page.route(f"**{old}{late}", lambda route: route.continue_())
    page.route("/", lambda route: route.fulfill(body=body, content_type="text/html"), times=1)
    page.goto("/", wait_until="commit")
    expect(page.locator(f"script[type=module][src*='{new}']")).to_be_attached()
    expect(page.get_by_role("button", name="Play the computer")).to_be_visible()
    assert version_of(page) == new
    page.unroute_all(behavior="ignoreErrors")


def test_a_page_whose_scripts_do_not_arrive_says_so(new_page):
    page = new_page(allow=["net::ERR_FAILED"], locale="nl-BE")
    page.route("**/chunk-*.js", lambda route: route.abort())
    page.goto("/")
    expect(page.get_by_role("alert")).to_contain_text("kon niet worden geladen")


def test_a_browser_that_is_too_old_is_told_what_it_needs_in_each_language(new_page):
    page = new_page(locale="fr-CA")
    page.add_init_script("delete Array.prototype.toSpliced")
    page.goto("/")
    notice = page.get_by_role("alert")
    expect(notice).to_contain_text("trop ancien")
    said = set()
    languages = [file.stem for file in WEB.glob("i18n/locales/*.json")]
    for language in languages:
        page.evaluate("code => localStorage['rummikub.language'] = JSON.stringify(code)", language)
        page.reload()
        expect(notice).to_have_attribute("lang", language)
        expect(notice).to_contain_text("Safari 16, Chrome 110, Firefox 115")
        said.add(notice.inner_text())
    assert len(said) == len(languages)
    expect(page.get_by_role("button")).to_have_count(0)


def test_the_script_that_tells_it_has_no_syntax_newer_than_es5():
    source = (WEB / "boot.js").read_text(encoding="utf-8")
    code = re.sub(r'/\*.*?\*/|//[^\n]*|"[^"\n]*"', "_", source, flags=re.DOTALL)
    newer = r"=>|`|\?[.?]|\.\.\.|,\s*\)|catch \{|\b(?:let|const|class|of|async|import)\b"
    assert re.findall(newer, code) == []
