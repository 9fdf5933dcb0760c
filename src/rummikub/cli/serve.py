"""`rummikub serve`, and `rummikub` alone, which also opens the browser."""

import os
import re
import sys
import threading
import time
import webbrowser
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from http.client import HTTPConnection, HTTPException
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

import click
import segno
from sqlalchemy import URL

from rummikub.bots.custom import is_custom
from rummikub.cli.common.bot_names import bot_seconds_option, check_bots
from rummikub.cli.common.options import database_option
from rummikub.core.errors import RummikubError
from rummikub.server.access.lan import lan_addresses
from rummikub.server.access.network import DEFAULT_PORT, LOOPBACK, listen, url_for
from rummikub.server.app import create_app
from rummikub.server.config import Config, Limits
from rummikub.server.process.event_loop import loop_name
from rummikub.server.process.logs import start_logging
from rummikub.server.process.metrics import serving_metrics
from rummikub.server.process.run import Server, stop_in_order_on_signals, tune_process
from rummikub.server.services import Services
from rummikub.server.storage.database import database_url, file_beside, is_shared, open_database
from rummikub.server.storage.faults import DatabaseInUseError

_ADDRESS_FILE = ".address"
_OTHER_COPY_SECONDS = 20


@click.command
@click.option(
    "--host",
    default=LOOPBACK,
    show_default=True,
    help="The address to listen on.",
    envvar="RUMMIKUB_HOST",
    show_envvar=True,
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help=f"By default {DEFAULT_PORT}, or the next that is free.",
    envvar="RUMMIKUB_PORT",
    show_envvar=True,
)
@database_option
@click.option(
    "--lan", is_flag=True, help="Serve the home network.", envvar="RUMMIKUB_LAN", show_envvar=True
)
@click.option(
    "--public-url",
    help="The address of a proxy in front.",
    envvar="RUMMIKUB_PUBLIC_URL",
    show_envvar=True,
)
@click.option(
    "--contact",
    help="An e-mail address at which push services can reach you.",
    envvar="RUMMIKUB_CONTACT",
    show_envvar=True,
)
@click.option(
    "--metrics-port",
    type=click.IntRange(1, 65535),
    help="Serve Prometheus metrics on this port.",
    envvar="RUMMIKUB_METRICS_PORT",
    show_envvar=True,
)
@click.option(
    "--find-a-game",
    is_flag=True,
    help="Seat strangers together when they ask for a game.",
    envvar="RUMMIKUB_FIND_A_GAME",
    show_envvar=True,
)
@click.option(
    "--bot",
    "bots",
    metavar="MODULE:CLASS",
    multiple=True,
    help="Offer your own bot as a level. May be repeated.",
)
@bot_seconds_option
def serve(
    host: str,
    port: int | None,
    db: str | None,
    lan: bool,
    public_url: str | None,
    contact: str | None,
    metrics_port: int | None,
    find_a_game: bool,
    bots: tuple[str, ...],
    bot_seconds: int,
) -> None:
    """Serve the game."""
    config = Config(
        public_url=_checked(public_url),
        contact=_as_mailto(contact),
        find_a_game=find_a_game,
        bots=bots,
        bot_seconds=bot_seconds,
    )
    check_bots(bots)
    for bot in bots:
        if not is_custom(bot):
            raise RummikubError(f"--bot takes a bot of your own, as module:Class, not {bot!r}.")
    _serve(database_url(db), config, "0.0.0.0" if lan else host, port, metrics_port)


def open_in_browser() -> None:
    """Open the game that is running, or start one."""
    database = database_url(os.environ.get("RUMMIKUB_DB"))
    address_file = file_beside(database, _ADDRESS_FILE)
    deadline = time.monotonic() + _OTHER_COPY_SECONDS
    while True:
        try:
            return _serve(database, Config(), browse=True)
        except DatabaseInUseError:
            if not address_file or time.monotonic() > deadline:
                raise
            if url := _running_at(address_file):
                print(f"Rummikub is already running at {url}", flush=True)
                return _browse(url)
        time.sleep(0.2)  # the other copy is still starting, or is quitting


def _serve(
    database: URL,
    config: Config,
    host: str = LOOPBACK,
    port: int | None = None,
    metrics_port: int | None = None,
    *,
    browse: bool = False,
) -> None:
    limits = Limits.from_environment()
    start_logging()
    stop_in_order_on_signals()
    with ExitStack() as stack:
        engine = stack.enter_context(open_database(database))
        listener = stack.enter_context(listen(host, port))
        bound_host, bound_port = listener.getsockname()[:2]
        own_url, lan_url = _urls(bound_host, bound_port)
        on_loopback = ip_address(bound_host).is_loopback
        if address_file := file_beside(database, _ADDRESS_FILE):
            address_file.write_text(own_url, encoding="utf-8")

        def on_ready() -> None:
            _greet(own_url, config.public_url or lan_url)
            if browse:
                threading.Thread(target=_browse, args=(own_url,), daemon=True).start()

        config = replace(config, lan_url=lan_url, limits=limits, listens_on_loopback=on_loopback)
        services = Services(engine, config)
        app = create_app(services)
        if metrics_port:
            stack.enter_context(serving_metrics(services.load, bound_host, metrics_port))
        tune_process()
        server = Server(app, limits, on_ready, lambda: services.is_quitting)
        server.config.loop = loop_name(for_postgresql=is_shared(database))
        with suppress(KeyboardInterrupt):
            server.run([listener])


def _checked(public_url: str | None) -> str | None:
    if not public_url:
        return None
    with suppress(ValueError):
        parts = urlsplit(public_url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.path in ("", "/"):
            return f"{parts.scheme}://{parts.netloc}"
    raise RummikubError(f"--public-url must be like https://games.example.org, not {public_url!r}.")


def _as_mailto(contact: str | None) -> str | None:
    if not contact:
        return None
    if not re.fullmatch(r"[^@\s:]+@[\w-]+(\.[\w-]+)+", address := contact.removeprefix("mailto:")):
        raise RummikubError(f"--contact must be an e-mail address, not {contact!r}.")
    return f"mailto:{address}"


def _urls(host: str, port: int) -> tuple[str, str | None]:
    """Where this machine reaches the server, and where the home network does."""
    address = ip_address(host)
    if not address.is_unspecified:
        return url_for(host, port), None if address.is_loopback else url_for(host, port)
    lan = next((one.host for one in lan_addresses()), None)
    if not lan:
        print("rummikub: this machine is on no network, so only it can play.", file=sys.stderr)
    return url_for(LOOPBACK if address.version == 4 else "::1", port), lan and url_for(lan, port)


def _greet(own_url: str, shared_url: str | None) -> None:
    print(f"Rummikub is at {own_url} (Ctrl-C stops it)")
    if shared_url:
        print(f"Others can join at {shared_url}")
        segno.make_qr(shared_url).terminal(compact=True, border=2)
    sys.stdout.flush()


def _browse(url: str) -> None:
    # With no desktop, Python would start a text browser, which cannot run the game.
    has_desktop = sys.platform != "linux" or any(
        os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    )
    if not (has_desktop and webbrowser.open(url)):
        print("No browser could be opened here. Open that address in yours.", flush=True)


def _running_at(address_file: Path) -> str | None:
    """The address of the server that holds the database, if it answers."""
    with suppress(OSError, ValueError, HTTPException):
        url = address_file.read_text(encoding="utf-8")
        with closing(HTTPConnection(urlsplit(url).netloc, timeout=2)) as connection:
            connection.request("GET", "/healthz")
            if b"rummikub" in connection.getresponse().read(100):
                return url
    return None
