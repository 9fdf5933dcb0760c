import pytest

from rummikub import Rules, RummikubError
from rummikub.core.rules import format_options, parse_options

RANGES = [
    ("copies", 2, 3),
    ("jokers", 0, 4),
    ("opening_points", 0, 100),
    ("joker_penalty", 0, 100),
    ("turn_seconds", 15, 600),
]


def test_the_defaults_are_the_rulebooks():
    assert Rules() == Rules(
        opening_points=30, joker_penalty=30, joker_reuse="new_set", turn_seconds=60, match_by="wins"
    )


@pytest.mark.parametrize(("name", "lowest", "highest"), RANGES)
def test_a_number_must_be_whole_and_within_its_range(name, lowest, highest):
    for value in (lowest, highest):
        assert getattr(Rules(**{name: value}), name) == value
    for value in (lowest - 1, highest + 1, float(highest), str(highest), True, [highest]):
        with pytest.raises(RummikubError, match=f"{name} must be .* from {lowest} to {highest}"):
            Rules(**{name: value})


@pytest.mark.parametrize("name", ["joker_reuse", "match_by"])
@pytest.mark.parametrize("value", ["sometimes", None, 1, []])
def test_a_choice_must_be_one_of_its_values(name, value):
    with pytest.raises(RummikubError, match=f"{name} must be one of"):
        Rules(**{name: value})


def test_the_clock_can_be_off_but_the_opening_cannot():
    assert parse_options(["turn_seconds=none"]).turn_seconds is None
    with pytest.raises(RummikubError, match="opening_points"):
        parse_options(["opening_points=none"])


def test_options_read_back_from_text():
    rules = Rules(copies=3, jokers=0, joker_reuse="free", turn_seconds=None, match_by="points")
    assert parse_options(format_options(rules)) == rules


def test_case_and_spaces_do_not_matter_and_the_last_setting_counts():
    assert parse_options(["jokers=1", " Jokers = 3 "]).jokers == 3


@pytest.mark.parametrize(
    ("setting", "cause"),
    [("jokers", "NAME=VALUE"), ("joker=1", "no rule 'joker'"), ("jokers=-1", "from 0 to 4")],
)
def test_a_bad_setting_names_its_cause(setting, cause):
    with pytest.raises(RummikubError, match=cause):
        parse_options([setting])
