"""Who gets into a circle, and what is kept from everyone else."""

import json
import time

import pytest

from rummikub.server.routes.operations import OPERATIONS
from rummikub.tables.settings import DAY
from rummikub.tables.tokens import hashed
from tests.support.databases import all_stored
from tests.support.ledgers import points

pytestmark = pytest.mark.on_both_databases

SHEET = {"players": 2, "games": [[{"rack": ""}, {"rack": "5"}]]}
FORMATS = ("xlsx", "csv")
BODIES = {
    "": {"command": {"type": "rename", "name": "Mallory"}},
    "/invitation": {"key": "a guess"},
    "/sheets": {"key": "abcdefgh", "evening": "2026-12-26", "names": ["A", "B"], "sheet": SHEET},
    "/ledger/{source}": {"corrections": 0, "scores": [1, -1], "is_struck": True},
}


def answers_to_every_route(person, path, source):
    for operation in OPERATIONS:
        if "{circle}" in operation.path:
            method, ending = operation.method, operation.path.partition("{circle}")[2]
            body = BODIES.get(ending, {}) if method == "POST" else None
            for filled in {ending.format(source=source, key="abcdefgh", format=f) for f in FORMATS}:
                yield person.request(method, path + filled, json=body)


@pytest.mark.parametrize("outsider", ["a stranger", "removed", "has given up asking"])
def test_an_outsider_is_refused_on_every_route(circle, device, win, outsider):
    path, key, ann, ben = circle("Ann", "Ben")
    code = ann.do(f"{path}/tables")["code"]
    win(code, ann, ben)
    person = ben if outsider == "removed" else device()
    if outsider == "removed":
        ann.command(path, type="remove", member=1)
    elif outsider == "has given up asking":
        ask_for(person, path, key, 1)
        assert [one.status_code for one in answers_to_every_route(person, path, code)].count(
            200
        ) == 1
        person.command(path, type="ask_place", key=key, member=None)
    answers = list(answers_to_every_route(person, path, f"{code}-1"))
    assert len(answers) > 5
    assert {answer.json()["code"] for answer in answers} == {"no_circle", "bad_link"}
    seen = [person.read(one) for one in ("/api/home", "/api/me/export")]
    seen += [person.enter(code).state, person.get(f"/c/{path.rpartition('/')[2]}").text]
    assert not [secret for secret in ("Smits", key, path[-16:]) if secret in json.dumps(seen)]


def test_no_answer_to_a_member_names_anothers_id(circle, win):
    path, _, ann, ben = circle("Ann", "Ben")
    code = ann.do(f"{path}/tables")["code"]
    win(code, ann, ben)
    seen = [answer.text for answer in answers_to_every_route(ben, path, f"{code}-1")]
    seen += [ben.get(f"/api/{one}").text for one in ("home", "history", "career", "me")]
    assert hashed(ann.token)[:16] not in json.dumps([*seen, *ben.received])


def test_members_see_a_table_that_one_starts_under_the_circles_rules(circle):
    path, _, ann, ben = circle("Ann", "Ben", settings={"rules": {"opening_points": 10}})
    code = ben.do(f"{path}/tables")["code"]
    (listed,) = ann.read("/api/home")["circles"][0]["tables"]
    assert (listed["code"], listed["names"]) == (code, ["Ben"])
    assert ann.enter(code).state["settings"]["rules"]["opening_points"] == 10


def test_only_the_organiser_removes_a_member_or_replaces_the_link(circle, device):
    path, key, ann, ben = circle("Ann", "Ben")
    assert ben.refused_command(path, type="remove", member=0) == "not_organiser"
    assert ben.refused_command(path, type="replace_link") == "not_organiser"
    device().command(path, type="ask_place", key=key, member=1)
    ann.command(path, type="replace_link")
    assert ann.read(path)["requests"] == []
    assert device().refused_command(path, type="join", key=key, name="Cy") == "bad_link"
    assert ben.read(path)["name"] == "The Smits"


def test_a_lost_place_is_given_back_by_the_organiser_and_everyone_is_told(circle, device, win):
    path, key, ann, ben, cy = circle("Ann", "Ben", "Cy")
    win(ann.do(f"{path}/tables")["code"], ann, ben)
    anew = device()
    anew.command(path, type="ask_place", key=key, member=1)
    request = ann.read(path)["requests"][0]["id"]
    assert cy.refused_command(path, type="answer", request=request, grant=True) == "not_organiser"
    ann.command(path, type="answer", request=request, grant=True)
    assert (anew.read(path)["you"], cy.read(path)["news"][-1]["kind"]) == (1, "given")
    assert ben.get(path).status_code == 404
    assert anew.read("/api/history")["games"] == []


def test_when_the_organiser_leaves_the_next_member_takes_over(circle):
    path, _, ann, ben = circle("Ann", "Ben")
    ann.command(path, type="remove", member=0)
    assert ben.read(path)["organiser"] == 1


def ask_for(person, path, key, member):
    person.command(path, type="ask_place", key=key, member=member)
    return person.do(f"{path}/invitation", key=key)["request"]


def test_joining_under_a_name_that_is_there_says_whose_it_is(circle, device):
    path, key, ann = circle("Ann")
    ann.command(path, type="add", name="Oma")
    refusal = (
        device().post(path, {"command": {"type": "join", "key": key, "name": "oma\u200b"}}).json()
    )
    assert (refusal["code"], refusal["details"]) == ("name_taken", {"member": 1, "name": "Oma"})
    assert ann.refused_command(path, type="rename", name="OMA") == "name_taken"


def test_someone_who_left_is_the_same_member_when_they_join_again(circle):
    path, key, _, ben = circle("Ann", "Ben")
    ben.command(path, type="remove", member=1), ben.command(path, type="join", key=key, name="Ben")
    assert [one["name"] for one in ben.read(path)["members"]] == ["Ann", "Ben"]


def test_a_request_has_a_code_shows_to_whoever_must_answer_and_tells_its_end(circle, device):
    path, key, ann, ben, cy = circle("Ann", "Ben", "Cy")
    asked = ask_for(anew := device(), path, key, 1)
    (request,) = ann.read(path)["requests"]
    assert (asked["code"], asked["organiser"], asked["is_declined"]) == (
        request["code"],
        "Ann",
        False,
    )
    assert [one.read("/api/home")["circles"][0]["requests"] for one in (ann, ben, cy)] == [1, 1, 0]
    ben.command(path, type="answer", request=request["id"], grant=False)
    assert anew.do(f"{path}/invitation", key=key)["request"]["is_declined"]
    assert ann.read(path)["requests"] == []


def test_nobody_who_joined_after_a_request_can_grant_it(circle, device, monkeypatch):
    path, key, _, ben = circle("Ann", "Ben")
    ask_for(anew := device(), path, key, 0)
    (accomplice := device()).command(path, type="join", key=key, name="Mallory")
    request = {"type": "answer", "request": ben.read(path)["requests"][0]["id"], "grant": True}
    assert ben.refused_command(path, **request) == "not_organiser"
    monkeypatch.setattr(time, "time", lambda real=time.time: real() + 3.1 * DAY)
    assert accomplice.refused_command(path, **request) == "joined_later"
    ben.command(path, **request)
    assert anew.read(path)["organiser"] == anew.read(path)["you"] == 0


def test_waiting_lets_a_member_give_away_no_place_but_the_organisers(circle, device, monkeypatch):
    path, key, _, ben, _ = circle("Ann", "Ben", "Cy")
    ask_for(device(), path, key, 2)
    monkeypatch.setattr(time, "time", lambda real=time.time: real() + 3.1 * DAY)
    request = ben.read(path)["requests"][0]["id"]
    assert ben.refused_command(path, type="answer", request=request, grant=True) == "not_organiser"


def test_whoever_had_a_place_is_told_and_takes_it_back_without_asking(circle, device):
    path, key, ann, ben = circle("Ann", "Ben")
    ask_for(stranger := device(), path, key, 1)
    ann.command(path, type="answer", request=ann.read(path)["requests"][0]["id"], grant=True)
    assert ben.read("/api/home")["circles"][0]["standing"] == "displaced"
    assert ben.do(f"{path}/invitation", key="")["lost_place"] == "Ben"
    ben.command(path, type="take_back")
    assert (ben.read(path)["you"], stranger.refused_command(path, type="take_back")) == (
        1,
        "no_circle",
    )
    assert stranger.get(path).status_code == 404
    assert stranger.read("/api/home")["circles"][0]["standing"] == "refused"


def give_place(organiser, path, key, asker, member):
    ask_for(asker, path, key, member)
    organiser.command(
        path, type="answer", request=organiser.read(path)["requests"][0]["id"], grant=True
    )


@pytest.mark.parametrize("mischief", ["rename", "delete"])
def test_a_place_that_is_taken_back_has_its_own_name_again(circle, device, mischief):
    path, key, ann, ben = circle("Ann", "Ben")
    (
        give_place(ann, path, key, stranger := device(), 1),
        stranger.command(path, type="rename", name="X"),
    )
    if mischief == "delete":
        stranger.do("/api/me/delete")
    ben.command(path, type="take_back")
    assert ann.read(path)["members"][1]["name"] == "Ben"


def test_a_key_does_not_join_a_place_that_can_be_taken_back_to_another(circle, device):
    path, key, ann, ben = circle("Ann", "Ben")
    give_place(ann, path, key, stranger := device(), 1), stranger.use_key(ann.key())
    ben.command(path, type="take_back")
    assert [ann.read(path)["you"], ben.read(path)["you"], ben.read(path)["organiser"]] == [0, 1, 0]


def test_an_owner_who_is_back_in_their_place_by_key_keeps_it(circle, device):
    path, key, ann, ben = circle("Ann", "Ben")
    for asker in (stranger := device(), anew := device()):
        give_place(ann, path, key, asker, 1)
    anew.use_key(ben.key())
    assert (stranger.refused_command(path, type="take_back"), anew.read(path)["you"]) == (
        "no_circle",
        1,
    )


@pytest.mark.parametrize("name", ["Ben", "?"])
def test_a_guests_games_go_with_them_into_a_place_and_out_again(circle, device, win, name):
    path, key, ann, cy = circle("Ann", "Cy")
    won, lost = win(ann.do(f"{path}/tables")["code"], ann, guest := device())
    give_place(ann, path, key, guest, 1)
    assert points(ann, path) == {"Ann": won, "Cy": lost}
    if name == "?":
        guest.do("/api/me/delete")
    cy.command(path, type="take_back")
    assert points(ann, path) == {"Ann": won, name: lost}


def test_a_guest_who_has_played_against_a_place_is_not_added_to_it(server, circle, device, win):
    path, key, ann, ben = circle("Ann", "Ben")
    win(ann.do(f"{path}/tables")["code"], ann, ben, guest := device())
    before = points(ann, path)
    give_place(ann, path, key, guest, 1)
    assert points(ann, path) == before
    guest.do("/api/me/delete")
    assert "Cy" not in all_stored(server)


def test_an_asker_follows_their_request_without_the_link_and_sees_no_more(circle, device):
    path, key, _, _ = circle("Ann", "Ben")
    asked = ask_for(anew := device(), path, key, 1)
    assert anew.read("/api/home")["circles"][0]["standing"] == "has_asked"
    shown = anew.do(f"{path}/invitation", key="")
    assert (shown["request"], shown["people"]) == (asked, [])
    anew.command(path, type="ask_place", key="", member=None)
    assert anew.read("/api/home")["circles"] == []


def test_the_last_member_is_told_that_the_circle_would_go_with_them(circle):
    path, _, ann, ben = circle("Ann", "Ben")
    assert ann.read("/api/me")["last_member_of"] == []
    ben.command(path, type="remove", member=1)
    assert ann.read("/api/me")["last_member_of"] == ["The Smits"]
