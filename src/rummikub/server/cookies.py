"""A device is known by a secret cookie."""

import re

from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from rummikub.tables.errors import RefusedError
from rummikub.tables.tokens import hashed, new_secret

COOKIE = "rummikub_device"
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow
_TOKEN = re.compile("[A-Za-z0-9_-]{32,64}")

# In the order to look for them, since each browser also names those that it descends from.
_BROWSERS = {
    "Edg": "Edge",
    "SamsungBrowser": "Samsung Internet",
    "Firefox|FxiOS": "Firefox",
    "Chrome|CriOS": "Chrome",
    "Safari": "Safari",
}
_SYSTEMS = {name: name for name in ("iPhone", "iPad", "Android", "Windows", "Mac", "Linux")}


def device_if_any(connection: HTTPConnection) -> str | None:
    token = _token(connection)
    return token and hashed(token)


def device_of(connection: HTTPConnection) -> str:
    if device := device_if_any(connection):
        return device
    raise RefusedError("forbidden", f"The {COOKIE} cookie is missing. Allow cookies and reload.")


def label_of(request: HTTPConnection) -> str:
    """Enough for its owner to tell it from their others: "Safari, iPhone"."""
    agent = request.headers.get("user-agent", "")
    found = (
        next((name for sign, name in names.items() if re.search(sign, agent)), None)
        for names in (_BROWSERS, _SYSTEMS)
    )
    return ", ".join(filter(None, found))


def renew_cookie(request: Request, response: Response) -> None:
    response.set_cookie(
        COOKIE,
        _token(request) or new_secret(),
        max_age=_COOKIE_SECONDS,
        httponly=True,
        samesite="lax",
        secure=request.url.scheme == "https",
    )


def _token(connection: HTTPConnection) -> str | None:
    token = connection.cookies.get(COOKIE, "")
    return token if _TOKEN.fullmatch(token) else None
