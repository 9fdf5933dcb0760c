"""The app in Chromium: its solver beside the native one, its memory and turns."""

import json
import sys
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.app import work
from benchmarks.solver.positions import WORST
from tests.solver.cases import CASES
from tests.support.app import SUBFOLDER, AppPython, Host, build
from tests.support.chromium import launch
from tests.support.process import serving

ROUNDS = 5
GAMES = 24
PHONE_SLOWNESS = 4
LONGEST_TURN = 3


def report_solver(python: AppPython) -> bool:
    rounds = [(work.solve_all(CASES), python.call("solve_all", CASES)) for _ in range(ROUNDS)]
    native, wasm = (min(one["seconds"] for one in side) for side in zip(*rounds, strict=True))
    same = sum(a == b for a, b in zip(*(one["answers"] for one in rounds[0]), strict=True))
    print(f"Solver: the same tables on {same} of {len(CASES)} positions")
    print(f"  {wasm:.2f} s, native {native:.2f} s, ratio {wasm / native:.2f}")
    return same == len(CASES)


def report_turns(python: AppPython) -> bool:
    worst = [json.loads(line) for line in WORST.read_text(encoding="utf-8").splitlines()]
    slowest = python.call("slowest_turns", GAMES, worst)
    print(f"The slowest turn in {GAMES} games (and on a phone {PHONE_SLOWNESS} times slower)")
    for name, seconds in slowest.items():
        print(f"  {seconds:.2f} s ({seconds * PHONE_SLOWNESS:.2f} s)  {name}")
    return max(slowest.values()) * PHONE_SLOWNESS <= LONGEST_TURN


def peak_megabytes(browser: Browser, url: str) -> float:
    with closing(browser.new_context()) as context:
        peaks = []
        for _ in range(1 + ROUNDS):  # the first fills the caches
            page = context.new_page()
            page.goto(url)
            page.get_by_role("button", name="Play the computer").click()
            _play_a_little(page)
            peaks.append(_peak_megabytes_of_a_page())
            page.close()
    return median(peaks[1:])


def _play_a_little(page: Page) -> None:
    for name in ("Hint", "Draw", "Hint"):
        page.locator("[data-state=my-turn]").wait_for()
        page.get_by_role("button", name=name, exact=True).click()
    page.wait_for_selector("html:not([data-app]), html[data-offline=ready]")


def _peak_megabytes_of_a_page() -> float:
    """Linux alone keeps this figure."""
    family = psutil.Process().children(recursive=True)
    pages = [one for one in family if "--type=renderer" in " ".join(one.cmdline())]
    lines = "".join(Path(f"/proc/{one.pid}/status").read_text() for one in pages).splitlines()
    return max(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) / 1000


def main() -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(Path(folder, SUBFOLDER))
        host, browser = Host(Path(folder)), launch(playwright)
        with serving("serve", "--port", 0, "--db", Path(folder, "games.db")) as server:
            app, served = (peak_megabytes(browser, one.url) for one in (host, server))
        print(f"Peak memory: {app:.0f} MB, with a server {served:.0f} MB, ratio {app / served:.1f}")
        python = AppPython(browser.new_page(), host, Path(work.__file__))
        is_good = all([report_solver(python), report_turns(python)])
        sys.exit(0 if is_good else "An answer differs, or a turn is too slow.")


if __name__ == "__main__":
    main()
