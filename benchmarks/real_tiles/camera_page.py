"""Reading a photo in Chromium, in turn with reading it in Python, and how long the page stalls."""

import argparse
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.server.serving import fresh_database, running, serve_command
from rummikub.camera import scan_photo
from rummikub.core.notation import format_sets
from tests.browser.photos import FULL_TABLE, TABLE, rows_shown
from tests.support.chromium import launch

HIGHEST_RATIO = 3
LONGEST_STALL_SECONDS = 0.2
PHONE_PHOTO_PIXELS = 4032 * 3024

# It runs in the page, so that Playwright's own delays are not timed.
_TIME_THE_NEXT_PHOTO = """() => {
    window.times = new Promise((resolve) => addEventListener('change', () => {
        const start = performance.now();
        let [last, stall] = [start, 0];
        const onFrame = () => {
            const now = performance.now();
            [last, stall] = [now, Math.max(stall, now - last)];
            if (!document.querySelector('.drawing')) return requestAnimationFrame(onFrame);
            // One frame more has it painted.
            const read = performance.getEntriesByName(origin + '/api/scan').at(-1).responseEnd;
            requestAnimationFrame(() => resolve(
                [read - start, Math.max(stall, performance.now() - last)].map(ms => ms / 1000)));
        };
        requestAnimationFrame(onFrame);
    }, {capture: true, once: true}));
}"""
_FIRST_USE = """
import sys, time
start = time.perf_counter()
from rummikub.camera import scan_photo
scan_photo(sys.argv[1])
print(time.perf_counter() - start)
"""


def in_the_page(page: Page, photo: Path) -> tuple[float, float, list[str]]:
    """Seconds from choosing the photo to its tiles, the longest stall until drawn, and the rows."""
    page.evaluate(_TIME_THE_NEXT_PHOTO)
    page.locator(".for-table input[type=file]").set_input_files(photo)
    seconds, stall = page.evaluate("times")
    rows = rows_shown(page)
    page.get_by_role("button", name="Clear all").click()
    return seconds, stall, rows


def in_python(photo: Path) -> tuple[float, list[str]]:
    start = time.perf_counter()
    scan = scan_photo(photo)
    return time.perf_counter() - start, format_sets(scan.table)


def compare(browser: Browser, address: str, photo: Path, rounds: int) -> bool:
    """A first use is a new profile or a new process, and includes loading the runtime."""
    times, stalls, is_same = defaultdict(list), [], True
    in_python(photo)
    for _ in range(rounds):
        first_use = subprocess.check_output([sys.executable, "-c", _FIRST_USE, photo])
        with browser.new_context(viewport={"width": 390, "height": 844}) as profile:
            page = profile.new_page()
            page.goto(f"http://{address}/position")
            for case in ("first use", "warm", "warm"):
                ours, stall, rows = in_the_page(page, photo)
                theirs, wanted = in_python(photo)
                times[case].append((ours, theirs if case == "warm" else float(first_use)))
                stalls.append(stall)
                is_same &= sorted(rows) == sorted(wanted)
    width, height = Image.open(photo).size
    tiles = len(" ".join(wanted).split())
    print(f"{width}x{height}, {tiles} tiles: {'the same' if is_same else 'OTHER'} rows")
    ratios = []
    for case, pairs in times.items():
        ours, theirs = map(median, zip(*pairs, strict=True))
        ratios.append(ours / theirs)
        print(f"  {case}: {ours:.2f} s, against Python's {theirs:.2f} s, {ratios[-1]:.1f} times")
    print(f"  the longest stall: {max(stalls) * 1000:.0f} ms")
    return is_same and max(ratios) <= HIGHEST_RATIO and max(stalls) <= LONGEST_STALL_SECONDS


def enlarged(photo: Path, folder: str) -> Path:
    image, path = Image.open(photo), Path(folder, photo.name)
    scale = (PHONE_PHOTO_PIXELS / (image.width * image.height)) ** 0.5
    image.resize([round(side * scale) for side in image.size]).save(path, quality=92)
    return path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", nargs="*", type=Path, help="in place of two rendered pictures")
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    with (
        TemporaryDirectory() as folder,
        fresh_database() as (database, _),
        running(serve_command(database)) as (_, address),
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        photos = options.photos or [TABLE, enlarged(FULL_TABLE, folder)]
        results = [compare(browser, address, photo, options.rounds) for photo in photos]
    sys.exit(0 if all(results) else "The page reads other tiles, is too slow, or stalls.")


if __name__ == "__main__":
    main()
