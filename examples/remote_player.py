"""A bot plays at anyone's table as it is. Give the table's link:

rummikub join http://127.0.0.1:8613/t/KTRMBX examples.remote_player:Remote
"""

import sys

from rummikub import Move, Play, View, solve


class Remote:
    """Plays as many tiles as possible. Your own strategy goes here."""

    def choose(self, view: View) -> Move:
        play = solve(view.rack, view.table, opened=view.has_opened, rules=view.rules)
        return Play(play.table) if play else view.draw_or_pass()


if __name__ == "__main__":  # `python examples/remote_player.py LINK` plays one match
    from rummikub.cli.main import main

    sys.argv[1:] = ["join", *sys.argv[1:], "remote_player:Remote", "--matches", "1"]
    main()
