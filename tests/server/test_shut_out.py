"""Guests whose link has gone down: what the host is offered, and what their clocks do."""

from dataclasses import replace

import pytest

from rummikub.tables.settings import DAY
from tests.support.access import WIFI, access_once, choose, enter_through, open_tunnel, through
from tests.support.wire import Device

BY_WIFI, BY_TUNNEL = {"reach": "wifi", "address": WIFI}, {"reach": "anyone", "address": None}


@pytest.fixture
def owner(device):
    return device()


def to_reopen(owner):
    return owner.read("/api/access")["to_reopen"]


def guest_to_move(server, owner, way, **settings):
    """Returns the guest and the table's code."""
    server.rig([])
    code = owner.make_table(settings=settings)
    if way == "wifi":
        guest = Device(choose(owner, "wifi")["url"]).enter(code)
    else:
        guest = enter_through(open_tunnel(owner), code)
    guest.send("join", name="Ben")
    owner.enter(code).wait_until(lambda state: len(state["seats"]) == 2)
    owner.act("start"), owner.after_turn(0)
    owner.act("draw"), owner.after_turn(1)
    return guest, code


def pass_served_time(server, seconds):
    """Move the wall clock on, a tick at a time, as the server sees it."""

    async def pass_time():
        time = server.services.time
        start = time._wall
        for passed in range(0, seconds, 60):
            time._wall = lambda passed=passed: start() + passed
            time.tick()
        await server.services.wake_due_tables()

    server.call(pass_time())


@pytest.mark.on_both_databases
def test_after_a_restart_the_ways_that_guests_came_by_are_offered(server, owner, wifi, cloudflared):
    Device(choose(owner, "wifi")["url"]).get("/"), through(open_tunnel(owner)).get("/")
    assert to_reopen(owner) == []
    server.kill(), server.start()
    assert owner.read("/api/access")["reach"] == "computer"
    assert (to_reopen(owner), len(cloudflared.runs)) == ([BY_WIFI, BY_TUNNEL], 1)

    choose(owner, **BY_WIFI), open_tunnel(owner)
    Device(f"http://{WIFI}:{server.port}").get("/")
    server.restart()
    assert to_reopen(owner) == [BY_WIFI, BY_TUNNEL]


def test_a_way_that_nobody_came_by_is_not_offered(server, owner, wifi):
    choose(owner, "wifi"), server.restart()
    assert to_reopen(owner) == []


def test_an_address_that_has_gone_is_left_out_of_the_offer(server, owner, wifi):
    Device(choose(owner, "wifi")["url"]).get("/")
    server.restart(), wifi.have("127.0.0.3")
    assert to_reopen(owner) == [{"reach": "wifi", "address": None}]


def test_a_guest_is_told_which_way_they_came(owner, wifi, cloudflared):
    askers = owner, Device(choose(owner, "wifi")["url"]), through(open_tunnel(owner))
    assert [one.read("/api/way-in") for one in askers] == [None, "wifi", "anyone"]


@pytest.mark.parametrize("mishap", ["crash", "lose_connection", "move", "close", "restart"])
def test_a_guests_clock_waits_from_when_their_link_goes_down_until_they_return(
    server, owner, wifi, cloudflared, mishap
):
    is_tunnels = hasattr(cloudflared, mishap)
    guest, code = guest_to_move(server, owner, "anyone" if is_tunnels else "wifi")
    assert owner.state["game"]["clock_running"]
    if is_tunnels:
        getattr(cloudflared, mishap)()
    elif mishap == "move":
        wifi.have("127.0.0.3")
    elif mishap == "close":
        choose(owner, "computer")
    else:
        server.restart(), owner.enter(code)
    game = owner.wait_until(lambda state: state["game"]["awaits_return"])["game"]
    assert (game["clock_running"], game["seconds_left"]) == (False, 60)

    url = choose(owner, "wifi")["url"]
    assert not owner.catch_up()["game"]["clock_running"]
    assert Device(url, guest.token).enter(code).state["game"]["clock_running"]


def test_the_clock_runs_for_a_guest_who_leaves_while_the_link_works(server, owner, wifi):
    guest, _ = guest_to_move(server, owner, "wifi")
    guest.leave()
    assert owner.wait_until(lambda state: not state["seats"][1]["present"])["game"]["clock_running"]


@pytest.mark.parametrize("mishap", ["restart", "crash"])
def test_days_count_only_while_guests_can_come(server, owner, cloudflared, mishap):
    _, code = guest_to_move(server, owner, "anyone", days_per_turn=1)
    if mishap == "restart":
        server.restart()
    else:
        cloudflared.crash(), access_once(owner, "dropped")
    pass_served_time(server, 2 * DAY)
    game = owner.enter(code).state["game"]
    assert (game["turns"], game["due_in"]) == (1, pytest.approx(DAY, abs=600))

    open_tunnel(owner)
    pass_served_time(server, DAY + 600)
    assert owner.after_turn(2)["log"][1]["timed_out"]


def test_days_count_on_a_server_that_its_flags_have_opened_since(server, owner, wifi):
    _, code = guest_to_move(server, owner, "wifi", days_per_turn=1)
    server.config = replace(server.config, listens_on_loopback=False)
    server.restart()
    pass_served_time(server, DAY + 600)
    assert owner.enter(code).state["game"]["turns"] == 2
