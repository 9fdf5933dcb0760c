"""Inviting, and what only the server's own computer may do: choose who can come, and quit."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request

from rummikub.server.access.choice import Access, Reach
from rummikub.server.access.own_computer import is_own_computer
from rummikub.server.links import link_to
from rummikub.server.network import DEFAULT_PORT
from rummikub.server.routes.codes import known_code
from rummikub.server.services import WithServices
from rummikub.server.validation import Checked
from rummikub.tables.errors import RefusedError

router = APIRouter(prefix="/api")


@dataclass(frozen=True)
class Choice:
    reach: Reach


async def _access_if_own(request: Request, services: WithServices) -> Access | None:
    return request.app.state.access if is_own_computer(request, services.config) else None


_AccessIfOwn = Annotated[Access | None, Depends(_access_if_own)]


async def own_access(access: _AccessIfOwn) -> Access:
    if not access:
        raise RefusedError("not_own_computer", "That can be done only at the server's computer.")
    return access


@router.get("/access")
async def show_access(access: _AccessIfOwn) -> dict[str, Any] | None:
    """Every page asks, so others are told `null` rather than refused."""
    return access.as_json() if access else None


@router.post("/access")
async def choose_access(
    choice: Checked[Choice], request: Request, access: Annotated[Access, Depends(own_access)]
) -> dict[str, Any]:
    await access.choose(choice.reach, request.url.port or DEFAULT_PORT)
    return access.as_json()


@router.post("/quit", dependencies=[Depends(own_access)])
async def quit_server(services: WithServices) -> None:
    services.is_quitting = True


@router.get("/invitations/{code}")
async def invitation(code: str, request: Request, services: WithServices) -> dict[str, Any]:
    return link_to(f"/t/{await known_code(services, request, code)}", request, services.config)
