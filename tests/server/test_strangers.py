"""Find a game: the queue, what strangers learn of each other, their ratings, and avoiding."""

import json
from dataclasses import replace

import pytest
from sqlalchemy import select, update

from rummikub.server.storage.schema import avoidances, queue, tables
from rummikub.tables.live_events import DeadlinePassed
from rummikub.tables.live_state import Wait
from rummikub.tables.tokens import hashed
from tests.support.databases import outside_engine
from tests.support.deals import OUT_AT_ONCE
from tests.support.process import serving
from tests.support.server import RunningServer
from tests.support.strangers import NEVER, seek, sit_down, turn_on, wait_for_count
from tests.support.wire import Device

GOING_OUT = ["r1-10", "k1-4"]
on_postgresql = pytest.mark.parametrize("database", ["postgresql"], indirect=True)


@pytest.fixture
def pair(server, device):
    """Ann and Ben, who have names of their own, at a server that seats two at once."""
    turn_on(server, fewer_players=0)
    server.rig([OUT_AT_ONCE])
    ann, ben = device(), device()
    ann.share(name="Annabel"), ben.share(name="Benedict")
    return ann, ben


@pytest.fixture
def other(server):
    turn_on(server)
    running = RunningServer(server.database)
    running.config = server.config
    running.start()
    turn_on(running)
    yield running
    running.stop()


def meet(*people, **choices):
    """Returns their table's code. The choices are the first one's."""
    for person in people:
        seek(person, **(choices if person is people[0] else {}))
    (code,) = {sit_down(person) for person in people}
    return code


def seat_of(person):
    return person.state["you"]["seat"]


def name_of(person):
    return person.state["seats"][seat_of(person)]["name"]


def finish(*people):
    """The first seat goes out. Returns the people in seat order."""
    in_order = sorted(people, key=seat_of)
    in_order[0].act("play", table=GOING_OUT)
    for person in people:
        person.after_turn(1)
    return in_order


def avoid(person, code, other, **more):
    person.do(f"/api/strangers/tables/{code}", seat=seat_of(other), **more)


def rows(server, table):
    with outside_engine(server.database).connect() as connection:
        return connection.execute(select(table)).all()


def rating(person):
    return person.read("/api/strangers")["rating"]


def all_shown_to(person, code):
    paths = ["home", "history", "career", "strangers", "me/export", "v1/tables"]
    paths += [f"v1/tables/{code}/games", f"v1/tables/{code}/games/1"]
    answers = [person.get(f"/api/{path}") for path in paths]
    assert [one.url.path for one in answers if one.status_code != 200] == []
    person.leave(), person.enter(code)
    return json.dumps(person.received) + "".join(one.text for one in answers)


def test_it_is_off_until_the_owner_turns_it_on(device, tmp_path):
    ann = device()
    assert (ann.read("/api/home")["can_find_game"], ann.open("queue").close_code()) == (False, 4404)
    with serving("serve", "--port", 0, "--db", tmp_path / "on.db", "--find-a-game") as process:
        assert Device(process.url.rstrip("/")).read("/api/home")["can_find_game"]


@pytest.mark.on_both_databases
def test_four_strangers_are_seated_by_the_rulebook_with_a_clock_and_no_hints(server, device):
    turn_on(server)
    people = [device() for _ in range(4)]
    for count, person in enumerate(people[:3], 1):
        wait_for_count(seek(person), count)
    seek(people[3])
    assert len({sit_down(person) for person in people}) == 1
    state = people[0].state
    assert sorted(map(seat_of, people)) == [0, 1, 2, 3]
    assert (state["game"]["rules"]["turn_seconds"], state["hints"]) == (60, False)
    assert (state["host"], state["managed"]["event"]) == (None, None)
    assert state["game"]["pick"], "who starts is picked"


def test_after_a_wait_computers_are_offered_and_they_are_marked(server, device):
    turn_on(server)
    ann = seek(device())
    assert not ann.wait_for("waiting")["offers_computers"]
    turn_on(server, computers=0)
    assert ann.wait_for("waiting")["offers_computers"]
    ann.send("seek", accepts_computers=True), sit_down(ann)
    assert sorted(str(seat["level"]) for seat in ann.state["seats"]) == ["None", *["level3"] * 3]
    assert not ann.state["hints"]


def test_a_message_that_cannot_be_read_is_refused_and_costs_no_place(server, device):
    turn_on(server)
    ann = seek(device())
    wait_for_count(ann, 1), ann.send("seek", shows_name="yes")
    assert "shows_name" in ann.wait_for("refused")["message"]
    wait_for_count(seek(device()), 2)


def test_whoever_closes_the_page_or_falls_silent_is_out_of_the_queue(server, device):
    turn_on(server)
    ann, ben, cy = seek(device()), seek(device()), seek(device())
    wait_for_count(ann, 3), ben.leave(), wait_for_count(ann, 2)
    assert len(rows(server, queue)) == 2
    silent = next(p for p in server.services.matchmaker._entries if p._player == hashed(cy.token))
    silent.heard -= NEVER
    wait_for_count(ann, 1), cy.catch_up(), wait_for_count(ann, 2)


def test_two_tabs_wait_as_one_and_whoever_has_a_game_is_led_back_to_it(server, device, pair):
    ann, ben = pair
    tab = seek(device(ann.token), shows_name=True)
    wait_for_count(tab, 1), wait_for_count(seek(ann), 1), seek(ben)
    codes = [sit_down(one) for one in (ann, ben, tab)]
    assert "Annabel" not in str(ben.state), "one of her tabs had not agreed"
    server.restart(), turn_on(server, fewer_players=0)
    wait_for_count(seek(device()), 1)
    assert {*codes, sit_down(seek(ann))} == {row.code for row in rows(server, tables)}


@on_postgresql
def test_people_at_two_processes_meet_and_each_is_seated_once(server, other):
    people = [Device((server, other)[number % 2].url) for number in range(12)]
    for person in people:
        person.open("queue").wait_for("welcome")
    for person in people:
        person.send("seek")
    seats = {(sit_down(person), seat_of(person)) for person in people}
    assert (len(seats), len(rows(server, tables))) == (12, 3)
    for person in people:
        person.leave()


@on_postgresql
def test_those_who_waited_at_a_process_that_died_are_not_seated(server, other, monkeypatch):
    ann, ben = seek(Device(server.url)), seek(Device(other.url))
    wait_for_count(ben, 2)

    async def say_nothing():
        pass

    monkeypatch.setattr(server.services.matchmaker, "_match", say_nothing)
    server.kill(), server.start()
    with outside_engine(server.database).begin() as connection:  # only a live process renews one
        connection.execute(update(queue).filter_by(player=hashed(ann.token)).values(heard=0))
    wait_for_count(ben, 1)
    assert [row.player for row in rows(server, queue)] == [hashed(ben.token)]
    ann.leave(), ben.leave()


@on_postgresql
def test_a_game_whose_process_died_is_taken_up_and_nobody_loses_by_the_outage(server, other):
    turn_on(server, fewer_players=0), server.rig([OUT_AT_ONCE])
    ann, ben = Device(server.url), Device(server.url)
    code = meet(ann, ben)
    server.kill(), ann.leave(), ben.leave()

    async def give_up_on_them():
        while code not in other.services.tables.live:
            await other.services.wake_due_tables()
        table = other.services.tables.live[code]
        for player in table.state.players:
            table.post(DeadlinePassed(Wait("absent", player)))

    other.call(give_up_on_them()), server.start()
    watcher = Device(server.url).enter(code)
    assert watcher.wait_until(lambda state: state["managed"]["over"])["game"]["end"]["abandoned"]
    assert [rating(one)["games"] for one in (ann, ben)] == [0, 0]
    watcher.leave()


@pytest.mark.on_both_databases
def test_no_real_name_reaches_a_stranger_even_after_a_rename_or_a_key(device, pair):
    ann, ben = pair
    ann.make_table("Annabel")
    code = meet(ann, ben)
    generated = ann.read("/api/strangers")["generated_name"]
    assert name_of(ann) == generated
    ann.send("rename", seat=seat_of(ann), name="Annabel")
    assert ann.refusal() == "no_host"
    ann.share(name="Annabel Smit"), finish(ann, ben), avoid(ben, code, ann)
    tablet = device()
    tablet.share(name="Annabel's tablet"), ann.use_key(tablet.key()), tablet.share(name="Annabelle")
    shown = all_shown_to(ben, code)
    assert ("Annabel" in shown, generated in shown) == (False, True)


def test_the_servers_owner_is_not_shown_the_names_of_strangers(pair):
    ann, ben = pair
    meet(ann, ben)
    assert ben.read("/api/visitors") == []


def test_a_name_that_was_shown_stays_as_it_was_shown(pair):
    ann, ben = pair
    code = meet(ann, ben, shows_name=True)
    finish(ann, ben), ann.share(name="Mrs Smit")
    shown = all_shown_to(ben, code)
    assert ("Annabel" in shown, "Smit" in shown) == (True, False)
    assert "Benedict" not in all_shown_to(ann, code)


def test_a_friend_cannot_tell_from_their_rivals_or_their_list_who_a_stranger_was(pair, win):
    ann, ben = pair
    win(ann.make_table("Ann"), ann, ben)
    hidden = meet(ann, ben)
    generated = name_of(ann)
    finish(ann, ben)
    shown = meet(ann, ben, shows_name=True)
    finish(ann, ben), avoid(ben, shown, ann)
    rivals = {one["name"]: one["games"] for one in ben.read("/api/career")["opponents"]}
    assert rivals == {"Ann": 1, generated: 1, "Annabel": 1}
    assert ben.read(f"/api/strangers/tables/{hidden}") == []


@pytest.mark.on_both_databases
def test_the_rating_is_apart_from_that_against_computers_and_matches_the_history(pair):
    code = meet(*pair)
    winner, loser = finish(*pair)
    (won,), (lost,) = (one.read(f"/api/v1/tables/{code}/games") for one in (winner, loser))
    assert won["your_ratings"] == rating(winner)["ratings"]
    assert lost["your_ratings"] == rating(loser)["ratings"]
    assert lost["your_ratings"][1] < lost["your_ratings"][0] < won["your_ratings"][1]
    assert winner.read("/api/rating")["games"] == 0


def test_the_queue_goes_by_that_rating(server, device, pair):
    meet(*pair)
    winner, _ = finish(*pair)
    turn_on(server)
    newcomers = [device() for _ in range(4)]
    wait_for_count(seek(winner), 1)
    for count, person in enumerate(newcomers[:3], 2):
        seek(person), wait_for_count(winner, count)
    seek(newcomers[3])
    assert len({sit_down(person) for person in newcomers}) == 1, "though the winner came first"


def test_whoever_leaves_takes_the_loss_and_may_look_for_another_game(server, pair):
    meet(*pair)
    leaver, stayer = sorted(pair, key=seat_of)
    leaver.send("leave", seat=0)
    end = stayer.after_turn(1)["end"]
    assert (end["racks"][0], end["winners"]) == ("", [1]), "though their computer went out"
    career = leaver.read("/api/career")
    assert (career["games"], career["wins"], career["points"]) == (1, 0, -1)
    assert rating(leaver)["ratings"][1] < 771 < rating(stayer)["ratings"][1]
    wait_for_count(seek(leaver), 1)


def test_a_game_with_only_computers_stays_out_of_the_other_rating_after_a_download(server, device):
    turn_on(server), server.rig([OUT_AT_ONCE])
    ann, elsewhere = device(), device()
    meet(ann, accepts_computers=True)
    if seat_of(ann) == 0:
        ann.act("play", table=GOING_OUT)
    ann.after_turn(1)
    download = ann.get("/api/me/export").content
    assert (rating(ann)["games"], ann.read("/api/rating")["games"]) == (1, 0)
    ann.do("/api/me/delete")
    assert elsewhere.request("POST", "/api/me/import", content=download).json() == {"games": 1}
    assert elsewhere.read("/api/rating")["games"] == 0


@pytest.mark.on_both_databases
def test_someone_avoided_is_not_met_again_until_that_is_undone(pair):
    ann, ben = pair
    code = meet(ann, ben)
    avoid(ann, code, ben), avoid(ann, code, ben), finish(ann, ben)
    (listed,) = ann.read("/api/strangers")["avoided"]
    assert listed["name"] == name_of(ben)
    assert ann.read(f"/api/strangers/tables/{code}") == [seat_of(ben)]
    assert ben.read(f"/api/strangers/tables/{code}") == ben.read("/api/strangers")["avoided"] == []
    assert json.loads(ann.get("/api/me/export").text)["strangers"]["avoided"] == [listed]
    seek(ben), wait_for_count(seek(ann), 2)
    ann.do("/api/strangers/stop-avoiding", id=listed["id"])
    assert sit_down(ann) == sit_down(ben) != code


def test_only_a_stranger_whom_one_has_met_can_be_avoided(device, pair):
    ann, ben = pair
    path = f"/api/strangers/tables/{meet(ann, ben)}"
    assert device().refused(path, seat=0) == "not_your_seat"
    assert [ann.refused(path, seat=seat) for seat in (seat_of(ann), 7, -1)] == ["malformed"] * 3
    assert ann.refused(f"/api/strangers/tables/{ann.make_table()}", seat=0) == "not_your_seat"
    assert ann.refused("/api/strangers/stop-avoiding", id="\0") == "malformed"
    ann.do(path, seat=seat_of(ben)), ann.do(path, seat=seat_of(ben), avoided=False)
    assert ann.read(path) == []


@pytest.mark.on_both_databases
def test_ratings_and_avoiding_follow_both_players_through_a_key(device, pair):
    ann, ben = pair
    code = meet(ann, ben)
    avoid(ann, code, ben), finish(ann, ben)
    before, tablets = rating(ann), [device(), device()]
    wait_for_count(seek(ann), 1)
    ann.use_key(tablets[0].key()), ben.use_key(tablets[1].key())
    assert (ann.close_code(), rating(tablets[0])) == (1012, before)
    assert tablets[0].read(f"/api/strangers/tables/{code}") == [seat_of(ben)]
    seek(tablets[0]), wait_for_count(seek(tablets[1]), 2)


def test_two_strangers_who_turn_out_to_be_one_have_played_once_and_avoid_nobody(server, pair):
    ann, ben = pair
    code = meet(ann, ben)
    avoid(ann, code, ben), avoid(ben, code, ann), finish(ann, ben), ann.use_key(ben.key())
    assert (ann.read("/api/career")["games"], rating(ann)["games"]) == (1, 1)
    assert rows(server, avoidances) == []


def test_a_player_joined_to_one_who_is_playing_is_not_seated_again(device, pair):
    ann, ben = pair
    code, tablet = meet(ann, ben), device()
    wait_for_count(seek(tablet), 1), ann.use_key(tablet.key())
    assert sit_down(tablet) == code


@pytest.mark.on_both_databases
def test_deleting_a_player_takes_them_from_the_game_the_queue_and_every_list(server, device, pair):
    code = meet(*pair)
    deleted, stayer = sorted(pair, key=seat_of)
    avoid(deleted, code, stayer), avoid(stayer, code, deleted)
    generated, waiting = name_of(deleted), seek(device())
    wait_for_count(waiting, 1)
    deleted.do("/api/me/delete"), waiting.do("/api/me/delete")
    assert stayer.after_turn(1)["end"]["winners"] == [1]
    assert (waiting.close_code(), rows(server, avoidances)) == (1012, [])
    stayer.received.clear()
    assert generated not in all_shown_to(stayer, code)
    assert rating(deleted)["games"] == 0


def test_with_it_off_again_a_game_goes_on_and_avoiding_can_be_undone(server, pair):
    ann, ben = pair
    code = meet(ann, ben)
    avoid(ann, code, ben)
    server.config = replace(server.config, find_a_game=False)
    server.restart(), finish(ann.enter(code), ben.enter(code))
    avoid(ann, code, ben, avoided=False)
    assert (ann.read("/api/strangers")["avoided"], rating(ann)["games"]) == ([], 1)
