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
from rummikub.server.devices import device_if_any
from rummikub.tables.errors import RefusedError

_T = TypeVar("_T")

_REMEMBERED = 20_000
_SECONDS_KNOWN = 600
_GUESSERS_PER_ADDRESS = 2
"""Few, since a guesser can make up cookies, and a crowd seldom mistypes all at once."""
_SCOPE_KEY = "rummikub.asker"


class Asker(NamedTuple):
    address: str
    device: str
    is_new: bool = False
    """Whether this is the device's first request for a while."""


class Allowance:
    """A token bucket: up to `count` at once, refilled evenly over `seconds`."""

    __slots__ = ("_counted_at", "_left", "_most", "_per_second")

    def __init__(self, count: int, seconds: float) -> None:
        self._most = count
        self._per_second = count / seconds
        self._left = float(count)
        self._counted_at = time.monotonic()

    @property
    def is_spent(self) -> bool:
        return self._refill() < 1

    @property
    def is_full(self) -> bool:
        return self._refill() == self._most

    def charge(self) -> None:
        self._left = self._refill() - 1

    def spend(self) -> None:
        if self.is_spent:
            raise RefusedError("too_fast")
        self.charge()

    def _refill(self) -> float:
        now = time.monotonic()
        self._left = min(self._most, self._left + (now - self._counted_at) * self._per_second)
        self._counted_at = now
        return self._left


class Allowances:
    """One player who has run out costs the others at their address nothing more."""

    def __init__(self, count: int, seconds: float, players_per_address: int) -> None:
        self._players = _InUse(count, seconds)
        self._newcomers = _InUse(count, seconds)
        self._addresses = _InUse(count * players_per_address, seconds)

    def is_spent(self, asker: Asker) -> bool:
        return any(allowance.is_spent for allowance in self._of(asker))

    def charge(self, asker: Asker) -> None:
        for allowance in self._of(asker):
            allowance.charge()

    def spend(self, asker: Asker) -> None:
        if self.is_spent(asker):
            raise RefusedError("too_fast")
        self.charge(asker)

    def _of(self, asker: Asker) -> Iterator[Allowance]:
        if asker.is_new:  # together they count as one player, or a fresh cookie would buy more
            yield self._newcomers[asker.address]
        yield self._players[asker.address, asker.device]
        yield self._addresses[asker.address]


class Quotas:
    """What each player and each address has left."""

    def __init__(self, limits: Limits) -> None:
        crowd = limits.players_per_address
        self.requests = Allowances(limits.requests_per_minute, 60, crowd)
        self.tables = Allowances(limits.tables_per_hour, 3600, crowd)
        self.searches = Allowances(limits.searches_per_minute, 60, crowd)
        self.wrong_codes = Allowances(limits.wrong_codes_per_minute, 60, _GUESSERS_PER_ADDRESS)
        self.sockets = AtOnce("connections", limits.sockets_per_player, limits.sockets_per_address)
        self._last_seen: OrderedDict[str, float] = OrderedDict()

    def asker(self, connection: HTTPConnection) -> Asker:
        if _SCOPE_KEY not in connection.scope:
            device = device_if_any(connection) or ""
            is_new = not device or self._meet(device)
            connection.scope[_SCOPE_KEY] = Asker(_address(connection), device, is_new)
        asker: Asker = connection.scope[_SCOPE_KEY]
        return asker

    def _meet(self, device: str) -> bool:
        """Whether it is new."""
        now, seen = time.monotonic(), self._last_seen
        is_new = seen.pop(device, None) is None
        _forget_oldest(seen, lambda at: at < now - _SECONDS_KNOWN)
        seen[device] = now
        return is_new


class AtOnce:
    """A limit on things that last, such as sockets."""

    def __init__(self, things: str, per_player: int, per_address: int) -> None:
        self.total = 0
        self._things = things
        self._most = {"player": per_player, "address": per_address}
        self._counts: Counter[Hashable] = Counter()

    @contextmanager
    def counting(self, asker: Asker) -> Iterator[None]:
        keys = {"player": (asker.address, asker.device), "address": asker.address}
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


class Turns:
    """A player goes one at a time, and an address so many, and the rest wait in order."""

    def __init__(self, per_address: int) -> None:
        self._per_address = per_address
        self._places: WeakValueDictionary[Hashable, asyncio.Semaphore] = WeakValueDictionary()

    @asynccontextmanager
    async def taking(self, asker: Asker) -> AsyncIterator[None]:
        own = self._places.setdefault((asker.address, asker.device), asyncio.Semaphore())
        shared = self._places.setdefault(asker.address, asyncio.Semaphore(self._per_address))
        async with own, shared:
            yield


class _InUse:
    """An allowance for each key. One that has filled up again is as good as new, and is let go."""

    def __init__(self, count: int, seconds: float) -> None:
        self._make = partial(Allowance, count, seconds)
        self._allowances: OrderedDict[Hashable, Allowance] = OrderedDict()

    def __getitem__(self, key: Hashable) -> Allowance:
        allowance = self._allowances.pop(key, None) or self._make()
        _forget_oldest(self._allowances, attrgetter("is_full"))
        self._allowances[key] = allowance
        return allowance


def _forget_oldest(values: OrderedDict[Any, _T], is_spare: Callable[[_T], bool]) -> None:
    while len(values) >= _REMEMBERED or (values and is_spare(next(iter(values.values())))):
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
