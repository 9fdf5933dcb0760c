from rummikub import Rules
from rummikub.tables.errors import RefusedError
from rummikub.tables.events import GameBegan, GameEnded, TurnBegan, TurnEnded
from tests.support.deals import OPENING

OUT_AT_ONCE = "r1-10 k1-4"


def test_a_play_is_announced_to_everyone(evening):
    ann, ben = evening.game(OPENING)
    ann.act("play", table=[OPENING])
    assert (ben.game["table"], ben.game["rack_sizes"]) == ([OPENING], [11, 14])
    assert (ben.game["opened"], ben.game["log"][-1]["played"]) == ([True, False], OPENING)


def test_an_illegal_play_is_explained_and_costs_nothing(evening):
    ann, _ = evening.game("j r9 r10")
    before = ann.state
    ann.act("play", table=["j r9 r10"])
    refused = ann.last("refused")
    assert (
        refused["message"] == "Your opening is worth 27; it needs 30. Put the joker after the 10."
    )
    assert (refused["details"]["reason"], refused["details"]["sets"]) == ("opening_too_low", [0])
    assert ann.state is before


def test_repeated_and_out_of_turn_moves_change_nothing(evening):
    ann, ben = evening.game()
    version = ann.state["version"]
    assert ben.act("draw") == "not_your_turn"
    assert [ann.ask("draw", version=version) for _ in range(2)] == [None, "stale"]
    assert ben.game["rack_sizes"] == [15, 14]


def test_a_draft_is_judged_for_the_mover_and_shown_to_the_rest(evening):
    ann, ben = evening.game("r1 r2 r3")
    ann.act("draft", table=["r1 r2 r3"])
    verdict = ann.last("verdict")
    assert (verdict["points"], verdict["refusal"]["reason"]) == (6, "opening_too_low")
    assert ben.last("draft")["table"] == ["r1 r2 r3"]


def test_a_draft_cannot_show_tiles_that_the_mover_lacks(evening):
    ann, _ = evening.position("r1", "r2")
    ann.act("draft", table=["r2"])
    assert ann.last("refused")["details"]["reason"] == "tile_not_on_rack"


def test_a_match_runs_game_by_game_to_its_winner_and_a_rematch(evening):
    ann, ben = evening.game(OUT_AT_ONCE, rounds=1)
    for number in (1, 2):
        assert ben.act("next_game") == "not_now"
        ann.act("play", table=["r1-10", "k1-4"])
        match = ben.state["match"]
        assert (match["wins"], match["over"]) == ([number, 0], number == 2)
        ben.act("next_game")
    assert (ann.game["number"], ann.state["match"]["results"]) == (3, [])


def test_a_watcher_cannot_call_for_the_next_game(evening):
    ann, _ = evening.game()
    ann.act("abandon")
    assert evening.person("Cy", ann.code).enter().act("next_game") == "not_your_seat"


def test_an_abandoned_game_is_not_scored(evening):
    ann, ben = evening.game(rounds=1)
    assert ben.act("abandon") == "not_host"
    ann.act("abandon")
    assert (ben.game["end"]["abandoned"], ben.state["match"]["results"]) == (True, [])
    assert ann.table.state.status == "between_games"


def test_events_tell_of_each_game_and_turn_and_of_nothing_else(evening):
    ann, ben = evening.game(OUT_AT_ONCE)
    ann.ask("pause"), ann.ask("resume"), ann.act("draft", table=["r1"])
    ann.act("play", table=["r1-10", "k1-4"]), ben.act("next_game")
    ann.act("draw"), ann.act("abandon")
    first_game = [GameBegan, TurnBegan, TurnEnded, GameEnded]
    second_game = [GameBegan, TurnBegan, TurnEnded, TurnBegan, GameEnded]
    assert list(map(type, evening.events)) == first_game + second_game


def test_hints_are_off_among_friends_unless_the_host_allows_them(evening):
    ann, _ = evening.position("r4", "b1", table="r1 r2 r3")
    assert ann.act("hint") == "hints_off"
    ann, ben = evening.position("r4", "b1", table="r1 r2 r3", settings={"hints": True})
    ann.act("hint")
    assert (ann.last("hint")["play"]["played"], ben.game["hinted"]) == ("r4", True)


def test_a_hint_that_cannot_be_found_is_not_held_against_the_player(evening):
    evening.search_fault = RefusedError("too_hard")
    ann, ben = evening.position("r4", "b1", table="r1 r2 r3", settings={"hints": True})
    assert (ann.act("hint"), ben.game["hinted"]) == ("too_hard", False)


def test_an_older_draft_cannot_replace_a_newer(evening):
    ann, ben = evening.position("r4 r5", "b1", table="r1 r2 r3")
    ann.act("draft", table=["r1 r2 r3 r4 r5"], edit=2)
    assert ann.act("draft", table=["r1 r2 r3 r4"], edit=1) == "stale"
    assert (ben.last("draft")["table"], ben.last("draft")["edit"]) == (["r1 r2 r3 r4 r5"], 2)
    ann.act("draft", table=["r1 r2 r3"])
    assert ben.last("draft")["edit"] == 3
    ann.act("draw")
    assert ben.act("draft", table=["r1 r2 r3", "b1"], edit=1) is None


def test_a_recap_has_the_table_after_each_turn_of_the_last_round(evening):
    ann, ben = evening.game("k10 b10 r10 o10", "r11 r12 r13")
    ann.act("play", table=["k10 b10 r10"])
    ben.ask("recap")
    assert ben.last("recap")["tables"] == [[], ["k10 b10 r10"]]
    ben.act("play", table=["k10 b10 r10", "r11 r12 r13"])
    ann.act("draw")
    ben.ask("recap")
    assert [len(table) for table in ben.last("recap")["tables"]] == [1, 2, 2]


def test_a_match_to_a_target_goes_on_until_somebody_reaches_it(evening):
    ann, ben = evening.game(OUT_AT_ONCE, rules=Rules(match_target=300))
    while not ben.state["match"]["over"]:
        assert max(ben.state["match"]["points"]) < 300
        ben.act("next_game")
        ann.act("play", table=["r1-10", "k1-4"])
    match = ben.state["match"]
    assert (match["games"], match["leaders"]) == (None, [0])
    assert match["points"][0] >= 300
    assert len(match["results"]) > 1
