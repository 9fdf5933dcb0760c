"""Running an event from its pages, on a server or in the app."""

from collections import Counter
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.hands import named, press

FIXTURES = Path(__file__).parents[1] / "fixtures"
FOURTEEN = [
    "Ann",
    "Ben",
    "Cleo",
    "Dirk",
    "Eva",
    "Finn",
    "Gus",
    "Hana",
    "Ivo",
    "Jo",
    "Kim",
    "Lars",
    "Mia",
    "Noor",
]


def choose_list(page, content):
    file = {"name": "list", "mimeType": "application/octet-stream", "buffer": content}
    page.locator(".roster input[type=file]").set_input_files(file)


def set_up(page, names, games=1):
    """From the page that lists events."""
    page.get_by_label("Players", exact=True).fill("\n".join(names))
    page.locator("summary", has_text="Options").click()
    page.get_by_label("Games in a round").select_option(str(games))
    press(page, "Create the event")
    expect_stage(page, f"{len(names)} players")


def expect_stage(page, stage):
    expect(page.locator(".round-card h2")).to_have_text(stage)


def show(page, tab):
    page.get_by_role("radio", name=tab).check()


def table(page, number):
    return page.get_by_role("region", name=f"Table {number}", exact=True)


def seated_at(page, number):
    table(page, number).wait_for()
    heads = table(page, number).get_by_role("rowheader").all_inner_texts()
    return [head.removesuffix("starts").strip() for head in heads]


def type_racks(page, number, racks, game=1):
    press(table(page, number), f"Score game {game}")
    for seat, rack in enumerate(racks):
        page.get_by_role("dialog").get_by_role("textbox").nth(seat).fill(rack)


def save(page):
    press(page, "Save")
    expect(page.get_by_role("dialog")).to_have_count(0)


class Night:
    """An organiser's page, and what the standings should be by a count of its own."""

    def __init__(self, page):
        self.page = page
        self.games = {}
        self.round = 0

    def seat(self, *sizes):
        self.round += 1
        press(self.page, f"Seat round {self.round}")
        expect_stage(self.page, f"Round {self.round}")
        assert [len(seated_at(self.page, n)) for n in range(1, len(sizes) + 1)] == list(sizes)

    def note(self, number, losses):
        """The first seat has won, and the others have lost so much."""
        scores = [sum(losses), *(-loss for loss in losses)]
        self.games[self.round, number] = dict(
            zip(seated_at(self.page, number), scores, strict=True)
        )

    def play(self, *numbers):
        for number in numbers:
            others = range(1, len(seated_at(self.page, number)))
            losses = [3 * self.round + 7 * number + seat for seat in others]
            self.note(number, losses)
            type_racks(self.page, number, ["", *map(str, losses)])
            save(self.page)

    def add_latecomer(self, name, number):
        show(self.page, "Players")
        press(self.page, "Add players")
        self.page.get_by_role("dialog").get_by_role("textbox").fill(name)
        press(self.page, "Add")
        press(self.page.get_by_role("dialog"), f"Table {number}")
        show(self.page, "Tables")
        expect(table(self.page, number)).to_contain_text(name)

    def correct(self, number, losses):
        press(table(self.page, number), "Game 1")
        press(self.page, "Correct")
        scores = self.page.get_by_role("spinbutton")
        for seat, loss in enumerate(losses, 1):
            scores.nth(seat).fill(f"-{loss}")
        press(self.page, "Save")
        expect(self.page.get_by_text("must add up to zero")).to_be_visible()
        scores.first.fill(str(sum(losses)))
        save(self.page)
        self.note(number, losses)

    def expect_standings(self):
        """Returns the names, the best first."""
        wins, points = Counter(), Counter()
        for scores in self.games.values():
            wins[max(scores, key=scores.get)] += len(scores) / 4
            points.update(scores)
        show(self.page, "Standings")
        expect(
            self.page.get_by_text("table of 3, where winning is easier, it counts 0.75")
        ).to_be_visible()
        rows = self.page.locator(".standings tbody tr").all_inner_texts()
        cells = [row.replace("\u2212", "-").split() for row in rows]
        shown = {name: (float(won), int(scored)) for _, name, won, scored in cells}
        assert shown == {name: (wins[name], points[name]) for name in points}
        assert list(shown.values()) == sorted(shown.values(), reverse=True)
        return list(shown)

    def play_the_final(self):
        best = self.expect_standings()[:4]
        press(self.page, "Seat the final")
        press(self.page.get_by_role("dialog"), "Seat the final")
        expect_stage(self.page, "Final")
        finalists = seated_at(self.page, 1)
        assert sorted(finalists) == sorted(best)
        type_racks(self.page, 1, ["5+7+j", "9", "", "20"])
        save(self.page)
        press(self.page, "Finish the event")
        expect_stage(self.page, f"{finalists[2]} won")
        named(self.page, finalists[2]).click()
        expect(self.page.locator(".games-of .total")).to_have_text("Total1+71")
        self.page.keyboard.press("Escape")

    def download(self, label):
        press(self.page, "Download for a spreadsheet")
        with self.page.expect_download() as download:
            press(self.page, label)
        return download.value.path().read_text(encoding="utf-8-sig")
