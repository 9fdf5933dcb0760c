"""The app's first visit and its warm starts, in turn with those of another checkout."""

import argparse
import sys
import zlib
from collections import defaultdict
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, sync_playwright

from tests.support.app import ROOT, SUBFOLDER, Host, build
from tests.support.chromium import QUIET, installed_chromium

WARM_UPS = 1
"""Rounds after the first visit that are not timed. They fill Chromium's code cache."""
HIGHEST_RATIO = 0.5
MOST_MEGABYTES = 8
PLAY, GO_ON = ".way-to-play > button", ".hero a[href*='#/t/']"
CONTROLS = {"A new deal": PLAY, "A game in progress": GO_ON}

# It runs in the page, so that Playwright's own delays are not timed.
_TAP_AND_TIME = """(control) => {
    const found = (selector) => new Promise((resolve) => {
        new MutationObserver(() => {
            const element = document.querySelector(selector);
            if (element) resolve(element);
        }).observe(document, {subtree: true, childList: true, attributes: true});
    });
    const painted = () => new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
    const seconds = () => performance.now() / 1000;
    found(control).then(async (element) => { await painted(); element.click(); });
    window.times = Promise.all([
        found('[data-zone=rack] [data-tile]').then(painted).then(seconds),
        found('.engine-progress[hidden]').then(seconds),
    ]);
    localStorage['rummikub.pace'] = '"fast"';
}"""


def start(profile: BrowserContext, url: str, control: str) -> list[float]:
    """Seconds from opening the home page, and tapping `control`, to a rack and to Python."""
    with closing(profile.new_page()) as page:
        page.add_init_script(f"({_TAP_AND_TIME})({control!r})")
        page.goto(url, wait_until="commit")
        times: list[float] = page.evaluate("times")
        page.wait_for_selector("html[data-offline=ready] [data-state=my-turn]")
        page.wait_for_timeout(2000)  # a real visit lasts long enough for the caches to be written
    return times


def first_visit(profile: BrowserContext, host: Host) -> float:
    """The megabytes fetched until the app is stored, had the host compressed each response."""
    start(profile, host.url, PLAY)
    names = (path.removeprefix(f"/{SUBFOLDER}/") or "index.html" for path in host.sent)
    files = (host.folder / name for name in names)
    return sum(len(zlib.compress(file.read_bytes())) for file in files if file.is_file()) / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, required=True, metavar="CHECKOUT")
    parser.add_argument("--rounds", type=int, default=9)
    options = parser.parse_args()
    times, megabytes = defaultdict(list), {}
    with TemporaryDirectory() as folder, sync_playwright() as playwright, ExitStack() as stack:
        sides = []
        for name, project in (("ours", ROOT), ("theirs", options.against.resolve())):
            build(Path(folder, name, SUBFOLDER), project, relay=None)  # nobody is invited
            profile = playwright.chromium.launch_persistent_context(
                Path(folder, name, "profile"),
                executable_path=installed_chromium(),
                args=QUIET,
                viewport={"width": 390, "height": 844},
            )
            host = Host(Path(folder, name), wasm_type="application/wasm")
            sides.append((name, stack.enter_context(profile), host.url))
            megabytes[name] = first_visit(profile, host)
        for _ in range(WARM_UPS + options.rounds):
            for case, control in CONTROLS.items():
                for name, profile, url in sides:
                    times[case, name].append(start(profile, url, control))
            sides.reverse()

    print(f"The first visit: {megabytes['ours']:.2f} MB, against {megabytes['theirs']:.2f} MB")
    is_good = megabytes["ours"] <= MOST_MEGABYTES
    for case in CONTROLS:
        for place, event in enumerate(("a rack", "Python")):
            ours, theirs = (
                median(one[place] for one in times[case, name][WARM_UPS:])
                for name in ("ours", "theirs")
            )
            print(f"{case}, to {event}: {ours:.2f} s, against {theirs:.2f} s, {ours / theirs:.2f}")
            is_good &= event == "Python" or ours / theirs <= HIGHEST_RATIO
    sys.exit(0 if is_good else "The first visit is too large, or a rack takes too long.")


if __name__ == "__main__":
    main()
