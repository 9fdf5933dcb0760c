"""A player's devices and their key."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from rummikub.tables.messages import NewTable
from rummikub.tables.settings import DAY
from rummikub.tables.tokens import hashed
from tests.support.databases import all_stored

pytestmark = pytest.mark.on_both_databases


def linked_to(person, device):
    other = device()
    other.use_key(person.key())
    return other


def codes_of(person):
    return {table["code"] for table in person.read("/api/v1/tables")}


def invitation_for(name, host):
    (guest,) = (one for one in host.read("/api/visitors") if one["name"] == name)
    return host.do(f"/api/visitors/{guest['id']}/invitation")["url"].partition("#key=")[2]


def test_a_linked_device_continues_the_players_game(server, game, device):
    code, ann, ben = game()
    phone = linked_to(ann, device)
    server.restart()
    assert [table["code"] for table in phone.read("/api/home")["tables"]] == [code]
    assert phone.enter(code).state["you"]["rack"] == ann.state["you"]["rack"]
    phone.act("draw")
    assert ben.enter(code).after_turn(1)["turn"] == 1


def test_a_key_lasts_until_it_is_replaced_however_it_is_typed_and_is_not_stored(server, device):
    ann = device()
    code, key = ann.make_table(), ann.key()
    assert not [part for part in (key, key.replace("-", "")) if part in all_stored(server)]
    assert device().do("/api/me/key/owner", key=key)["name"] == "Ann"
    for typed in (key, f" {key.lower().replace('-', ' ')}\n"):
        (phone := device()).use_key(typed)
        assert codes_of(phone) == {code}
    ann.key()
    assert device().refused("/api/v1/me/key/use", key=key) == "unknown_key"


def test_two_devices_that_use_each_others_keys_keep_all_their_tables(device):
    ann, phone = device(), device()
    codes, keys = {ann.make_table(), phone.make_table()}, (phone.key(), ann.key())
    with ThreadPoolExecutor() as both:
        list(both.map(lambda one, key: one.use_key(key), (ann, phone), keys))
    assert codes_of(ann) == codes_of(phone) == codes


def test_a_game_begun_under_an_id_that_has_just_been_joined_is_that_persons(server, device, win):
    ann = device()
    phone = linked_to(ann, device)
    code = server.call(server.services.tables.create(hashed(phone.token), NewTable("Ann")))
    assert codes_of(ann) == {code}
    win(code, ann, device())
    assert phone.read("/api/career")["wins"] == 1


def test_a_game_between_two_who_turn_out_to_be_one_counts_once(device, win):
    ann, phone = device(), device()
    won, _ = win(ann.make_table(), ann, phone)
    ann.use_key(phone.key())
    career = ann.read("/api/career")
    assert (career["games"], career["points"], career["opponents"]) == (1, won, [])
    assert [game["your_seat"] for game in phone.read("/api/history")["games"]] == [0]


def test_a_rival_who_has_been_two_players_is_one_rival(device, win):
    ann, ben, phone = device(), device(), device()
    win(ann.make_table(), ann, ben), win(ann.make_table(), ann, phone), phone.use_key(ben.key())
    assert [(r["name"], r["games"]) for r in ann.read("/api/career")["opponents"]] == [("Ben", 2)]


def test_a_new_name_shows_in_old_games_and_at_once_at_a_table_but_not_for_a_guest(device, win):
    ann, ben = device(), device()
    code = ann.make_table()
    ann.enter(code).act("add_guest", name="Oma"), ann.catch_up(), win(code, ann, ben)
    ann.share(name="Annie")
    assert [seat["name"] for seat in ben.catch_up()["seats"]] == ["Annie", "Oma", "Ben"]
    assert ben.read("/api/history")["games"][0]["names"] == ["Annie", "Oma", "Ben"]
    assert 'player 1: "Annie"' in ben.get(f"/api/v1/tables/{code}/games/1").text


def test_the_hosts_invitation_works_once_and_is_announced(game, device):
    code, ann, ben = game()
    ben.share(theme="dark")
    keys, anew = [invitation_for("Ben", ann) for _ in range(2)], device()
    anew.use_key(keys[0])
    assert {device().refused("/api/v1/me/key/use", key=key) for key in keys} == {"unknown_key"}
    assert (anew.enter(code).state["you"]["seats"], anew.share()) == ([1], {"theme": "dark"})
    (notice,) = ann.catch_up()["you"]["notices"]
    assert (notice["kind"], notice["name"]) == ("invited", "Ben")
    assert [len(one.read("/api/home")["invited"]) for one in (ben, anew)] == [1, 0]


def test_an_invitation_expires(game, device, monkeypatch):
    _, ann, _ = game()
    key = invitation_for("Ben", ann)
    monkeypatch.setattr(time, "time", lambda real=time.time: real() + 7.1 * DAY)
    assert device().refused("/api/v1/me/key/use", key=key) == "unknown_key"


def test_only_the_servers_own_computer_lists_and_invites_its_players(game):
    _, ann, ben = game()
    through_a_proxy = {"headers": {"X-Forwarded-For": "203.0.113.9"}}
    path = f"/api/visitors/{hashed(ann.token)}/invitation"
    answers = ben.get("/api/visitors", **through_a_proxy), ben.post(path, {}, **through_a_proxy)
    assert [answer.json()["code"] for answer in answers] == ["not_own_computer"] * 2


def test_linking_an_unlinked_device_again_lists_no_other(device):
    ann = device()
    phone = linked_to(ann, device)
    (own,) = (one for one in phone.read("/api/me")["devices"] if one["is_this"])
    key = ann.key()
    phone.do("/api/me/unlink", id=own["id"]), phone.use_key(key)
    assert len(ann.read("/api/me")["devices"]) == 2


@pytest.mark.parametrize("value", ['"\\ud83c"', "[" * 300 + "]" * 300, "NaN"])
def test_a_preference_that_could_not_be_sent_back_is_refused(device, value):
    ann, as_json = device(), {"content-type": "application/json"}
    body = f'{{"changes": {{"name": {value}}}}}'
    assert ann.request("POST", "/api/me/preferences", as_json, content=body).status_code == 400
    assert ann.share() == {}


def test_linking_brings_the_devices_own_games_and_puzzles_along(device, win):
    ann, phone = device(), device()
    win(ann.make_table(), ann, device()), win(phone.make_table(), phone, device())
    ann.share(language="nl", **{"puzzles-solved": [1, 2]})
    phone.share(language="de", **{"puzzles-solved": [2, 7]})
    phone.do("/api/v1/me/key/use", key=ann.key())
    assert phone.share() == {"language": "nl", "puzzles-solved": [1, 2, 7]}
    assert ann.read("/api/career")["wins"] == len(phone.read("/api/history")["games"]) == 2


@pytest.mark.parametrize("is_first_device", [False, True])
def test_an_unlinked_device_is_cut_off_at_once_and_is_a_stranger(game, device, is_first_device):
    code, ann, _ = game()
    phone = linked_to(ann, device).enter(code)
    staying, going = (phone, ann) if is_first_device else (ann, phone)
    seen_key = staying.key()
    (other,) = (one for one in staying.read("/api/me")["devices"] if not one["is_this"])
    staying.do("/api/me/unlink", id=other["id"])
    with pytest.raises(ConnectionClosed):
        going.wait_for("pong")
    assert going.enter(code).state["you"]["rack"] == ""
    assert going.refused("/api/v1/me/key/use", key=seen_key) == "unknown_key"
    assert staying.catch_up()["you"]["seats"] == [0]


def test_nobody_unlinks_their_last_device_or_anothers(game):
    code, ann, ben = game()
    (own,) = ann.read("/api/me")["devices"]
    assert ann.refused("/api/me/unlink", id=own["id"]) == "not_now"
    ben.do("/api/me/unlink", id=own["id"])
    assert ann.enter(code).state["you"]["seats"] == [0]


def test_nothing_is_stored_of_someone_who_only_looks_in(server, device):
    visitor = device()
    visitor.share(), visitor.read("/api/home"), visitor.read("/api/history")
    assert hashed(visitor.token) not in all_stored(server)


def test_a_seat_that_is_given_back_brings_nothing_else_of_that_players(device, win):
    ann, ben, stranger = device(), device(), device()
    code = ann.make_table()
    win(code, ann, ben), ben.share(language="nl"), ben.leave()
    ann.wait_until(lambda state: not state["seats"][1]["present"])
    stranger.enter(code).send("ask_seat", name="Ben", seat=1)
    request = ann.wait_until(lambda state: state["requests"])["requests"][0]
    ann.send("answer", request=request["id"], grant=True)
    stranger.wait_until(lambda state: state["you"]["seats"] == [1])
    assert (stranger.read("/api/history")["games"], stranger.share()) == ([], {})
    assert len(ben.read("/api/history")["games"]) == 1


def test_a_name_is_numbered_only_while_another_at_the_table_is_the_same(server, game):
    code, ann, ben = game()
    ann.share(name="Ben"), ben.wait_until(lambda state: state["seats"][1]["name"] == "Ben 2")
    ann.act("pause"), ann.catch_up(), server.restart(), ann.share(name="Ann")
    assert [seat["name"] for seat in ben.enter(code).state["seats"]] == ["Ann", "Ben"]


def test_a_key_says_when_its_owner_has_been_an_opponent(game, device):
    _, ann, ben = game()
    key = ann.key()
    warned = [one.do("/api/me/key/owner", key=key)["is_opponent"] for one in (ben, device())]
    assert warned == [True, False]
