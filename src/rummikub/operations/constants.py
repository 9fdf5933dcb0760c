"""The limits and choices that the client needs. Each name that is annotated here is exported."""

from collections.abc import Mapping, Sequence
from typing import TypedDict, get_args

from rummikub import bots
from rummikub.coach import rating, sheet
from rummikub.coach.review import patterns, report
from rummikub.core import fields, record, rules, tiles
from rummikub.operations import app_only, relay
from rummikub.people import preferences
from rummikub.people.circles import ledger
from rummikub.people.events import terms, views
from rummikub.scan import found
from rummikub.tables import limits, messages, names, registry, settings


class Box(TypedDict):
    copies: int
    jokers: int


def _usual_box(players: int) -> Box:
    copies, jokers = rules.box_size(rules.DEFAULT_RULES, players)
    return {"copies": copies, "jokers": jokers}


RULEBOOK: rules.RulesJson = rules.rules_as_json(rules.DEFAULT_RULES)
RULE_OPTIONS: Mapping[str, rules.OptionJson] = rules.describe_options()
USUAL_BOX: Mapping[int, Box] = {players: _usual_box(players) for players in rules.PLAYERS}
NUMBERED_TILES: int = len(tiles.NUMBERED)
MIN_SEATS: int = rules.PLAYERS[0]
MAX_SEATS: int = rules.PLAYERS[-1]
MAX_ROUNDS: int = fields.MAX_ROUNDS
DAYS_PER_TURN: Sequence[settings.Days] = settings.DAYS_PER_TURN
PACES: Sequence[settings.Pace] = get_args(settings.Pace)
REACTIONS: Sequence[messages.Reaction] = get_args(messages.Reaction)

LADDER: Mapping[str, str] = bots.LADDER_NAMES
OFFERED_LEVELS: Sequence[str] = bots.OFFERED_LEVELS
FIRST_LEVEL: str = rating.FIRST_LEVEL
SUITED: str = settings.SUITED
ROUNDS_UNDER_WAY: int = rating.ROUNDS_UNDER_WAY
PUZZLE_PATTERNS: Sequence[str] = patterns.PUZZLE_PATTERNS
MAX_VERDICTS_AT_ONCE: int = report.MAX_VERDICTS_AT_ONCE

MIN_EVENT_PLAYERS: int = terms.MIN_PLAYERS
MAX_EVENT_PLAYERS: int = terms.MAX_PLAYERS
MAX_EVENT_NAME_LENGTH: int = terms.MAX_TITLE_LENGTH
EVENT_RANGES: Mapping[str, tuple[int, int]] = terms.RANGES
EVENT_TERMS: views.TermsJson = views.terms_as_json(terms.Terms())

CODE_LETTERS: str = registry.CODE_LETTERS
CODE_LENGTH: int = registry.CODE_LENGTH
EVENING_ENDS_SECONDS: float = ledger.EVENING_ENDS_AT.total_seconds()
RELAY_VERSION: int = relay.VERSION
DEVICE: str = app_only.DEVICE
MAX_NAME_LENGTH: int = names.MAX_NAME_LENGTH
MAX_MESSAGE_BYTES: int = limits.MESSAGE_BYTES
MAX_TILES: int = fields.MAX_TILES
MAX_PHOTO_PIXELS: int = found.MAX_PHOTO_PIXELS
PHOTO_SIDE: int = found.PHOTO_SIDE
MAX_RACK_TEXT: int = sheet.MAX_RACK_TEXT
MAX_RECORD_BYTES: int = record.MAX_RECORD_BYTES
MAX_PREFERENCES_LENGTH: int = preferences.MAX_PREFERENCES_LENGTH
