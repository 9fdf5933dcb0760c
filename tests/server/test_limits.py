"""A crowd at one address plays freely, and one abuser among them is held."""

import asyncio
import gc
from types import SimpleNamespace

import pytest

from rummikub.server import limits
from rummikub.server.config import Limits
from rummikub.server.cookies import COOKIE
from rummikub.server.routes.context import Context
from rummikub.tables import limits as table_limits
from rummikub.tables.tokens import new_secret

EACH_LIMIT = pytest.mark.parametrize(
    ("limit", "path", "body"),
    [
        ("tables_per_hour", "/api/v1/tables", {"name": "Ann"}),
        ("requests_per_minute", "/api/position", {}),
        ("searches_per_minute", "/api/solve", {"rack": "r1"}),
    ],
)


def answers(person, path, body, count):
    return [person.post(path, body).status_code for _ in range(count)]


@EACH_LIMIT
def test_a_player_past_a_limit_is_refused_and_a_neighbour_is_not(server, device, limit, path, body):
    server.restart(**{limit: 3})
    ann, ben = device(), device()
    assert answers(ann, path, body, 5) == [200, 200, 200, 429, 429]
    assert answers(ben, path, body, 3) == [200, 200, 200]


@EACH_LIMIT
def test_a_fresh_cookie_for_each_request_buys_nothing(server, device, limit, path, body):
    server.restart(**{limit: 2})
    assert [device().post(path, body).status_code for _ in range(3)] == [200, 200, 429]


def test_an_address_has_only_so_many_players_worth(server, device):
    server.restart(tables_per_hour=2, players_per_address=2)
    people = [device() for _ in range(3)]
    for person in people:
        person.read("/api/v1/tables")
    made = [answers(person, "/api/v1/tables", {"name": "Ann"}, 2) for person in people]
    assert made == [[200, 200], [200, 200], [429, 429]]


def test_guessing_codes_is_stopped_but_a_seated_player_still_gets_in(server, room, device):
    server.restart(wrong_codes_per_minute=1)
    code, ann = room("Ann")
    assert [device().connect(guess).close_code() for guess in ("BBBBBB", code)] == [4404, 4429]
    assert ann.connect("BBBBBB").close_code() == 4404
    assert ann.enter(code).state["you"]["seats"] == [0]


def test_guesses_made_at_once_are_counted_one_by_one(server, device):
    server.restart(wrong_codes_per_minute=1)
    code = device().make_table()
    app = SimpleNamespace(state=SimpleNamespace(services=server.services))
    asker = SimpleNamespace(app=app, client=None, cookies={COOKIE: new_secret()}, scope={})

    async def guess_at_once():
        guesses = (Context(asker).known_code(guess) for guess in ("BBBBBB", code))
        return await asyncio.gather(*guesses, return_exceptions=True)

    assert [refused.code for refused in server.call(guess_at_once())] == ["no_table", "too_fast"]


def test_a_socket_past_the_limit_on_requests_is_told_why(server, device):
    server.restart(requests_per_minute=1)
    ann = device()
    assert ann.connect(ann.make_table()).close_code() == 4429


@pytest.mark.parametrize("limit", [{"sockets_per_address": 2}, {"watchers_per_table": 1}])
def test_sockets_past_a_limit_are_refused(server, room, device, limit):
    server.restart(**limit)
    code, _ = room("Ann")
    device().enter(code)
    assert device().connect(code).close_code() == 4429


def test_one_player_cannot_take_all_of_an_addresss_sockets(server, room, device):
    server.restart(sockets_per_player=1)
    code, ann = room("Ann")
    assert device(ann.token).connect(code).close_code() == 4429
    assert device().enter(code).state["code"] == code


def buckets_in_memory():
    gc.collect()
    return sum(type(one) is limits.TokenBucket for one in gc.get_objects())


def test_a_player_who_has_gone_costs_no_memory_and_one_who_has_run_out_is_not_forgotten(
    monkeypatch,
):
    now, granted, before = 0, 0, buckets_in_memory()
    for module in (limits, table_limits):
        monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: now))
    limit, abuser = limits.RateLimit(2, 60, 1000), limits.Requester("here", "abuser")
    for now in range(300):
        limit.spend(limits.Requester("here", f"visitor {now}"))
        if not limit.is_spent(abuser):
            limit.spend(abuser)
            granted += 1
    assert granted == 2 + 9
    assert buckets_in_memory() - before <= 32 + 1  # the players', and their address's


def test_a_device_is_new_again_after_a_long_absence(monkeypatch):
    monkeypatch.setattr(limits, "time", SimpleNamespace(monotonic=lambda: now))
    quotas, ann, ben, is_new = limits.Quotas(Limits()), new_secret(), new_secret(), []
    for now, device in ((0, ann), (1, ann), (3600, ben), (3601, ann)):
        request = SimpleNamespace(client=None, cookies={COOKIE: device}, scope={"at": now})
        is_new.append(quotas.requester(request).is_new)
    assert is_new == [True, False, True, True]
