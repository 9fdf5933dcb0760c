"""`--batch`: JSON Lines in, and one line out for each."""

import json
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from rummikub.cli.common.exit_codes import UNUSABLE_INPUT
from rummikub.cli.common.files import lines_of, open_input
from rummikub.core.errors import RummikubError
from rummikub.core.notation import as_table, parse_tiles
from rummikub.core.position import Position, parse_position
from rummikub.core.rules import Rules, with_options
from rummikub.core.tiles import Table, Tiles

MAX_LINE_LENGTH = 100_000


@dataclass(frozen=True)
class Case:
    """One line of a batch. Each reader names the key when its value will not do."""

    fields: Mapping[str, object]
    default_rules: Rules

    @property
    def rules(self) -> Rules:
        options = self.fields.get("rules")
        if not isinstance(options, dict | None):
            raise RummikubError("'rules' must be an object, such as {\"jokers\": 4}.")
        return with_options(self.default_rules, options or {})

    def position(self, *, opening: bool) -> Position:
        """`opening` and the default rules supply whatever a position's text leaves out."""
        if "rack" in self.fields or "position" not in self.fields:
            rack, table = self.tiles("rack"), self.table("table")
            return Position(rack, table, opened=self._opened(not opening), rules=self.rules)
        if self.fields.get("table"):
            raise RummikubError("Give either a 'position' or a 'rack' and 'table', not both.")
        if not isinstance(text := self.fields["position"], str):
            raise RummikubError("'position' must be text.")
        return parse_position(text, opened=self._opened(not opening), rules=self.rules)

    def _opened(self, default: bool) -> bool:
        opened = self.fields.get("opened", default)
        if not isinstance(opened, bool):
            raise RummikubError("'opened' must be true or false.")
        return opened

    def tiles(self, key: str) -> Tiles:
        text = self._text(key)
        return parse_tiles(text if isinstance(text, str) else " ".join(text))

    def table(self, key: str) -> Table:
        return as_table(self._text(key))

    def _text(self, key: str) -> str | list[str]:
        if key not in self.fields:
            raise RummikubError(f"The key {key!r} is missing.")
        value = self.fields[key]
        if isinstance(value, str | list) and all(isinstance(item, str) for item in value):
            return value
        raise RummikubError(f"{key!r} must be text or a list of text.")


def case_from_flags(position: str | None, rack: str | None, table: str, rules: Rules) -> Case:
    if position is None and rack is None:
        raise RummikubError("Give --rack (and --table, if it has sets), --position or --batch.")
    if position is None:
        return Case({"rack": rack, "table": table}, rules)
    if rack is not None or table:
        raise RummikubError("Give either a --position or a --rack and --table, not both.")
    return Case({"position": position}, rules)


def run_batch(name: str, rules: Rules, answer: Callable[[Case], Mapping[str, object]]) -> None:
    """Print `answer` for each line. A bad line yields an error, and the rest still run."""
    failed = False
    with open_input(name) as file:
        for number, line in enumerate(lines_of(file, MAX_LINE_LENGTH), 1):
            if not line.strip() and len(line) <= MAX_LINE_LENGTH:
                continue
            try:
                result = answer(Case(_fields(line), rules))
            except RummikubError as error:
                result = {"error": f"Line {number}: {error}"}
                print(f"rummikub: {result['error']}", file=sys.stderr)
                failed = True
            print(json.dumps(result), flush=True)
    if failed:
        sys.exit(UNUSABLE_INPUT)


def _fields(line: str) -> Mapping[str, object]:
    if len(line) > MAX_LINE_LENGTH:
        raise RummikubError(f"The line is longer than {MAX_LINE_LENGTH:,} characters.")
    try:
        fields = json.loads(line)
    except json.JSONDecodeError as error:
        raise RummikubError(f"This is not JSON: {error.msg} (column {error.colno}).") from error
    except (ValueError, RecursionError) as error:
        raise RummikubError("The JSON is nested too deeply, or has too long a number.") from error
    if not isinstance(fields, dict):
        raise RummikubError("Each line must be a JSON object.")
    return fields
