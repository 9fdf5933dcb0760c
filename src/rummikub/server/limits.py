"""Rate limits: for each player, and many times that for the address that they may share."""

import asyncio
import time
from collections import Counter, OrderedDict
from collections.abc import AsyncIterator, Callable, Hashable, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from ipaddress import IPv6Address, ip_address, ip_network
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar
from weakref import WeakValueDictionary

from starlette.requests import HTTPConnection

from rummikub.server.config import Limits
from rummikub.server.cookies import device_if_any
from rummikub.tables.errors import RefusedError
from rummikub.tables.limits import TokenBucket

_T = TypeVar("_T")

_MAX_ENTRIES = 20_000
_SECONDS_KNOWN = 600
_GUESSERS_PER_ADDRESS = 2
"""Few, since a guesser can make up cookies, and a crowd seldom mistypes all at once."""
_SCOPE_KEY = "rummikub.requester"


class Requester(NamedTuple):
    address: str
    device: str
    is_new: bool = False
    """Whether this is the device's first request for a while."""


class RateLimit:
    """A bucket for each player and each address. A refused request is charged to neither."""

    def __init__(self, count: int, seconds: float, players_per_address: int) -> None:
        self._players = _BucketsByKey(count, seconds)
        self._newcomers = _BucketsByKey(count, seconds)
        self._addresses = _BucketsByKey(count * players_per_address, seconds)

    def is_spent(self, requester: Requester) -> bool:
        return any(bucket.is_spent for bucket in self._of(requester))

    def charge(self, requester: Requester) -> None:
        for bucket in self._of(requester):
            bucket.charge()

    def spend(self, requester: Requester) -> None:
        if self.is_spent(requester):
            raise RefusedError("too_fast")
        self.charge(requester)

    def _of(self, requester: Requester) -> Iterator[TokenBucket]:
        if requester.is_new:  # together they count as one player, or a fresh cookie would buy more
            yield self._newcomers[requester.address]
        yield self._players[requester.address, requester.device]
        yield self._addresses[requester.address]


class Quotas:
    """What each player and each address has left."""

    def __init__(self, limits: Limits) -> None:
        crowd = limits.players_per_address
        self.requests = RateLimit(limits.requests_per_minute, 60, crowd)
        self.tables = RateLimit(limits.tables_per_hour, 3600, crowd)
        self.searches = RateLimit(limits.searches_per_minute, 60, crowd)
        self.wrong_codes = RateLimit(limits.wrong_codes_per_minute, 60, _GUESSERS_PER_ADDRESS)
        self.sockets = ConcurrencyLimit(
            "connections", limits.sockets_per_player, limits.sockets_per_address
        )
        self._last_seen: OrderedDict[str, float] = OrderedDict()

    def requester(self, connection: HTTPConnection) -> Requester:
        if _SCOPE_KEY not in connection.scope:
            device = device_if_any(connection) or ""
            is_new = not device or self._note_seen(device)
            connection.scope[_SCOPE_KEY] = Requester(_address(connection), device, is_new)
        requester: Requester = connection.scope[_SCOPE_KEY]
        return requester

    def _note_seen(self, device: str) -> bool:
        """Returns whether the device is new."""
        now, seen = time.monotonic(), self._last_seen
        is_new = seen.pop(device, None) is None
        _forget_oldest(seen, lambda at: at < now - _SECONDS_KNOWN)
        seen[device] = now
        return is_new


class ConcurrencyLimit:
    """A limit on things that last, such as sockets."""

    def __init__(self, things: str, per_player: int, per_address: int) -> None:
        self.total = 0
        self._things = things
        self._most = {"player": per_player, "address": per_address}
        self._counts: Counter[Hashable] = Counter()

    @contextmanager
    def counting(self, requester: Requester) -> Iterator[None]:
        keys = {"player": (requester.address, requester.device), "address": requester.address}
        for whose, key in keys.items():
            if self._counts[key] >= self._most[whose]:
                raise RefusedError("too_fast", f"Too many {self._things} from this {whose}.")
        self.total += 1
        self._counts.update(keys.values())
        try:
            yield
        finally:
            self.total -= 1
            for key in keys.values():
                self._counts[key] -= 1
                if not self._counts[key]:
                    del self._counts[key]


class FairQueue:
    """Runs one job at a time for a player, and `per_address` for an address. Others queue."""

    def __init__(self, per_address: int) -> None:
        self._per_address = per_address
        self._semaphores: WeakValueDictionary[Hashable, asyncio.Semaphore] = WeakValueDictionary()

    @asynccontextmanager
    async def slot(self, requester: Requester) -> AsyncIterator[None]:
        own = self._semaphores.setdefault(
            (requester.address, requester.device), asyncio.Semaphore()
        )
        shared = self._semaphores.setdefault(
            requester.address, asyncio.Semaphore(self._per_address)
        )
        async with own, shared:
            yield


class _BucketsByKey:
    """A bucket that has filled up again is the same as a new one, so it is dropped."""

    def __init__(self, count: int, seconds: float) -> None:
        self._make = partial(TokenBucket, count, seconds)
        self._buckets: OrderedDict[Hashable, TokenBucket] = OrderedDict()

    def __getitem__(self, key: Hashable) -> TokenBucket:
        bucket = self._buckets.pop(key, None) or self._make()
        _forget_oldest(self._buckets, attrgetter("is_full"))
        self._buckets[key] = bucket
        return bucket


def _forget_oldest(values: OrderedDict[Any, _T], is_spare: Callable[[_T], bool]) -> None:
    while len(values) >= _MAX_ENTRIES or (values and is_spare(next(iter(values.values())))):
        values.popitem(last=False)


def _address(connection: HTTPConnection) -> str:
    host = connection.client.host if connection.client else ""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        # One household is given a whole /64.
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return host
