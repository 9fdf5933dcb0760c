"""Bots such as users write, faults and all."""

import os
import pickle
import random
import threading
from pathlib import Path

from rummikub import Play, Timeout, make_bot


class Drawer:
    def choose(self, view):
        return view.draw_or_pass()


class Seeded:
    def __init__(self, seed):
        self.choose = make_bot("easy", seed=seed).choose


class Whimsical:
    def choose(self, view):
        print("Let me think...")
        return make_bot("medium").choose(view) if random.random() < 0.5 else view.draw_or_pass()


class Cheat:
    def choose(self, view):
        return Play([*view.table, view.rack[:2]])


class Staller:
    def choose(self, view):
        return Timeout(())


class Mute:
    def choose(self, view):
        pass


class Buggy:
    def choose(self, view):
        return 1 / 0


class Fatal:
    def choose(self, view):
        os._exit(1)


class Stuck:
    """Never answers, in about one deal of ten."""

    def choose(self, view):
        if not view.history and sum(view.rack) % 10 == 0:
            threading.Event().wait()
        return view.draw_or_pass()


class Asleep:
    def choose(self, view):
        threading.Event().wait()


class Quitter:
    def choose(self, view):
        raise SystemExit


class Counter:
    """Raises unless it has been asked for each of its turns in this game, and for no other."""

    def __init__(self):
        self.turns = 0

    def choose(self, view):
        assert self.turns == sum(turn.seat == view.seat for turn in view.history)
        self.turns += 1
        return make_bot("greedy").choose(view)


class Diarist(Counter):
    """Writes down each view that it is given."""

    def choose(self, view):
        with Path(os.environ["DIARY"]).open("ab") as diary:
            pickle.dump(view, diary)
        return super().choose(view)


class Idle:
    pass
