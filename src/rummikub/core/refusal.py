"""Why a move is refused: a code for programs and a sentence for players."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import TypedDict

from rummikub.core.advice import Advice, ProposedTurn, advice_on_set, advice_on_turn
from rummikub.core.errors import RummikubError
from rummikub.core.notation import format_tiles, parse_tiles
from rummikub.core.rules import DEFAULT_RULES, Rules
from rummikub.core.sets import Flaw
from rummikub.core.tiles import Tiles, in_words


class Reason(StrEnum):
    """A play is judged in this order. The last three are about the moment, not the table."""

    TABLE_TILE_TAKEN = "table_tile_taken"
    TILE_NOT_ON_RACK = "tile_not_on_rack"
    INVALID_SET = "invalid_set"
    NOTHING_PLAYED = "nothing_played"
    TABLE_USED_BEFORE_OPENING = "table_used_before_opening"
    JOKER_IN_OPENING = "joker_in_opening"
    OPENING_TOO_LOW = "opening_too_low"
    JOKER_SET_LOCKED = "joker_set_locked"
    JOKER_NEEDS_NEW_SET = "joker_needs_new_set"
    JOKER_NEEDS_RACK_TILE = "joker_needs_rack_tile"
    JOKER_NOT_REPLACED = "joker_not_replaced"
    POOL_EMPTY = "pool_empty"
    POOL_NOT_EMPTY = "pool_not_empty"
    GAME_OVER = "game_over"


_SENTENCES = {
    Reason.TABLE_TILE_TAKEN: "Tiles on the table must stay there. Put back the {names}.",
    Reason.TILE_NOT_ON_RACK: "You can play only your own tiles, and your rack lacks the {names}.",
    Reason.NOTHING_PLAYED: "Play at least one tile from your rack, or {otherwise}.",
    Reason.TABLE_USED_BEFORE_OPENING: "Open with your own tiles before you use the table.",
    Reason.JOKER_IN_OPENING: "House rule: an opening has no joker. Take the joker back.",
    Reason.OPENING_TOO_LOW: "Your opening is worth {points}; it needs {needed}.",
    Reason.JOKER_SET_LOCKED: (
        "House rule: a set with a joker may only be added to. "
        "Put {tiles} back together, or play the joker's tile from your rack."
    ),
    Reason.JOKER_NEEDS_NEW_SET: (
        "You can't hang a retrieved joker on a set that was already there. Play it in a new set."
    ),
    Reason.JOKER_NEEDS_RACK_TILE: (
        "House rule: a retrieved joker must be played with {rack_tiles} from your rack. "
        "Add to its new set."
    ),
    Reason.JOKER_NOT_REPLACED: (
        "House rule: only a tile from your rack frees a joker. "
        "Play the joker's tile for {tiles}, or put the joker back."
    ),
    Reason.POOL_EMPTY: "The pool is empty. Play or pass.",
    Reason.POOL_NOT_EMPTY: "You can pass only when the pool is empty. Play or draw.",
    Reason.GAME_OVER: "The game is over.",
}

_HOUSE_OPENING = "Your opening is worth {points}; a house rule asks for {needed}."

_JOKER_MOVES = {
    "after": "Put the joker after the {after}.",
    "before": "Put the joker before the {before}.",
    "best": "Move the jokers, and it can be worth {best}.",
}

_WHAT_OPENS = {
    "opening_turn": "House rule: only whole sets of your own tiles count.",
    "opening_jokers": "House rule: sets with a joker do not count.",
}

_FLAWS = {
    Flaw.MIXED: "a run has one colour and a group one number",
    Flaw.REPEATED_COLOUR: "take out one {named}, as a group has each colour only once",
    Flaw.REPEATED_NUMBER: "take out one {named}, as a run has each number only once",
    Flaw.TOO_SHORT: "a set needs at least 3 tiles",
    Flaw.TOO_LONG: "a group has at most 4 tiles and a run at most 13",
    Flaw.GAP: "the run is missing {named}",
    Flaw.TOO_MANY_JOKERS: "take out {named}, as a house rule limits the jokers in a set",
    "odd_colour": "take out {named}, as a run has one colour",
    "odd_number": "take out {named}, as a group has one number",
    "too_far": "{named} is too far off, as a run's numbers follow one another",
    "past_13": "a run ends at 13, and 1 never follows it",
    "past_high_1": "by the house rule a 1 may follow 13, but the run ends there",
    "two_sets": "it is two, so split off {named}",
}

_ADVICE = {
    **{code: f"{{tiles}} is not a set: {flaw}." for code, flaw in _FLAWS.items()},
    "freed_joker": "A freed joker must be played in this turn, in a new set.",
    "put_back": "Put {named} back in {tiles}.",
    "take_back": "Take back {named}.",
    "restore": "Put {named} back as it was.",
}

_WHY = {
    "open_first": _SENTENCES[Reason.TABLE_USED_BEFORE_OPENING],
    "next_turn": "Open now, and use the table from your next turn.",
}


@dataclass(frozen=True, slots=True)
class Refusal:
    """`sets` are the places of the sets at fault in the table offered.

    `details` lets a page word the refusal in any language. Where they apply, it has `tiles`
    (notation), `flaw`, `points`, `needed` and `rule` (the house rule by which an opening was
    counted). If moving a joker would make an opening high enough, `after` or `before` is the number
    to put it beside. If that takes several jokers, `best` is what it could be worth.

    `message` names the thing to mend first, which may lie behind `reason`: a set that is too short
    because a tile was taken from it before opening, say.
    """

    reason: Reason
    sets: tuple[int, ...] = ()
    details: Mapping[str, str | int] = field(default_factory=dict)
    _proposed: ProposedTurn | None = field(default=None, compare=False, repr=False)
    _otherwise: str = field(default="draw", compare=False, repr=False)

    @property
    def message(self) -> str:
        if advice := _advice_in(self):
            return _worded(advice[0])
        tiles = parse_tiles(str(self.details.get("tiles", "")))
        if self.reason is Reason.INVALID_SET:
            return explain_flaw(tiles, DEFAULT_RULES)
        if self.reason is Reason.OPENING_TOO_LOW:
            return _explain_low_opening(self.details, self._otherwise)
        words = {
            "names": tiles and in_words(tiles),
            "otherwise": self._otherwise,
            "rack_tiles": "two tiles" if self.details.get("needed") == 2 else "a tile",
        }
        return _SENTENCES[self.reason].format(**words, **self.details)


class IllegalMoveError(RummikubError):
    """A move that the rules refuse. The game is as it was."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
        self.reason = refusal.reason
        self.sets = refusal.sets

    def __str__(self) -> str:
        return self.refusal.message


class AdviceJson(TypedDict):
    code: str
    sets: Sequence[int]
    why: str | None
    tiles: str
    named: str


class RefusalJson(TypedDict):
    reason: str
    message: str
    sets: Sequence[int]
    details: Mapping[str, str | int]
    advice: list[AdviceJson]
    """The most pressing first. There is none if the reason says it all."""


def refusal_as_json(refusal: Refusal) -> RefusalJson:
    return {
        "reason": refusal.reason,
        "message": refusal.message,
        "sets": refusal.sets,
        "details": refusal.details,
        "advice": [advice_as_json(advice) for advice in _advice_in(refusal)],
    }


def advice_as_json(advice: Advice) -> AdviceJson:
    return {
        "code": advice.code,
        "sets": advice.sets,
        "why": advice.why,
        "tiles": format_tiles(advice.tiles),
        "named": format_tiles(advice.named),
    }


def for_pool(refusal: Refusal | None, pool_size: int) -> Refusal | None:
    """The refusal, worded to suggest a pass instead of a draw if the pool is empty."""
    return replace(refusal, _otherwise="pass") if refusal and not pool_size else refusal


def explain_flaw(tiles: Tiles, rules: Rules) -> str:
    """A sentence on why these tiles are not a set."""
    return _worded(advice_on_set(tiles, rules))


def _explain_low_opening(details: Mapping[str, str | int], otherwise: str) -> str:
    is_usual = details["needed"] == DEFAULT_RULES.opening_points
    sentences = [_SENTENCES[Reason.OPENING_TOO_LOW] if is_usual else _HOUSE_OPENING]
    if "rule" in details:
        sentences.append(_WHAT_OPENS[str(details["rule"])])
    joker_moves = [sentence for name, sentence in _JOKER_MOVES.items() if name in details]
    sentences += joker_moves or [f"Lay more from your rack, or {otherwise}."]
    return " ".join(sentences).format(**details)


def _advice_in(refusal: Refusal) -> list[Advice]:
    return advice_on_turn(refusal._proposed) if refusal._proposed else []


def _worded(advice: Advice) -> str:
    tiles, named = format_tiles(advice.tiles), format_tiles(advice.named)
    sentence = _ADVICE[advice.code].format(tiles=tiles, named=named)
    return f"{sentence} {_WHY[advice.why]}" if advice.why else sentence
