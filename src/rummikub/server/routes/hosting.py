"""Choosing who can come and quitting, which only the server's own computer may do."""

from rummikub.operations.operation import Empty
from rummikub.operations.server_only import (
    ACCESS,
    CHOOSE_ACCESS,
    OWN_WAY_IN,
    QUIT,
    AccessJson,
    Reach,
    ReachChoice,
)
from rummikub.server.access.listener import guest_listener_of
from rummikub.server.access.network import DEFAULT_PORT
from rummikub.server.routes.context import Context, handles


@handles(ACCESS)
async def show_access(context: Context, _: Empty) -> AccessJson | None:
    """Every page asks, so others are told `null` rather than refused."""
    return context.access.as_json() if context.access else None


@handles(OWN_WAY_IN)
async def own_way_in(context: Context, _: Empty) -> Reach | None:
    """A guest's page asks while it can, to know what to advise if the link goes down."""
    listener = guest_listener_of(context.connection)
    return listener.way_in.reach if listener else None


@handles(CHOOSE_ACCESS)
async def choose_access(context: Context, choice: ReachChoice) -> AccessJson:
    access = context.require_own_computer()
    await access.choose(choice, context.connection.url.port or DEFAULT_PORT)
    return access.as_json()


@handles(QUIT)
async def quit_server(context: Context, _: Empty) -> None:
    context.require_own_computer()
    context.services.is_quitting = True
