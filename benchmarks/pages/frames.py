"""Dragging by touch over a table of 90 tiles, with the CPU throttled: how many frames are on time?

A frame counts from the finger's coming down to its lifting. Between drags the same finger crosses
the page's header, where nothing answers it, to show how many frames the machine alone loses.
"""

import argparse
import json
import os
import secrets
import sys
from contextlib import ExitStack
from itertools import pairwise
from math import dist
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from rummikub.server.cookies import COOKIE
from tests.browser.big_tables import boxes, runs, table_of
from tests.browser.hands import expect_state, hold_still
from tests.support.chromium import launch
from tests.support.server import RunningServer

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
TILES = 90
SLOWNESS = 4
PIXELS_A_SECOND = 400
SHORTEST_DRAG = 200
TARGET = 0.95

ON_TIME_MS = 1.5 * 1000 / 60
"""Frames come whole refreshes apart, so this separates one refresh from two."""

TIME_FRAMES = """{
    let isDown = false;
    const note = time => {
        if (!isDown) return;
        stroke.times.push(time);
        console.timeStamp('frame');
        requestAnimationFrame(note);
    };
    addEventListener('touchstart', () => {
        [self.stroke, isDown] = [{times: []}, true];
        requestAnimationFrame(note);
    }, true);
    addEventListener('pointerup', () => stroke.carried = !!document.querySelector('.ghost'), true);
    for (const up of ['pointerup', 'touchend']) addEventListener(up, () => isDown = false, true);
}"""

Point = tuple[float, float]


def random_table(rng: Random) -> list[str]:
    while True:
        cuts = [(colour, rng.randint(3, 5), rng.randint(8, 10)) for colour in "kbor" * 2]
        sets = [run for c, a, b in cuts for run in runs(c, (1, a), (a + 1, b), (b + 1, 13))]
        chosen = rng.sample(sets, rng.randint(19, 22))
        if len(" ".join(chosen).split()) == TILES:
            return chosen


class Dragger:
    def __init__(self, page: Page, rng: Random) -> None:
        self._page, self._rng = page, rng
        self._devtools = page.context.new_cdp_session(page)

    def throttle(self, slowness: int) -> None:
        self._devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowness})

    def drag(self) -> list[float]:
        """Any tile to a distant set. Gives the times between frames, and undoes the move."""
        tiles, sets = (self._middles(kind) for kind in ("[data-tile]", "[data-set]"))
        start = self._rng.choice(tiles)
        end = self._rng.choice([one for one in sets if dist(one, start) > SHORTEST_DRAG])
        intervals = self._stroke(start, end)
        assert self._page.evaluate("stroke.carried"), "No tile was picked up."
        self._page.keyboard.press("Control+z")
        hold_still(self._page)
        return intervals

    def cross_the_header(self) -> list[float]:
        return self._stroke((70, 2), (330, 2))

    def _middles(self, selector: str) -> list[Point]:
        found = boxes(self._page, selector)
        return [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in found]

    def _stroke(self, start: Point, end: Point) -> list[float]:
        """Chromium moves the finger itself, once a frame."""
        way = {"x": start[0], "y": start[1]}
        way |= {"xDistance": end[0] - start[0], "yDistance": end[1] - start[1]}
        manner = {"speed": PIXELS_A_SECOND, "gestureSourceType": "touch"}
        self._devtools.send("Input.synthesizeScrollGesture", way | manner)
        return [b - a for a, b in pairwise(self._page.evaluate("stroke.times"))]


def work_of_frames(browser: Browser, dragger: Dragger) -> list[float]:
    """The main thread's CPU time in each frame of a drag, in milliseconds."""
    browser.start_tracing(categories=["devtools.timeline", "disabled-by-default-devtools.timeline"])
    dragger.drag()
    events: list[dict[str, Any]] = json.loads(browser.stop_tracing())["traceEvents"]
    marks = [one for one in events if one["name"] == "TimeStamp"]
    return [(b - a) / 1000 for a, b in pairwise(sorted(mark["tts"] for mark in marks))]


def on_time(intervals: list[float]) -> float:
    return sum(one < ON_TIME_MS for one in intervals) / len(intervals)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6))
    parser.add_argument("--drags", type=int, default=30)
    options = parser.parse_args()
    rng = Random(options.seed)
    dragging, control, work = [], [], []
    with TemporaryDirectory() as folder, sync_playwright() as playwright, ExitStack() as stack:
        server = RunningServer(f"{folder}/games.db")
        server.start()
        stack.callback(server.stop)
        table = table_of(server, random_table(rng), 14, players=2)
        browser = stack.enter_context(launch(playwright))
        context = browser.new_context(**PHONE)
        context.add_cookies([{"name": COOKIE, "value": table.devices[0], "url": server.url}])
        context.add_init_script(TIME_FRAMES)
        page = context.new_page()
        page.goto(table.url)
        expect_state(page, "my-turn")
        hold_still(page)
        dragger = Dragger(page, rng)
        dragger.throttle(SLOWNESS)
        for _ in range(options.drags):
            dragging += dragger.drag()
            control += dragger.cross_the_header()
        # On a busy machine throttling overshoots, so work is measured without it and multiplied.
        dragger.throttle(1)
        for _ in range(options.drags):
            work += [SLOWNESS * one for one in work_of_frames(browser, dragger)]
    print(f"Seed {options.seed}, load {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    print(f"On time: {on_time(dragging):.1%} of {len(dragging)} frames")
    print(f"With nothing dragged: {on_time(control):.1%} of {len(control)}")
    typical, high = median(work), quantiles(work, n=20)[-1]
    print(f"A frame's work, times {SLOWNESS}: median {typical:.1f} ms, 95% within {high:.1f} ms")
    return on_time(dragging) < TARGET


if __name__ == "__main__":
    sys.exit(main())
