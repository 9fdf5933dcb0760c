"""People link, unlink, rename, join, leave, delete, send and correct, and the server is killed."""

from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import accumulate, count
from random import Random

import pytest
from sqlalchemy import event, select
from sqlalchemy.exc import OperationalError

from rummikub.server.storage import schema
from rummikub.tables.tokens import hashed
from tests.support.databases import all_stored, outside_engine
from tests.support.deals import OUT_AT_ONCE
from tests.support.ledgers import correct, entries_of, send_sheet
from tests.support.thorough import thorough_but

STEPS = 60
EVENINGS = ["2026-10-31", "2026-11-01", "2026-11-02"]


@contextmanager
def perhaps_refused(code):
    try:
        yield
    except AssertionError as refusal:
        if code not in str(refusal):
            raise


@dataclass(eq=False)
class Person:
    """What should be true of someone."""

    devices: list
    names: set = field(default_factory=set)
    seats: dict = field(default_factory=dict)


class AnyPeople:
    def __init__(self, server, device, circle, seed):
        self.server, self.random, self.serials = server, Random(seed), count()
        server.restart(
            requests_per_minute=10**6, tables_per_hour=10**6, wrong_codes_per_minute=10**6
        )
        server.rig([OUT_AT_ONCE])
        self.path, self.circle_key, self.organiser = circle("Organiser")
        self.people = [Person([device()]) for _ in range(5)]
        self.in_play, self.sheets, self.deleted_names = [], {}, set()

    def new_name(self, person):
        name = f"Name{next(self.serials)}x"
        person.names.add(name)
        return name

    def player_of(self, device):
        query = select(schema.devices.c.player).filter_by(device=hashed(device.token))
        with outside_engine(self.server.database).connect() as connection:
            return connection.scalar(query) or hashed(device.token)

    @contextmanager
    def perhaps_killed(self):
        """From some statement on, the server reaches its database no more."""
        if self.random.random() > 0.3:
            yield
            return
        statements_left = count(self.random.randrange(self.random.choice([8, 40])), -1)

        @event.listens_for(self.server.engine, "before_cursor_execute")
        def die(*_):
            if next(statements_left) <= 0:
                raise OperationalError(None, None, ConnectionError("killed"))

        with perhaps_refused("not_saved"):
            yield
        self.server.kill(), self.server.start()
        self.server.call(self.finish_the_purge())

    async def finish_the_purge(self):
        """A deletion that was cut short is taken up again in the background."""
        await self.server.services.people.start_purge()

    def members(self):
        """The names in the ledger that are a person's own."""
        members = self.organiser.read(self.path)["members"]
        return {
            n: m["name"] for n, m in enumerate(members) if m["is_person"] and m["name"][0] != "G"
        }

    def begin_a_game(self, person, device):
        others = [one for one in self.people if one is not person]
        players = [person, *self.random.sample(others, min(len(others), self.random.randint(1, 2)))]
        started = device.post(f"{self.path}/tables", {}).json()
        code = (
            started["code"]
            if started["code"] != "no_circle"
            else device.make_table(self.new_name(person))
        )
        devices = [device, *(self.random.choice(one.devices) for one in players[1:])]
        for seat, (player, at) in enumerate(zip(players, devices, strict=True)):
            at.enter(code).send("join", name=self.new_name(player)), at.catch_up()
            player.seats[code] = [seat]
        device.catch_up(), device.act("add_guest", name=f"Guest{next(self.serials)}x")
        person.seats[code].append(len(players))
        device.catch_up(), device.act("start"), device.after_turn(0)
        for at in devices:
            at.leave()
        self.in_play.append(code)

    def win_a_game(self, person, device):
        if not (codes := [code for code in self.in_play if 0 in person.seats.get(code, ())]):
            self.begin_a_game(person, device)
            codes = self.in_play[-1:]
        self.in_play.remove(codes[0]), device.enter(codes[0])
        with self.perhaps_killed():
            device.act("play", table=["r1-10", "k1-4"]), device.after_turn(1)

    def link(self, person, device):
        if len(self.people) < 4:
            return
        other = self.random.choice([one for one in self.people if one is not person])
        key = other.devices[0].key()
        with self.perhaps_killed():
            device.use_key(key)
        if self.player_of(device) == self.player_of(other.devices[0]):
            self.people.remove(person)
            other.devices += person.devices
            other.names |= person.names
            for code, seats in person.seats.items():
                other.seats[code] = sorted(other.seats.get(code, []) + seats)

    def unlink(self, person, device):
        if not (others := [one for one in person.devices if one is not device]):
            return
        with self.perhaps_killed():
            device.do("/api/me/unlink", id=hashed(others[0].token)[:16])
        if self.player_of(device) != self.player_of(others[0]):
            person.devices.remove(others[0]), self.people.append(Person([others[0]]))

    def delete(self, person, device):
        before = self.player_of(device)
        with self.perhaps_killed():
            device.do("/api/me/delete")
        if self.player_of(device) != before:
            self.deleted_names |= person.names
            self.people.remove(person)
            self.people += [Person([one]) for one in person.devices]
            for one in person.devices:  # a page sends what it still has
                one.share(name=min(person.names, default=""))

    def rename(self, person, device):
        with self.perhaps_killed():
            device.do(
                "/api/me/preferences", changes={"name": self.new_name(person)}, has_forgotten=True
            )
            device.post(self.path, {"command": {"type": "rename", "name": self.new_name(person)}})

    def join(self, person, device):
        with self.perhaps_killed():
            device.command(self.path, type="join", key=self.circle_key, name=self.new_name(person))

    def leave(self, _, device):
        if "you" in (circle := device.get(self.path).json()):
            with self.perhaps_killed():
                device.command(self.path, type="remove", member=circle["you"])

    def send_a_sheet(self, *_):
        key, known = self.random.choice("abc") * 8, list(self.members().values())
        names, games = self.sheets.get(key) or (self.random.sample([*known, "Oma", "Opa"], 2), [])
        games = [
            *games[self.random.randrange(2) :],
            self.random.sample(["", str(next(self.serials) + 1)], 2),
        ]
        with self.perhaps_killed(), perhaps_refused("same_person"):
            send_sheet(
                self.organiser,
                self.path,
                names,
                *games,
                key=key,
                evening=self.random.choice(EVENINGS),
            )
        if self.organiser.read(f"{self.path}/sheets/{key}")["members"]:
            self.sheets[key] = names, games

    def correct_a_game(self, *_):
        if not (entries := entries_of(self.organiser, self.path)):
            return
        entry = self.random.choice(entries)
        scores = self.random.sample(
            [9, -9, *[0] * (len(entry["scores"]) - 2)], len(entry["scores"])
        )
        members = [self.random.choice(list(self.members())), *entry["members"][1:]]
        choices = {
            "scores": scores,
            "evening": self.random.choice(EVENINGS),
            "is_struck": not entry["is_struck"],
        }
        choices["members"] = members
        changes = dict(self.random.sample(list(choices.items()), 2))
        with self.perhaps_killed(), perhaps_refused("same_person"):
            correct(self.organiser, self.path, entry["source"], **changes)

    def take_a_step(self):
        step = self.random.choice(
            [self.begin_a_game, self.link, self.unlink, self.delete, self.rename, self.leave]
            + [self.win_a_game, self.join, self.send_a_sheet, self.correct_a_game] * 2
        )
        person = self.random.choice(self.people)
        step(person, self.random.choice(person.devices))

    def check_every_seat_has_its_one_owner(self):
        codes = sorted({code for person in self.people for code in person.seats})
        visited = self.random.choice(codes) if codes else None
        if visited in self.in_play:
            seats = self.organiser.enter(visited).state["seats"]
            owned = [seat for person in self.people for seat in person.seats.get(visited, ())]
            assert sorted(owned) == [number for number, one in enumerate(seats) if not one["left"]]
            self.organiser.leave()
        for person in self.people:
            device = self.random.choice(person.devices)
            assert {table["code"] for table in device.read("/api/v1/tables")} == set(person.seats)
            if visited:
                assert device.enter(visited).state["you"]["seats"] == person.seats.get(visited, [])
                device.leave()

    def check_the_ledger_is_the_sum_of_its_games(self):
        counted = [
            entry for entry in entries_of(self.organiser, self.path) if not entry["is_struck"]
        ]
        for period in ("all", self.random.choice([*EVENINGS, "2026-11", "evening"])):
            ledger, expected = self.organiser.read(f"{self.path}/ledger", period=period), Counter()
            for entry in counted:
                if ledger["period"] == "all" or entry["evening"].startswith(ledger["period"]):
                    for seat, member in enumerate(entry["members"]):
                        expected[member, "games"] += 1
                        expected[member, "wins"] += seat in entry["winners"]
                        expected[member, "points"] += entry["scores"][seat]
            fields = ("games", "wins", "points")
            assert {(r["member"], f): r[f] for r in ledger["standings"] for f in fields} == dict(
                expected
            )

    def check_each_record_is_the_sum_of_its_games(self):
        for person in self.people:
            listed = person.devices[0].read("/api/me/export")["games"]
            games = [game for game in listed if game["scores"] and game["your_seat"] is not None]
            career = person.devices[0].read("/api/career")
            assert career["totals"] == [0, *accumulate(g["scores"][g["your_seat"]] for g in games)]
            assert career["wins"] == sum(g["your_seat"] in g["winners"] for g in games)

    def check_no_deleted_name_is_stored(self):
        stored = all_stored(self.server)
        assert [name for name in self.deleted_names if name in stored] == []


@pytest.mark.on_both_databases
@pytest.mark.parametrize("seed", thorough_but(range(12), 0))
def test_whatever_people_do_nobody_loses_a_seat_a_score_or_their_privacy(
    server, device, circle, database, seed, sample_size
):
    people = AnyPeople(server, device, circle, f"{seed} {'://' in database}")
    checks = sample_size(STEPS)
    for _ in range(checks):
        for _ in range(STEPS // checks):
            people.take_a_step()
        people.check_every_seat_has_its_one_owner()
        people.check_the_ledger_is_the_sum_of_its_games()
        people.check_each_record_is_the_sum_of_its_games()
        people.check_no_deleted_name_is_stored()
    assert people.deleted_names
