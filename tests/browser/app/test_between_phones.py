"""Friends on phones alone, through a real broker."""

import json
import re

import pytest
from playwright.sync_api import expect

from rummikub import Record, parse_tiles
from rummikub.core.game import states
from tests.browser.app.phones import (
    BROKER_GONE,
    draw,
    expect_seats,
    expect_told,
    frozen,
    invite,
    join,
    lay,
    link_on,
    open_guest,
    open_phone,
    renderers,
    rig,
    start_for_two,
)
from tests.browser.app.player import OFFLINE, expect_pool, follow, start_python
from tests.browser.hands import (
    SET_HIDDEN,
    Mouse,
    expect_said,
    expect_sets,
    expect_state,
    press,
    rack_of,
    unfold,
)
from tests.browser.plays import RACKS

HOUSE_RULES = {"rules": {"runs": "circular", "opening_points": 20, "match_target": 400}}
TOMORROW = "{ const now = Date.now; Date.now = () => now() + 86_400_000; }"
TILE = re.compile(r"\b[kbor]\d\d?\b")


def go_out(page):
    lay(page, "r1 r2 r3 r4 r5 r6", "r7 r8 r9", "r10 r11 r12 r13 j")


def broker_in_use(brokers, action):
    """The one that carries the longest message to a guest while `action` runs."""
    before = [len(broker.heard) for broker in brokers]
    action()
    sent = [
        sum(len(payload) for topic, payload in broker.heard[start:] if topic.count("/") == 2)
        for broker, start in zip(brokers, before, strict=True)
    ]
    return brokers[sent.index(max(sent))]


def assert_sent_no_other_rack(guest, seat):
    games, has_ended = {}, set()
    for message in guest.messages:
        if message["type"] == "state" and message["game"] and message["game"]["end"]:
            has_ended.add(message["game"]["number"])
        if message["type"] == "ended_game":
            assert message["number"] in has_ended
            games[message["number"]] = Record.parse(message["record"]).game
    in_play = [m for m in guest.messages if m.get("game") and not m["game"]["end"]]
    assert len(in_play) > 5
    for state in in_play:
        ended = games[state["game"]["number"]]
        game = list(states(ended))[state["game"]["turns"]]
        assert sorted(parse_tiles(state["you"]["rack"])) == sorted(game.racks[seat])
        public = state | {"you": state["you"] | {"rack": ""}}
        public["game"] = state["game"] | {"pick": [], "draft": None}
        laid = {str(tile) for tiles in game.table for tile in tiles}
        assert set(TILE.findall(json.dumps(public))) <= laid


@pytest.mark.timeout(400)
def test_three_people_and_a_computer_finish_a_match_through_every_mishap_and_meet_again(
    server, two_brokers, new_page, browser
):
    rig(server, RACKS, pool="o13 o12 o11 o10")
    others = renderers(browser)
    ann = open_phone(new_page, "Annabel", allow=BROKER_GONE)
    anns_processes = renderers(browser) - others
    ann.evaluate("s => localStorage['rummikub.friends-setup'] = s", json.dumps(HOUSE_RULES))
    link = invite(ann)
    ben = join(open_guest(new_page, "Benedict", link, allow=BROKER_GONE))
    cat = join(open_guest(new_page, "Catherine", link, allow=BROKER_GONE))
    expect_seats(ann, 3)
    press(ann, "Add a computer")
    expect_seats(ann, 4)
    press(ann, "Start")

    lay(ann, "r1 r2 r3 r4 r5 r6")
    expect_state(ben, "my-turn")
    with frozen(anns_processes):
        lay(ben, "b12 b13 b1")
        expect_told(cat, "phone is away")
    expect_state(cat, "my-turn")
    expect_sets(cat, "r1 r2 r3 r4 r5 r6", "b12 b13 b1")

    Mouse(cat).lay("k11 k12 k13")
    cat.reload()
    expect_sets(cat, "r1 r2 r3 r4 r5 r6", "b12 b13 b1", "k11 k12 k13")
    ann.reload()
    in_use = broker_in_use(two_brokers, lambda: (press(cat, "Done"), expect_state(ann, "my-turn")))
    in_use.kill()
    lay(ann, "r7 r8 r9", "r10 r11 r12 r13 j")
    for page in (ann, ben, cat):
        expect_state(page, "over")

    press(ben, "Next game")
    for page in (ann, cat):
        press(page, "Go to the new game")
    go_out(ann)
    expect(cat.get_by_text("Annabel wins the match!")).to_be_visible()
    for seat, guest in [(1, ben), (2, cat)]:
        start_python(guest)  # only to keep the games
        guest.wait_for_function("localStorage['rummikub.joined'].includes('\"lastGameKept\":2')")
        assert_sent_no_other_rack(guest, seat)

    contexts = [page.context for page in (ann, ben, cat)]
    for page in (ann, ben, cat):
        page.context.add_init_script(TOMORROW)
        page.close()
    ann, ben, cat = (context.new_page() for context in contexts)
    for page, others in [
        (ben, "Annabel, Catherine"),
        (cat, "Annabel, Benedict"),
        (ann, "Benedict"),
    ]:
        page.goto("./")
        row = page.get_by_role("link", name=re.compile(f"^{others}"))
        expect(row).to_contain_text(re.compile(r"(You|Annabel): 2 wins, \+\d\d\d"))
        assert not page.get_by_text("Getting the game ready").is_visible()
        row.click()
    for page in (ann, ben, cat):
        expect_state(page, "over")
    press(ann, "Rematch")
    press(ben, "Go to the new game")
    draw(ann)
    draw(ben)

    heard = b"".join(topic.encode() + payload for b in two_brokers for topic, payload in b.heard)
    secrets = ["Annabel", "Benedict", "Catherine", "r1 r2", "b12 b13", "rack", link[-6:]]
    assert len(heard) > 20_000
    assert [secret for secret in secrets if secret.encode() in heard] == []
    assert [one.retained() for one in two_brokers if one is not in_use] == [[]]


def test_nothing_is_contacted_until_invite_is_tapped(broker, new_page):
    host, sockets = open_phone(new_page, "Ann"), []
    host.on("websocket", lambda socket: sockets.append(socket.url))
    press(host, "Play with friends")
    expect(host.get_by_text("encrypted through a third party")).to_be_visible()
    press(host, "Add a computer")
    expect_seats(host, 2)
    assert sockets == []
    with host.expect_websocket():
        press(host, "Invite")
    assert sockets == [broker.url]


def test_a_guest_who_comes_first_gets_in_when_the_host_is_back_and_needs_no_python(
    server, broker, new_page
):
    host = open_phone(new_page, "Ann")
    link = invite(host)
    host.evaluate(SET_HIDDEN, True)
    server.cut = "rummikub.zip"
    guest = open_phone(new_page, "Ben", link, allow=OFFLINE)
    expect(guest.get_by_text("The download stopped")).to_be_visible()
    expect(guest.get_by_text("The host is not here yet")).to_be_visible()
    host.evaluate(SET_HIDDEN, False)
    join(guest)
    press(host, "Start")
    expect_pool(guest, 78)
    assert len(rack_of(guest).split()) == 14
    expect(guest.get_by_role("progressbar")).to_be_visible()
    expect(guest.get_by_text("The download stopped")).to_be_hidden()


@pytest.mark.thorough
def test_a_table_between_phones_offers_what_one_on_a_server_does(server, broker, new_page):
    rig(server, RACKS[:3])
    host = open_phone(new_page, "Ann")
    link = invite(host)
    unfold(host, "Game settings")
    host.get_by_role("switch", name="Allow hints").click()
    guest = join(open_guest(new_page, "Ben", link))
    press(guest, "Add a player on this device")
    expect_seats(host, 3)
    press(host, "Start")
    expect_state(host, "my-turn")
    watcher = open_guest(new_page, "Dot", link)
    expect_said(watcher, "watching")
    assert rack_of(watcher) == ""
    draw(host)
    guest.get_by_role("button", name="Show my tiles").click()
    press(guest, "Hint")
    expect_said(guest, "There is a play")
    press(guest, "React")
    guest.get_by_role("button", name="Thanks").click()
    expect(host.get_by_text("Thanks")).to_be_visible()

    guest.close()
    press(host, "Go on")
    press(host, "Let the computer play")
    expect_said(watcher, "Player 3")


@pytest.mark.thorough
def test_a_guest_reviews_with_the_host_gone_a_game_that_ended_before_python_came(
    server, broker, new_page
):
    rig(server, RACKS[:2])
    host = open_phone(new_page, "Ann")
    link = invite(host)
    server.flowing.clear()
    guest = join(open_phone(new_page, "Ben", link, allow=BROKER_GONE))
    press(host, "Start")
    go_out(host)
    guest.wait_for_function("localStorage['rummikub.received-games']")
    host.close()
    broker.kill()
    guest.goto("about:blank")
    server.flowing.set()
    guest.goto("./")
    guest.get_by_text("Finished games").click()
    guest.locator(".your-games details details > summary").click()
    follow(guest, "Review")
    expect(guest.get_by_text("Ann played 14 tiles")).to_be_visible()


def test_a_new_link_shuts_out_all_who_have_no_seat(broker, new_page):
    host = open_phone(new_page, "Ann")
    old = invite(host)
    seated, looking = join(open_guest(new_page, "Ben", old)), open_guest(new_page, "Eve", old)
    expect_seats(looking, 2)
    press(host, "Replace the link")
    press(host, "Replace")
    expect(looking.get_by_role("alert")).to_contain_text("The host has replaced this link")
    seated.reload()
    expect_seats(seated, 2)
    looking.goto("./")
    looking.get_by_label("Paste a friend").fill(f"Come and play! {link_on(host)}.")
    press(looking, "Go")
    join(looking)
    looking.goto(old[:-20])
    expect(looking.get_by_role("alert")).to_contain_text("not a whole link")


@pytest.mark.thorough
def test_the_hosts_second_tab_and_own_link_show_the_same_table(server, broker, new_page):
    rig(server, RACKS[:2])
    host, guest = start_for_two(new_page)
    second = host.context.new_page()
    second.goto(guest.url)
    draw(second)
    draw(guest)
    expect_pool(host, 76)
    host.close()
    draw(second)
    draw(guest)
    expect_pool(second, 74)


@pytest.mark.thorough
@pytest.mark.parametrize("who", ["host", "guest"])
def test_a_backup_carries_the_table_to_a_new_phone(server, broker, new_page, tmp_path, who):
    rig(server, RACKS[:2])
    phones = start_for_two(new_page, guest_has_python=who == "guest")
    pages = dict(zip(("host", "guest"), phones, strict=True))
    draw(pages["host"])
    old = pages[who]
    old.goto("./")
    press(old, "Install or back up")
    with old.expect_download() as download:
        press(old, "Save a backup")
    download.value.save_as(tmp_path / "backup.json")
    old.close()

    pages[who] = new = open_phone(new_page, "Someone")
    press(new, "Install or back up")
    new.locator("input[type=file]").set_input_files(tmp_path / "backup.json")
    expect(new.get_by_role("heading", name="Backup restored")).to_be_visible()
    with new.expect_navigation():
        new.keyboard.press("Escape")
    new.locator(".your-games .rows a").click()
    draw(pages["guest"])
    expect_state(pages["host"], "my-turn")


@pytest.mark.thorough
def test_play_goes_on_after_the_only_broker_restarts_and_says_why_it_waits(
    server, broker, new_page
):
    rig(server, RACKS[:2])
    host, guest = start_for_two(new_page, allow=BROKER_GONE)
    draw(host)
    expect_state(guest, "my-turn")
    broker.kill()
    for page in (host, guest):
        expect_told(page, "No connection to the others")
    press(guest, "Draw")
    broker.start()
    expect_pool(host, 76)
    for page in (host, guest):
        expect_told(page, "")
