"""What the page shows of a game while Python is starting."""

import json
from dataclasses import replace

import pytest

from rummikub.device.preview import preview_of
from rummikub.operations.app_only import DEVICE
from rummikub.tables.messages import NewTable
from rummikub.tables.seats import Seat
from rummikub.tables.waiting_room import new_table
from tests.support.deals import OPENING, Dealer
from tests.support.device import Storage


class PreviewStorage(Storage):
    async def write(self, writes):
        self.preview = json.loads(writes)[0].get("preview")
        return await super().write(writes)


@pytest.mark.parametrize(
    "act",
    [
        lambda tab: None,
        lambda tab: tab.act("draft", table=["k10 b10"]),
        lambda tab: tab.act("play", table=[OPENING]),
        lambda tab: (tab.act("draw"), tab.wait(30)),
        lambda tab: tab.send("pause"),
    ],
    ids=["dealt", "half a turn", "a computer's turn", "mid-turn", "paused"],
)
def test_it_is_the_first_message_of_a_new_worker_with_the_clock_stopped(new_tab, act):
    tab = new_tab(PreviewStorage()).deal_and_sit(OPENING, rules={"turn_seconds": 60})
    act(tab)
    first = new_tab(tab.storage).sit(tab.code).received[0]
    first["game"]["clock_running"] = False
    assert tab.storage.preview == first


def test_there_is_none_of_a_waiting_room_or_of_a_game_with_someone_elsewhere():
    room = new_table("BCDFGH", DEVICE, NewTable("Ann"), Dealer())
    game = replace(room, seats=(*room.seats, Seat("Ben", "elsewhere"))).with_new_game(Dealer())
    assert (preview_of(room, DEVICE), preview_of(game, DEVICE)) == (None, None)
