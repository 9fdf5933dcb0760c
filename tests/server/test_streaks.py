"""Runs of wins, when games change that are older than those which a career keeps one by one."""

import pytest

from rummikub.people import career
from tests.support.deals import OUT_AT_ONCE
from tests.support.ledgers import correct

pytestmark = pytest.mark.on_both_databases


@pytest.fixture(autouse=True)
def two_recent_games(monkeypatch):
    monkeypatch.setattr(career, "RECENT_GAMES", 2)


def streaks(person):
    shown = person.read("/api/career")
    return shown["streak"], shown["best_streak"]


def test_an_old_win_that_is_corrected_to_a_loss_breaks_the_streak(circle, win):
    path, _, ann, ben = circle("Ann", "Ben")
    codes = []
    for _ in range(5):
        codes.append(ann.do(f"{path}/tables")["code"])
        win(codes[-1], ann, ben), ann.leave(), ben.leave()
    correct(ben, path, f"{codes[1]}-1", scores=[-5, 5])
    assert (streaks(ann), streaks(ben)) == ((3, 3), (0, 1))


@pytest.mark.parametrize("way", ["key", "download"])
def test_an_old_loss_from_another_device_breaks_the_streak(server, device, win, way):
    phone, laptop, ben = device(), device(), device()
    for number in range(1, 6):
        if number == 3:
            win(ben.make_table(), ben, laptop)
        server.rig([OUT_AT_ONCE], f"b{number}")
        phone.enter(phone.make_table(computers=["level1"], start=True))
        phone.act("play", table=["r1-10", "k1-4"]), phone.after_turn(1), phone.leave()
    if way == "key":
        laptop.use_key(phone.key())
    else:
        phone.do("/api/me/import", **laptop.read("/api/me/export"))
    assert streaks(phone) == (3, 3)
