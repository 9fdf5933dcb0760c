"""Random commands, time-outs, comings and goings and failed saves, in any order."""

import asyncio
import re
from collections import Counter

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from rummikub import Game, Rules, format_tiles, parse_table, parse_tiles, solve
from rummikub.core.notation import format_sets
from rummikub.core.rules import box
from rummikub.core.tiles import holds, tiles_on
from tests.tables.evening import Evening

TURN_SECONDS = 15
TILE = re.compile(r"\b(?:[kbor]\d{1,2}|j)\b")
anyone = st.integers(0, 4)
seats = st.integers(0, 3)
EVERYDAY = {
    "join": {"name": "Someone"},
    "pause": {},
    "resume": {},
    "set_pace": {"pace": "fast"},
    "ask_seat": {"name": "Newcomer"},
    **{kind: {} for kind in ("take_back", "go_on", "skip_wait", "nudge")},
}
VERSIONED = {
    "add_guest": {"name": "Guest"},
    "add_computer": {"level": "easy"},
    **{kind: {} for kind in ("start", "draw", "hint", "abandon", "next_game", "reopen")},
}


class AnyEvening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.evening = Evening()
        self.announced = 0

    @initialize(seed=st.integers(0, 999), computers=st.integers(0, 2), start=st.integers(0, 4))
    def gather(self, seed, computers, start):
        self.evening.deal.chosen = lambda players, rules: Game.new(players, rules=rules, seed=seed)
        rules = Rules(turn_seconds=TURN_SECONDS, opening_points=10)
        options = {"computers": ("easy",) * computers, "rules": rules, "rounds": 1, "hints": True}
        self.people = self.evening.room("Ann", "Ben", **options)
        self.code = self.people[0].code
        self.people += [self.evening.person(name, self.code) for name in ("Ann", "Cy", "Di")]
        if start:
            self.people[0].act("start")

    @property
    def here(self):
        return [person for person in self.people if person.table]

    @property
    def state(self):
        live = self.evening.tables.live.get(self.code)
        return live.state if live else self.evening.store.tables[self.code]

    def one_of(self, who):
        return self.here[who % len(self.here)]

    def mover(self):
        game = self.here and self.state.game_in_play
        player = game and self.state.seats[game.turn].player
        return next((person for person in self.here if person.player == player), None)

    @rule(who=anyone)
    def come_or_go(self, who):
        person = self.people[who]
        if person.table:
            person.leave()
        elif self.evening.store.fault != "down" or self.evening.tables.live:
            person.enter()

    @rule(seconds=st.sampled_from([0.25, 2, 10, TURN_SECONDS + 2, 200]))
    def time_passes(self, seconds):
        self.evening.wait(seconds)

    @rule(fault=st.sampled_from([None, None, None, "down", "no_answer"]))
    def the_store_fails_or_recovers(self, fault):
        self.evening.store.fault = fault

    @precondition(lambda self: self.here)
    @rule(asks=st.lists(st.tuples(anyone, st.sampled_from([*EVERYDAY, *VERSIONED])), max_size=3))
    def people_ask_at_once(self, asks):
        def asking(person, kind):
            if kind in EVERYDAY:
                return person.asking(kind, **EVERYDAY[kind])
            return person.asking(kind, version=person.state["version"], **VERSIONED[kind])

        async def at_once():
            await asyncio.gather(*(asking(self.one_of(who), kind) for who, kind in asks))

        self.evening.run(at_once())

    @precondition(lambda self: self.here)
    @rule(who=anyone, seat=seats)
    def someone_is_covered_for_or_removed(self, who, seat):
        self.one_of(who).ask("cover", seat=seat), self.one_of(who).act("remove", seat=seat)

    @precondition(lambda self: self.here)
    @rule(giver=anyone, taker=anyone, seat=seats)
    def a_seat_moves(self, giver, taker, seat):
        if not self.one_of(giver).ask("seat_key", seat=seat):
            self.one_of(taker).ask("claim", key=self.one_of(giver).last("seat_key")["key"])

    @precondition(lambda self: self.here)
    @rule(asker=anyone, answerer=anyone, seat=st.none() | seats, grant=st.booleans())
    def a_seat_is_asked_for(self, asker, answerer, seat, grant):
        self.one_of(asker).ask("ask_seat", name="Stranger", seat=seat)
        for request in self.state.requests:
            self.one_of(answerer).ask("answer", request=request.id, grant=grant)

    @precondition(lambda self: self.here and len(self.state.people) > 1)
    @rule(who=anyone, seat=seats)
    def someone_leaves_for_good(self, who, seat):
        self.one_of(who).ask("leave", seat=seat)

    @precondition(mover)
    @rule(kind=st.sampled_from(["play", "draft"]))
    def the_mover_does_their_best(self, kind):
        view = self.state.game.view()
        if play := solve(view.rack, view.table, opened=view.has_opened, rules=view.rules):
            self.mover().act(kind, table=format_sets(play.table))
        else:
            self.mover().act("draw")

    @precondition(mover)
    @rule(kind=st.sampled_from(["play", "draft"]), owner=seats, kept=st.integers(0, 3))
    def the_mover_muddles_the_table_with_anyones_tiles(self, kind, owner, kept):
        game = self.state.game
        muddle = (*tiles_on(game.table[kept:]), *game.racks[owner % game.players][:2])
        self.mover().act(kind, table=format_sets([*game.table[:kept], muddle]))

    @invariant()
    def no_tile_is_lost_or_doubled(self):
        for state in (self.state, self.evening.store.tables[self.code]):
            if game := state.game:
                tiles = tiles_on((*game.racks, *game.table, game.pool))
                assert Counter(tiles) == Counter(box(game.rules))

    @invariant()
    def everyone_is_shown_the_latest_state_and_only_their_own_tiles(self):
        state = self.state
        for person in self.here:
            you, own_seats = person.state["you"], state.seats_of(person.player)
            assert (person.state["version"], you["seats"]) == (state.version, own_seats)
            if game := state.game_in_play:
                assert you["seat"] in (own_seats or [None])
                assert you["rack"] == format_tiles(game.racks[you["seat"]] if own_seats else ())
                public = {**person.game, "pick": None, "log": None, "draft": None}
                assert parse_tiles(" ".join(TILE.findall(str(public)))) == tiles_on(game.table)
                drafted = tiles_on(parse_table("/".join(person.game["draft"] or [])))
                assert holds(game.racks[game.turn] + tiles_on(game.table), drafted)

    @invariant()
    def what_was_announced_is_stored(self):
        if self.here:
            assert self.state.version >= self.announced
            self.announced = self.state.version
            stored, game = self.evening.store.tables[self.code], self.state.game
            assert stored.version >= self.announced
            if game and stored.game and stored.game_number == self.state.game_number:
                assert stored.game.history[: len(game.history)] == game.history

    def teardown(self):
        try:
            self.no_table_is_stuck()
        finally:
            self.evening.close()

    def no_table_is_stuck(self):
        """With the store mended and one player present, a game goes on by itself, or a new one."""
        self.evening.store.fault = None
        if not (self.evening.store.tables and self.state.game and self.state.people):
            return
        player = self.state.seats[self.state.people[-1]].player
        if not any(person.player == player for person in self.here):
            self.evening.person(player, self.code).enter()
        present = [person for person in self.evening.people if person.table]
        self.evening.wait(10)  # for a host
        version = self.state.version
        for person in present:
            if self.state.paused:
                person.ask("resume")
            elif not self.state.game_in_play:
                person.act("next_game")
        for person in present:
            person.act("reveal"), person.ask("go_on")
        self.evening.wait(2 * TURN_SECONDS + 2)
        assert self.state.version > version


TestAnyEvening = AnyEvening.TestCase
TestAnyEvening.settings = settings(
    max_examples=120, stateful_step_count=60, derandomize=True, deadline=None, database=None
)
