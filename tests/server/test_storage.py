"""What is stored, and what happens when it cannot be."""

import asyncio
import sqlite3
import threading
import time
from contextlib import closing, contextmanager
from dataclasses import replace
from types import NoneType

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event, text

from rummikub import Draw, RummikubError
from rummikub.server.storage.database import database_url, open_database
from rummikub.server.storage.games import tables as table_rows
from rummikub.server.storage.schema import metadata
from rummikub.tables.errors import ConflictError
from rummikub.tables.settings import DAY
from tests.support.databases import administrator, all_stored, outside_engine
from tests.support.deals import OUT_AT_ONCE

pytestmark = pytest.mark.on_both_databases


@contextmanager
def unwritable(database):
    if "://" not in database:
        with closing(sqlite3.connect(database, timeout=60)) as other:
            other.execute("BEGIN IMMEDIATE")
            yield
        return
    server, _, name = database.rpartition("/")
    with administrator(f"{server}/postgres") as execute:
        execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        execute(
            f"SELECT pg_terminate_backend(pid, 9999) FROM pg_stat_activity WHERE datname = '{name}'"
        )
        yield
        execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")


def test_the_migrations_make_the_schema(database):
    with open_database(database_url(database)) as engine, engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_database_from_a_newer_release_is_refused(database):
    with open_database(database_url(database)) as engine, engine.begin() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '999'"))
    with pytest.raises(RummikubError, match="newer"), open_database(database_url(database)):
        pass


def test_a_match_resumes_whole_after_a_restart(server, game):
    code, ann, ben = game(OUT_AT_ONCE, settings={"rounds": 1, "rules": {"joker_penalty": 50}})
    ann.act("play", table=["r1-10", "k1-4"]), ann.after_turn(1), ann.act("next_game")
    ann.wait_until(lambda s: s["game"]["number"] == 2)
    ann.act("play", table=["r1-10"]), ann.send("rename", seat=0, name="Zoë 🎲"), ann.send("pause")
    before = ann.wait_until(lambda s: s["paused"])
    server.restart()
    ben.enter(code)
    after = ann.enter(code).state
    assert after["game"].pop("seconds_left") == 60, "nobody loses time to the downtime"
    del before["game"]["seconds_left"]
    assert after == before


def test_a_move_that_cannot_be_stored_is_refused_and_play_goes_on_later(server, game, database):
    code, ann, ben = game()
    with unwritable(database):
        ann.act("draw")
        assert ann.refusal() == "not_saved"
    assert ben.catch_up_after_outage()["game"]["turns"] == 0
    ann.act("draw")
    assert ben.after_turn(1)["rack_sizes"] == [15, 14]
    server.restart()
    assert ben.enter(code).state["game"]["rack_sizes"] == [15, 14]


def test_a_move_is_refused_and_not_left_waiting_while_the_database_is_locked(game, database):
    _, ann, _ = game()
    with outside_engine(database).connect() as other:
        other.execute(text("UPDATE tables SET updated = 0"))
        ann.act("draw")
        assert ann.refusal() == "not_saved"


async def pause(store, state):
    await store.save(replace(state, paused=True, revision=state.revision + 1), state)


def test_a_write_must_follow_the_stored_revision(server, device):
    store, code = server.services.store, device().make_table()
    first = server.call(store.load(code))
    server.call(pause(store, first))
    for follows in (first, None):
        with pytest.raises(ConflictError):
            server.call(store.save(replace(first, seats=(), revision=1), follows))
    assert server.call(store.load(code)) == replace(first, paused=True, revision=1)


async def pause_together(store, codes):
    """Save each table as paused while the database thread is busy. What came of each save?"""
    states = [await store.load(code) for code in codes]
    free = threading.Event()
    busy = asyncio.create_task(store.run(lambda _: free.wait()))
    saves = asyncio.gather(*(pause(store, state) for state in states), return_exceptions=True)
    asyncio.get_running_loop().call_soon(free.set)
    await busy
    return await saves


def test_saves_that_wait_together_share_one_commit(server, device, monkeypatch):
    store, codes = server.services.store, [device().make_table() for _ in range(3)]
    steps, save = [], table_rows.save_all
    monkeypatch.setattr(table_rows, "save_all", lambda *args: steps.append(args[1]) or save(*args))
    event.listen(server.engine, "commit", lambda _: steps.append("commit"))
    assert server.call(pause_together(store, codes)) == [None] * 3
    assert (len(steps[-2]), steps[-1]) == (3, "commit")
    assert all(server.call(store.load(code)).paused for code in codes)


def test_a_save_that_fails_takes_none_of_its_batch_with_it(server, device, monkeypatch):
    store, codes = server.services.store, [device().make_table() for _ in range(3)]
    save = table_rows.save_all

    def fail_at_the_second(connection, saves):
        save(connection, saves)
        if any(one.state.code == codes[1] for one in saves):
            connection.execute(text("SELECT nothing_there"))

    monkeypatch.setattr(table_rows, "save_all", fail_at_the_second)
    ends = server.call(pause_together(store, codes))
    assert [end and end.code for end in ends] == [None, "not_saved", None]
    assert [server.call(store.load(code)).paused for code in codes] == [True, False, True]


@pytest.mark.on_both_databases
def test_a_turn_that_conflicts_takes_none_of_its_batch_with_it(server, game):
    store, codes = server.services.store, [game()[0] for _ in range(3)]

    async def draw_together():
        states = [await store.load(code) for code in codes]
        await pause(store, states[1])
        drawn = [replace(one.with_move(Draw()), revision=one.revision + 1) for one in states]
        return await asyncio.gather(*map(store.save, drawn, states), return_exceptions=True)

    ends = server.call(draw_together())
    assert [type(end) for end in ends] == [
        NoneType,
        ConflictError,
        NoneType,
    ]
    assert [server.call(store.load(code)).turns for code in codes] == [1, 0, 1]


def test_a_computer_tries_again_until_its_move_is_stored(server, device, database, monkeypatch):
    may_answer, search = asyncio.Event(), server.services.searches.move

    async def think(job):
        await may_answer.wait()
        return await search(job)

    async def answer():
        may_answer.set()

    monkeypatch.setattr(server.services.searches, "move", think)
    server.rig([], first=1)
    ann = device()
    ann.enter(ann.make_table(computers=["easy"], start=True))
    with unwritable(database):
        server.call(answer())
        assert ann.refusal() == "not_saved"
    ann.catch_up_after_outage()
    assert ann.after_turn(1)["turn"] == 0


def test_an_ending_that_landed_but_seemed_to_fail_counts_once(server, game, monkeypatch):
    _, ann, _ = game(OUT_AT_ONCE)
    save = table_rows.save_all

    def lose_the_answer(connection, *states):
        save(connection, *states)
        connection.commit()
        connection.execute(text("SELECT nothing_there"))

    with monkeypatch.context() as patch:
        patch.setattr(table_rows, "save_all", lose_the_answer)
        ann.act("play", table=["r1-10", "k1-4"])
        assert ann.refusal() == "not_saved"
    ann.act("play", table=["r1-10", "k1-4"])
    assert (ann.refusal(), ann.state["game"]["end"]["winners"]) == ("stale", [0])
    assert ann.read("/api/career")["games"] == 1


@pytest.mark.parametrize("damage", ["record_parts SET text = 'r1'", "tables SET document = '{}'"])
def test_a_damaged_table_is_refused_and_named_in_the_log(server, device, caplog, damage):
    ann = device()
    code = ann.make_table(computers=["easy"], start=True)
    with server.engine.begin() as connection:
        connection.execute(text(f"UPDATE {damage}"))
    assert "damaged" in ann.connect(code).wait_for("refused")["message"]
    assert f"Table {code} is damaged" in caplog.text


def codes_after_days(server, person, days):
    server.restart(), server.call(server.services.clear_abandoned_tables())
    server.pass_days(days), server.call(server.services.clear_abandoned_tables())
    return {table["code"] for table in person.read("/api/v1/tables")}


def test_idle_tables_are_cleared_names_and_all_unless_a_game_was_finished(server, game, device):
    finished, ann, _ = game(OUT_AT_ONCE)
    ann.act("play", table=["r1-10", "k1-4"]), ann.after_turn(1)
    idle, touched = (ann.make_table(computers=["easy"], start=True) for _ in range(2))
    device().make_table("Passer-by")
    assert codes_after_days(server, ann, 89) == {finished, idle, touched}
    ann.enter(touched).send("pause"), ann.wait_until(lambda state: state["paused"])
    assert codes_after_days(server, ann, 2) == {finished, touched}
    assert "Passer-by" not in all_stored(server)


def test_a_start_with_the_clock_far_ahead_clears_nothing(server, game, monkeypatch):
    code, ann, _ = game()
    assert codes_after_days(server, ann, 0) == {code}
    server.stop()
    monkeypatch.setattr(time, "time", lambda real=time.time: real() + 100 * DAY)
    server.start()
    assert codes_after_days(server, ann, 0) == {code}


def test_an_old_table_is_not_cleared_as_someone_arrives(server, device):
    code = device().make_table()
    tables, store = server.services.tables, server.services.store

    async def arrive():
        async with tables.visit(code):
            pass

    async def clear_during_the_load():
        name = await server.services.gateway.name()
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(arrive())
            await asyncio.sleep(0)
            await store.run(table_rows.clear_abandoned, time.time(), 0, tables.codes_in_use, name)
        return await store.run(table_rows.exists, code)

    assert server.call(clear_during_the_load())


def test_no_secret_is_stored(server, game):
    _, ann, _ = game()
    ann.send("seat_key", seat=0)
    key = ann.wait_for("seat_key")["key"]
    stored = all_stored(server)
    assert "Ann" in stored
    assert ann.token not in stored
    assert key not in stored
