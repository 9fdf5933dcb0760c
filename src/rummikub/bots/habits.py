"""How each seat has played so far, as everyone has seen."""

from dataclasses import dataclass

from rummikub.core.game import View


@dataclass
class TurnCounts:
    """A count of one seat's turns since its opening."""

    plays: int = 0
    draws: int = 0
    late_plays: int = 0
    """Plays made when the pool was empty."""
    passes: int = 0
    tiles_laid: int = 0
    since_last_play: int = 0
    """Turns since their last play or, before they have opened, since the deal."""

    @property
    def feeds_table(self) -> bool:
        """Whether they play as they go, rather than hold tiles back."""
        return 4 * self.plays > self.draws


def turn_counts(view: View) -> list[TurnCounts]:
    counts = [TurnCounts() for _ in range(view.players)]
    pool_size = view.pool_size + sum(turn.drawn for turn in view.history)
    opened = set(view.start.opened)
    for turn in view.history:
        seen, has_played = counts[turn.seat], bool(turn.played)
        if turn.seat in opened:
            seen.tiles_laid += len(turn.played)
            if pool_size:
                seen.plays += has_played
                seen.draws += not has_played
            else:
                seen.late_plays += has_played
                seen.passes += not has_played
        elif has_played:
            opened.add(turn.seat)
        seen.since_last_play = 0 if has_played else seen.since_last_play + 1
        pool_size -= turn.drawn
    return counts
