"""The entry point. Only the chosen command's module is imported, so commands start quickly."""

import gc
import io
import os
import sys
from importlib import import_module

import click

from rummikub.cli.common.exit_codes import INTERRUPTED, UNUSABLE_INPUT
from rummikub.core.errors import RummikubError

COMMANDS = (
    *("serve", "backup", "restore", "play", "solve", "arrange"),
    *("check", "scan", "score", "replay", "review", "arena", "rate", "join"),
)
"""Each is a Click command of that name, in a module of that name."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    _add_commands(sys.argv[1:])
    gc.freeze()  # What was imported stays, so no collection need look at it, not even the last.
    try:
        _root(prog_name="rummikub", standalone_mode=False)
    except click.ClickException as error:
        error.show()
        sys.exit(error.exit_code)
    except click.Abort:
        sys.exit(INTERRUPTED)
    except RummikubError as error:
        print(f"rummikub: {error}", file=sys.stderr)
        sys.exit(UNUSABLE_INPUT)
    except BrokenPipeError:
        # The reader has gone, as with `| head`. Keep Python from complaining as it flushes.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _add_commands(arguments: list[str]) -> None:
    if arguments[:1] not in ([], ["--version"]):
        for name in arguments[:1] if arguments[0] in COMMANDS else COMMANDS:
            _root.add_command(getattr(import_module(f"rummikub.cli.{name}"), name))


@click.group(invoke_without_command=True)
@click.option("--version", is_flag=True, help="Show the version.")
@click.pass_context
def _root(context: click.Context, version: bool) -> None:
    """The tile game Rummikub. With no command, opens the game in your browser."""
    if version:
        from importlib.metadata import version as version_of

        from rummikub.solver import is_compiled

        solver = "compiled" if is_compiled() else "interpreted"
        print(f"rummikub {version_of('rummikub')} (solver: {solver})")
        context.exit()
    if context.invoked_subcommand is None:
        from rummikub.cli.serve import open_in_browser

        open_in_browser()
