"""The options that several commands share."""

from typing import Annotated

import typer

from rummikub.core.rules import Rules, parse_options

RuleOption = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="NAME=VALUE", help="A house rule. May be repeated."),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Write JSON.")]
BatchOption = Annotated[
    str | None,
    typer.Option(metavar="FILE", help="Answer each line of a JSON Lines file; - for stdin."),
]
RackOption = Annotated[str | None, typer.Option(help='The rack, such as "r5 r6 j".')]
TableOption = Annotated[str, typer.Option(help='The table, such as "r1 r2 r3 / k7 b7 o7".')]
OpeningOption = Annotated[bool, typer.Option("--opening", help="The player has not opened yet.")]


def rules_from(settings: list[str] | None) -> Rules:
    return parse_options(settings or [])
