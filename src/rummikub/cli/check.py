"""`rummikub check`: is this turn legal?"""

import json
from typing import TypedDict

import click

from rummikub.cli.common.batch import case_from_flags, run_batch
from rummikub.cli.common.options import (
    batch_option,
    json_option,
    opening_option,
    position_option,
    rack_option,
    rule_option,
    table_option,
)
from rummikub.core.errors import RummikubError
from rummikub.core.notation import parse_table
from rummikub.core.position import Position
from rummikub.core.referee import judge
from rummikub.core.rules import parse_options
from rummikub.core.tiles import Table


class VerdictJson(TypedDict):
    legal: bool
    reason: str | None
    message: str


@click.command
@position_option
@rack_option
@table_option
@click.option("--after", help="The table as the turn ends.")
@opening_option
@batch_option
@rule_option
@json_option
def check(
    position: str | None,
    rack: str | None,
    table: str,
    after: str | None,
    opening: bool,
    batch: str | None,
    rule: tuple[str, ...],
    as_json: bool,
) -> None:
    """Say whether a turn is legal, and if not, why."""
    rules = parse_options(rule)
    if batch is not None:
        if table or any(flag is not None for flag in (position, rack, after)):
            raise RummikubError("Give --batch, or --rack, --table and --after, but not both.")
        run_batch(
            batch, rules, lambda case: _verdict(case.position(opening=opening), case.table("after"))
        )
        return
    if after is None or (rack is None and position is None):
        raise RummikubError("Give --rack and --after (and --table, if it has sets), or --batch.")
    given = case_from_flags(position, rack, table, rules).position(opening=opening)
    verdict = _verdict(given, parse_table(after))
    if as_json:
        print(json.dumps(verdict))
    elif verdict["legal"]:
        print(verdict["message"])
    else:
        print(f"Not legal ({verdict['reason']}). {verdict['message']}")


def _verdict(position: Position, after: Table) -> VerdictJson:
    rack, table, rules = position.rack, position.table, position.rules
    refusal = judge(rack, table, after, opened=position.opened, rules=rules)
    if refusal:
        return {"legal": False, "reason": refusal.reason, "message": refusal.message}
    return {"legal": True, "reason": None, "message": "The turn is legal."}
