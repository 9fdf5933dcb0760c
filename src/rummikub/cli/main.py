"""The entry point. Only the chosen command's module is imported, so commands start quickly."""

import io
import os
import sys
from importlib import import_module
from typing import Annotated

import typer

from rummikub.core.errors import RummikubError

COMMANDS = ("serve", "play", "solve", "arrange", "check", "score", "replay", "review", "arena")
"""Each is a function of that name, in a module of that name."""

UNUSABLE_INPUT = 2


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        _build_app(sys.argv[1:])(prog_name="rummikub")
    except RummikubError as error:
        print(f"rummikub: {error}", file=sys.stderr)
        sys.exit(UNUSABLE_INPUT)
    except BrokenPipeError:
        # The reader has gone, as with `| head`. Keep Python from complaining as it flushes.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _build_app(arguments: list[str]) -> typer.Typer:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    app.callback(invoke_without_command=True)(_root)
    if arguments[:1] in ([], ["--version"]):
        return app
    for name in arguments[:1] if arguments[0] in COMMANDS else COMMANDS:
        app.command(name)(getattr(import_module(f"rummikub.cli.{name}"), name))
    return app


def _root(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """The tile game Rummikub. With no command, opens the game in your browser."""
    if version:
        from importlib.metadata import version as version_of

        from rummikub.solver import is_compiled

        solver = "compiled" if is_compiled() else "interpreted"
        print(f"rummikub {version_of('rummikub')} (solver: {solver})")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from rummikub.cli.serve import open_in_browser

        open_in_browser()
