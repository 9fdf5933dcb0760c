"""A bot of your own. Try it: rummikub arena examples.thrifty_bot:Thrifty greedy"""

from rummikub import Move, Play, View, solve


class Thrifty:
    """Plays all it can, but keeps its jokers until they take it out or the pool is empty."""

    def choose(self, view: View) -> Move:
        play = solve(view.rack, view.table, opened=view.has_opened, rules=view.rules)
        goes_out = play and len(play.played) == len(view.rack)
        if view.has_opened and view.pool_size and not goes_out:
            numbered = [tile for tile in view.rack if not tile.is_joker]
            play = solve(numbered, view.table, rules=view.rules)
        return Play(play.table) if play else view.draw_or_pass()
