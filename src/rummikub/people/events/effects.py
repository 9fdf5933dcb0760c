"""What a change to an event asks of its host, to be done in the same transaction."""

from dataclasses import dataclass, field, replace

from rummikub.people.events.event import Event, EventTable, Place


@dataclass(slots=True)
class Effects:
    to_book: list[Place] = field(default_factory=list)
    """Games whose scores or players are now other than the histories and the ledger have them."""
    must_deal: bool = False
    """The last round's online tables."""
    to_stop: list[str] = field(default_factory=list)
    """Online tables, by their codes."""
    to_reseat: list[tuple[EventTable, int]] = field(default_factory=list)
    """An online table in play, and an entrant there whose device or name has changed."""
    is_deleted: bool = False


def after_change_of_device(event: Event, entrant: int) -> Effects:
    played = [place for place, result in event.results() if entrant in result.players]
    return replace(after_change_of_name(event, entrant), to_book=played)


def after_change_of_name(event: Event, entrant: int) -> Effects:
    table = table_in_play(event, entrant)
    return Effects(to_reseat=[(table, entrant)] if table else [])


def table_in_play(event: Event, entrant: int) -> EventTable | None:
    table = event.rounds[-1].table_of(entrant) if event.rounds else None
    return table if table and table.games_left else None
