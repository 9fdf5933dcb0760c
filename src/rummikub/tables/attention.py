"""Who is not attending to the game: away when it resumed, idle on their turn, or barely back."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from rummikub.tables.runtime import Runtime, Timer
from rummikub.tables.scene import Scene
from rummikub.tables.state import TableState


class Attention:
    """`on_return` is given a covered player who has been back for long enough to be believed."""

    def __init__(
        self,
        runtime: Runtime,
        state: TableState,
        on_idle: Callable[[], None],
        on_return: Callable[[str], None],
    ) -> None:
        self._runtime = runtime
        self._on_idle = on_idle
        self._on_return = on_return
        self._was_stopped = bool(state.game_in_play)
        self._awaited: set[str] = set()
        self._returning: dict[str, Timer] = {}
        self._idling: Timer | None = None
        self._is_idle = False

    def applied_to(self, scene: Scene) -> Scene:
        state, mover = scene.state, scene.state.mover
        if not (mover and mover.player):
            return scene
        if state.turn_began is not None:
            waited = self._runtime.time.date() - state.turn_began
            is_unlimited = state.settings.days_per_turn == "unlimited"
            is_idle = is_unlimited and waited >= self._runtime.waits.idle_for_days
            return replace(scene, is_mover_idle=is_idle)
        is_awaited = mover.player in self._awaited and not mover.covered
        if is_awaited or self._is_idle:
            return replace(scene, awaits_return=is_awaited, is_mover_idle=self._is_idle)
        return scene

    def follow(self, scene: Scene) -> None:
        state, time, waits = scene.state, self._runtime.time, self._runtime.waits
        if self._was_stopped:
            self._awaited = state.players
        self._awaited -= scene.present
        self._was_stopped = bool(scene.pause)

        is_untimed = not (state.settings.rules.turn_seconds or state.settings.days_per_turn)
        is_awaited = scene.is_running and not scene.computer_to_move
        if not (is_untimed and is_awaited and len(state.players) > 1):
            self.note_activity()
        elif not self._idling:
            self._idling = time.call_later(waits.idle_player, self._give_up_on_mover)

        back = {s.player for s in state.seats if s.player and s.covered and not scene.is_covered(s)}
        for player in self._returning.keys() - back:
            self._returning.pop(player).cancel()
        for player in back - self._returning.keys():
            on_return = partial(self._on_return, player)
            self._returning[player] = time.call_later(waits.steady_line, on_return)

    def go_on(self) -> None:
        """The others will wait no longer."""
        self._awaited = set()

    def note_activity(self) -> None:
        """The mover's idleness is timed afresh, from the next `follow`."""
        if self._idling:
            self._idling.cancel()
        self._idling, self._is_idle = None, False

    def stop(self) -> None:
        self.note_activity()
        for timer in self._returning.values():
            timer.cancel()

    def _give_up_on_mover(self) -> None:
        self._is_idle = True
        self._on_idle()
