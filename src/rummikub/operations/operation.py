"""What an operation is, and how a host says which function answers it."""

import json
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass
from types import ModuleType
from typing import Any, Generic, Literal, NamedTuple, TypeVar, get_args

Request = TypeVar("Request")
Reply = TypeVar("Reply")
_Context = TypeVar("_Context")

Cost = Literal["instant", "slow", "search", "review"]
"""It sets how long a page waits. On a server it also sets where `run` is called: on the event
loop, in a thread, or in a worker process of that kind, against the caller's rate limit."""

MAX_BODY_BYTES = 50_000
"""A body of up to this size is quick enough to parse on the event loop."""


@dataclass(frozen=True)
class Empty:
    """A request with no fields."""


class File(NamedTuple):
    """A reply that is downloaded, and is not JSON."""

    name: str
    media_type: str
    content: str | bytes | AsyncIterator[str]


@dataclass(eq=False)
class Operation(Generic[Request, Reply]):
    """Declared as `NAME = Operation[RequestDataclass, ReplyType]("GET /api/path/{field}")`.

    Over HTTP, fields in braces go in the path. The rest are the JSON body of a POST, or the query
    of a GET. If one is `file: bytes`, that is the body, and the rest are the query.
    """

    route: str = ""
    """Empty if no server answers it."""
    run: Callable[[Request], Reply] | None = None
    """The answer, if it needs nothing from the host. Otherwise each host has a handler."""
    cost: Cost = "instant"
    max_bytes: int = MAX_BODY_BYTES

    @property
    def method(self) -> str:
        return self.route.partition(" ")[0]

    @property
    def path(self) -> str:
        return self.route.partition(" ")[2]

    @property
    def request_type(self) -> Any:
        return get_args(vars(self)["__orig_class__"])[0]

    @property
    def reply_type(self) -> Any:
        return get_args(vars(self)["__orig_class__"])[1]

    def reply_as_json(self, request: Request) -> bytes:
        """Calls `run`. Being here, it lets a worker process do so and import no web server."""
        assert self.run
        return json.dumps(self.run(request), separators=(",", ":")).encode()


AnyOperation = Operation[Any, Any]


def operations_in(*modules: ModuleType) -> dict[str, AnyOperation]:
    """The operations that these modules declare, by their names in lower case."""
    declared = (pair for module in modules for pair in vars(module).items())
    return {name.lower(): value for name, value in declared if isinstance(value, Operation)}


class Handlers(dict[AnyOperation, Callable[[_Context, Any], Awaitable[Any]]]):
    """One host's handlers. As a decorator it adds one, whose types mypy holds to its operation."""

    def __call__(
        self, operation: Operation[Request, Reply]
    ) -> Callable[[Callable[[_Context, Request], Awaitable[Reply]]], None]:
        return lambda handler: self.update({operation: handler})
