"""In duplicate play, nobody may see a deal while any table has yet to finish it."""

from rummikub.people.events.event import EventTable, Round


def is_deal_in_use(played: Round, table: EventTable, game: int) -> bool:
    return any(game > len(one.games) - one.games_left for one in _with_same_deals(played, table))


def can_be_watched(played: Round, table: EventTable) -> bool:
    """A watcher stays from game to game, so the others must have finished them all."""
    return not any(one.games_left for one in _with_same_deals(played, table) if one is not table)


def _with_same_deals(played: Round, table: EventTable) -> list[EventTable]:
    return [one for one in played.tables if played.seed and len(one.seats) == len(table.seats)]
