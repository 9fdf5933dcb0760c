import asyncio
import json

from rummikub.server.tables import hall, presence
from rummikub.server.tables.client import Client


def test_a_second_tab_has_the_seat_and_its_half_made_turn(game, device):
    code, ann, _ = game("r1 r2")
    ann.act("draft", table=["r1 r2"])
    ann.wait_for("verdict")
    tab = device(ann.token).enter(code)
    assert (tab.state["you"], tab.state["game"]["draft"]) == (ann.state["you"], ["r1 r2"])


def test_a_key_moves_a_seat_to_another_device_once(game, device):
    code, ann, ben = game()
    rack = ben.state["you"]["rack"]
    ann.send("seat_key", seat=1)
    assert ann.refusal() == "not_your_seat"
    ben.send("seat_key", seat=1)
    key = ben.wait_for("seat_key")["key"]
    phone = device().enter(code)
    phone.send("claim", key=key)
    assert phone.catch_up()["you"]["rack"] == rack
    assert ben.catch_up()["you"] == {"seats": [], "seat": None, "rack": ""}
    ben.send("claim", key=key)
    assert ben.refusal() == "bad_key"


def test_a_computer_covers_for_an_absent_player_until_they_return(game):
    code, ann, ben = game()
    ann.send("cover", seat=1)
    assert ann.refusal() == "player_present"
    ben.leave()
    ann.wait_until(lambda s: not s["seats"][1]["present"])
    ann.send("cover", seat=1), ann.act("draw")
    assert ann.after_turn(2)["turn"] == 0
    assert not ben.enter(code).state["seats"][1]["covered"]
    ann.catch_up(), ann.act("draw"), ben.after_turn(3), ben.act("draw")
    assert ann.after_turn(4)["log"][-1]["action"] == "draw"


def test_another_player_is_host_while_the_host_is_away(game, monkeypatch):
    monkeypatch.setattr(presence, "HOST_GRACE_SECONDS", 0)
    code, ann, ben = game()
    ann.leave()
    ben.wait_until(lambda s: s["host"] == 1)
    ben.send("pause")
    ben.wait_until(lambda s: s["paused"])
    assert ann.enter(code).state["host"] == 0


def test_the_clock_stops_when_only_watchers_are_left(game, device):
    code, ann, ben = game()
    watcher = device().enter(code)
    ann.leave(), ben.leave()
    deserted = watcher.wait_until(lambda s: not any(seat["present"] for seat in s["seats"]))
    assert device().enter(code).state["game"]["seconds_left"] == deserted["game"]["seconds_left"]


def test_a_deserted_table_leaves_memory_and_comes_back_whole(server, game, monkeypatch):
    monkeypatch.setattr(hall, "LINGER_SECONDS", 0)
    code, ann, ben = game("r1 r2")
    ann.act("draft", table=["r1 r2"])
    ann.wait_for("verdict")
    ann.leave(), ben.leave()

    async def put_away():
        while server.services.hall.live:  # noqa: ASYNC110 (the hall has no event to wait on)
            await asyncio.sleep(0.01)

    server.call(put_away())
    assert ann.enter(code).state["game"]["draft"] == ["r1 r2"]


def test_a_client_that_never_reads_delays_nobody_and_catches_up_later(server, game):
    code, ann, ben = game()
    # A real socket would take megabytes before it blocked, so this one is simply never written to.
    stuck = Client("a watcher")
    server.call(server.services.hall.live[code].enter(stuck, most_watchers=1))
    for turn in range(70):
        mover = (ann, ben)[turn % 2]
        mover.after_turn(turn), mover.act("draw")
    ann.after_turn(70)

    async def read_at_last():
        heard = asyncio.Queue()
        writer = asyncio.create_task(stuck.deliver(heard.put))
        texts = [await heard.get(), *(heard.get_nowait() for _ in range(heard.qsize()))]
        writer.cancel()
        return [json.loads(text)["game"]["turns"] for text in texts]

    turns = server.call(read_at_last())
    assert turns[-1] == 70
    assert 0 not in turns, "old states are dropped, not kept without bound"
