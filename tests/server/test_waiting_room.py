import pytest


def names(state):
    return [seat["name"] for seat in state["seats"]]


def test_five_seats_bring_the_160_tiles(room):
    _, ann, _ = room("Ann", "Ben", computers=["easy", "hard", "master"])
    ann.act("start")
    game = ann.after_turn(0)
    assert game["pool"] + sum(game["rack_sizes"]) == 160


def test_a_table_seats_two_to_six(room, device):
    _, alone = room("Ann")
    alone.act("start")
    assert alone.refusal() == "too_few_players"
    code, _ = room("Ann", computers=["easy"] * 5)
    late = device().enter(code)
    late.send("join", name="Ben")
    assert late.refusal() == "table_full"


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("start", {}),
        ("add_computer", {}),
        ("remove", {"seat": 0}),
        ("set_level", {"seat": 1, "level": "easy"}),
    ],
)
def test_only_the_host_arranges_the_room(room, kind, fields):
    _, _, ben = room("Ann", "Ben", computers=["hard"])
    ben.act(kind, **fields)
    assert ben.refusal() == "not_host"


def test_the_host_sets_the_game_up_and_removes_a_player(room):
    _, ann, ben = room("Ann", "Ben", computers=["easy", "easy"])
    assert ann.state["settings"]["rules"]["turn_seconds"] == 60
    ann.send("configure", settings={"rounds": 2, "rules": {"opening_points": 50}})
    ann.act("set_level", seat=2, level="master")
    ann.act("remove", seat=3)
    ann.catch_up(), ann.act("remove", seat=1)
    state = ben.wait_until(lambda s: len(s["seats"]) == 2)
    assert (names(state), state["seats"][1]["level"]) == (["Ann", "Computer 1"], "master")
    assert (state["you"]["seats"], state["settings"]["rules"]["opening_points"]) == ([], 50)


def test_a_latecomer_watches(game, device):
    code, ann, _ = game()
    late = device().enter(code)
    late.send("join", name="Cy")
    assert late.refusal() == "not_now"
    assert (late.state["you"]["rack"], ann.catch_up()["watchers"]) == ("", 1)


def test_one_device_can_hold_several_seats_and_sees_the_movers_rack(server, room):
    server.rig(["r1", "b2"])
    _, home = room("Ann")
    home.act("add_guest", name="Ben")
    home.catch_up(), home.act("start"), home.after_turn(0)
    assert home.state["you"]["rack"].startswith("r1 ")
    home.act("draw"), home.after_turn(1)
    assert (home.state["you"]["seat"], home.state["you"]["rack"][:3]) == (1, "b2 ")


@pytest.mark.parametrize("name", ["", " ", "x" * 25, "a\x00b", "a\u202eb", 7])
def test_a_name_must_be_short_plain_text(device, name):
    answer = device().post("/api/v1/tables", {"name": name})
    assert answer.status_code == 400
    assert "name" in answer.json()["message"]


def test_a_bad_rule_is_named(device):
    answer = device().post("/api/v1/tables", {"name": "Ann", "settings": {"rules": {"jokers": 9}}})
    assert "jokers must be a whole number from 0 to 4" in answer.json()["message"]


def test_a_device_lists_its_own_tables(game, device):
    code, ann, ben = game()
    (listed,) = ann.get("/api/v1/tables").json()
    assert (listed["code"], listed["status"], listed["your_turn"]) == (code, "playing", True)
    assert not ben.get("/api/v1/tables").json()[0]["your_turn"]
    assert device().get("/api/v1/tables").json() == []


def test_the_invitation_gives_an_address_that_others_can_reach(server, room):
    code, ann = room("Ann")
    assert ann.get(f"/api/invitations/{code.lower()}").json()["loopback_only"]
    server.config = type(server.config)(lan_url="http://kitchen.local:8613")
    server.restart()
    invitation = ann.get(f"/api/invitations/{code}").json()
    assert (invitation["url"], invitation["loopback_only"]) == (
        f"http://kitchen.local:8613/t/{code}",
        False,
    )
