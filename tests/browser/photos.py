"""Giving the practice board a photo, and seeing what it read."""

import json
from functools import cache

from playwright.sync_api import expect

from tests.support.client import ROOT
from tests.support.command import rummikub

SCANS = ROOT / "tests/fixtures/scans"
TABLE, RACK, FULL_TABLE = (SCANS / f"{name}.jpg" for name in ("table", "rack", "full-table"))
HEIC = SCANS / "table-on-its-side.heic"

ROWS = """side => [...document.querySelectorAll(`.for-${side} .read-rows [role=group]`)].map(
    row => [...row.querySelectorAll('.tile')].map(
        ({dataset}) => dataset.colour + (dataset.numeral ?? '')).join(' '))"""


@cache
def scanned(photo):
    """The rows that `rummikub scan` reads."""
    return json.loads(rummikub("scan", photo, "--json").stdout)["table"]


def give(page, photo, side="table"):
    """`photo` is a path, or a file's bytes."""
    if isinstance(photo, bytes):
        photo = {"name": "photo", "mimeType": "application/octet-stream", "buffer": photo}
    with page.expect_file_chooser() as chooser:
        page.locator(f".for-{side} .heading").get_by_role("button").last.click()
    chooser.value.set_files(photo)


def rows_read(page, photo, side="table"):
    give(page, photo, side)
    expect(page.locator(f".for-{side} progress")).to_have_count(0)
    expect(page.locator(f".for-{side} .photo-status .error")).to_be_empty()
    return rows_shown(page, side)


def rows_shown(page, side="table"):
    page.locator(f".for-{side} .drawing").wait_for()
    return page.evaluate(ROWS, side)


def rows_read_in(window, photo):
    """As `rows_read`, in Firefox or WebKit, on a practice board with no photo yet."""
    window.choose_file("//*[contains(@class, 'for-table')]//input[@type='file']", photo)
    window.find("//*[contains(@class, 'read-rows')]")
    return window.run(f"return ({ROWS})('table')")
