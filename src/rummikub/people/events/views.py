"""What an event's pages are shown. Anyone who has its address may see the public part."""

from typing import Literal, TypedDict, cast

from rummikub.core.rules import RulesJson, rules_as_json
from rummikub.people.events import duplicate, seating, standings
from rummikub.people.events.effects import table_in_play
from rummikub.people.events.event import Event, EventTable, GameResult, Place, Round, Status
from rummikub.people.events.listing import ListedEventJson
from rummikub.people.events.standings import HUNDREDTHS, Counted, Counts, Standing
from rummikub.people.events.terms import Order, Seating, Terms

Role = Literal["organiser", "assistant"]


class TermsJson(TypedDict):
    seating: Seating
    games: int
    order: Order
    win_bonus: int
    minutes: int | None
    is_online: bool
    is_duplicate: bool
    stand_in_seconds: int
    is_open: bool
    rules: RulesJson


class EntrantJson(TypedDict):
    name: str
    """Empty for a number that is not in use."""
    status: Status
    has_device: bool


class GameResultJson(TypedDict):
    players: list[int]
    scores: list[int]
    winners: list[int]
    stand_ins: list[int]
    at: int
    source: Literal["table", "official", "player"]
    by: str | None
    """The name of whoever entered it, if they have one in the event."""


class CountedJson(TypedDict):
    wins: float
    points: float


class EventGameJson(TypedDict):
    starter: int
    result: GameResultJson | None
    counted: list[CountedJson]
    """What the result adds to each of its players' standings."""
    objections: list[GameResultJson]
    replaced: list[GameResultJson]
    revision: int


class EventTableJson(TypedDict):
    seats: list[int]
    games: list[EventGameJson]
    code: str | None
    games_left: int
    can_be_watched: bool


class RoundJson(TypedDict):
    tables: list[EventTableJson]
    is_final: bool
    carries: bool
    began: int | None


class EventStandingJson(TypedDict):
    entrant: int
    name: str
    place: int
    games: int
    wins: int
    points: int
    """These three are plain sums, over all their games. `place` goes by the next three."""
    counted_wins: float
    counted_points: float
    best: int | None
    since_round: int
    """The first round whose games those are of."""
    finals: int


class PublicEventJson(TypedDict):
    id: str
    name: str
    created: int
    terms: TermsJson
    is_over: bool
    entrants: list[EntrantJson]
    rounds: list[RoundJson]
    standings: list[EventStandingJson]
    full_table: int
    """Except in duplicate play, a win counts its table's size over this."""


class AssistantJson(TypedDict):
    id: str
    name: str


class NameRequestJson(TypedDict):
    entrant: int
    code: str


class EventJson(PublicEventJson):
    now: float
    """The host's clock, by which a round `began`."""
    role: Role | None
    you: int | None
    your_table: str | None
    """The code of the caller's online table, while it is in play."""
    your_request: NameRequestJson | None
    circle: str | None
    assistants: list[AssistantJson]
    requests: list[NameRequestJson]
    """Only an official is given the last three."""


def terms_as_json(terms: Terms) -> TermsJson:
    return cast(TermsJson, {**vars(terms), "rules": rules_as_json(terms.game_rules)})


def public(event: Event) -> PublicEventJson:
    counted = standings.counts(event)
    rounds = _Rounds(event, counted)
    return {
        "id": event.id,
        "name": event.name,
        "created": event.created,
        "terms": terms_as_json(event.terms),
        "is_over": event.is_over,
        "entrants": [
            {"name": one.name, "status": one.status, "has_device": bool(one.player)}
            for one in event.entrants
        ],
        "rounds": [rounds.as_json(number) for number in range(1, len(event.rounds) + 1)],
        "standings": [_standing(event, row) for row in standings.standings(event, counted)],
        "full_table": standings.full_table(event),
    }


def for_player(event: Event, shown: PublicEventJson, player: str, now: float) -> EventJson:
    you, is_official = event.entrant_of(player), event.is_official(player)
    table = None if you is None else table_in_play(event, you)
    requests: dict[str, NameRequestJson] = {
        one.player: {"entrant": one.entrant, "code": one.code} for one in event.requests
    }
    return {
        **shown,
        "now": now,
        "role": "organiser" if player == event.organiser else "assistant" if is_official else None,
        "you": you,
        "your_table": table.code if table else None,
        "your_request": requests.get(player),
        "circle": event.circle if is_official else None,
        "assistants": [{"id": one.id, "name": one.name} for one in event.assistants if is_official],
        "requests": list(requests.values()) if is_official else [],
    }


def listed(event: Event) -> ListedEventJson:
    return {
        "id": event.id,
        "name": event.name,
        "created": event.created,
        "players": sum(bool(one.name) for one in event.entrants),
        "rounds": len(event.rounds),
        "is_online": event.terms.is_online,
        "is_over": event.is_over,
    }


def names_by_table(event: Event, seated: Round) -> list[list[str]]:
    return [[event.entrants[one].name for one in table.seats] for table in seated.tables]


class _Rounds:
    def __init__(self, event: Event, counted: Counts) -> None:
        self._event = event
        self._counted = counted
        self._names = {one.player: one.name for one in event.assistants}
        self._names |= {one.player: one.name for one in event.entrants if one.player}

    def as_json(self, number: int) -> RoundJson:
        played = self._event.round(number)
        tables: list[EventTableJson] = [
            {
                "seats": table.seats,
                "games": self._games(table, number, table_number),
                "code": table.code,
                "games_left": table.games_left,
                "can_be_watched": bool(table.code) and duplicate.can_be_watched(played, table),
            }
            for table_number, table in enumerate(played.tables, 1)
        ]
        return {
            "tables": tables,
            "is_final": played.is_final,
            "carries": played.carries,
            "began": played.began,
        }

    def _games(
        self, table: EventTable, round_number: int, table_number: int
    ) -> list[EventGameJson]:
        return [
            {
                "starter": seating.starter(number, table.seats),
                "result": self._result(game.result) if game.result else None,
                "counted": [
                    _counted(one)
                    for one in self._counted.get(Place(round_number, table_number, number), ())
                ],
                "objections": list(map(self._result, game.objections)),
                "replaced": list(map(self._result, game.replaced)),
                "revision": game.revision,
            }
            for number, game in enumerate(table.games, 1)
        ]

    def _result(self, result: GameResult) -> GameResultJson:
        by = result.by
        is_official = by and self._event.is_official(by)
        return {
            "players": result.players,
            "scores": result.scores,
            "winners": result.winners,
            "stand_ins": result.stand_ins,
            "at": result.at,
            "source": "official" if is_official else "player" if by else "table",
            "by": self._names.get(by or ""),
        }


def _counted(counted: Counted) -> CountedJson:
    return {"wins": counted.wins / HUNDREDTHS, "points": counted.points / HUNDREDTHS}


def _standing(event: Event, row: Standing) -> EventStandingJson:
    return {
        "entrant": row.entrant,
        "name": event.entrants[row.entrant].name,
        "place": row.place,
        "games": row.games,
        "wins": row.wins,
        "points": row.points,
        "counted_wins": row.counted_wins / HUNDREDTHS,
        "counted_points": row.counted_points / HUNDREDTHS,
        "best": row.best,
        "since_round": row.since_round,
        "finals": row.finals,
    }
