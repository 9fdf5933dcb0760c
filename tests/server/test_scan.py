"""What a page's model found, sent to a server for its rows and doubts."""

import pytest

from rummikub.scan.found import MAX_FOUND

CORNERS = [100, 100, 150, 100, 150, 170, 100, 170]
RED_7 = [*CORNERS, 1, 0.01, 0.3, *(float(number == 7) for number in range(14)), 0, 0, 0, 1]


def scan(device, found):
    return device().post("/api/scan", {"width": 800, "height": 600, "found": found}).json()


def test_a_row_of_numbers_becomes_a_tile(device):
    answer = scan(device, [RED_7])
    assert (answer["table"], answer["rows"], answer["tiles"][0]["sure"]) == (["r7"], [[0]], True)


@pytest.mark.parametrize(
    "row", [[0] * len(RED_7), [150, 100, 100, 100, 100, 170, 150, 170, *RED_7[8:]]]
)
def test_an_outline_with_no_area_or_seen_in_a_mirror_is_no_tile(device, row):
    assert scan(device, [row])["advice"] == "no_tiles"


@pytest.mark.parametrize(
    "found",
    ["r7", [RED_7[1:]], [[*RED_7[:-1], "1"]], [[*RED_7[:-1], -1]], [RED_7] * (MAX_FOUND + 1)],
)
def test_anything_else_is_refused(device, found):
    assert scan(device, found)["code"] == "malformed"
