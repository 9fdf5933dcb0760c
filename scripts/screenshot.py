"""Remakes docs/table.png: a real game in mid-turn, on a laptop and on a phone.

Run it from the project's root: `uv run python -m scripts.screenshot`.
"""

import base64
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from rummikub.server.cookies import COOKIE
from tests.browser.hands import (
    Mouse,
    expect_said,
    expect_state,
    hold_still,
    on_rack,
    on_table,
)
from tests.support.chromium import launch
from tests.support.server import RunningServer
from tests.support.wire import Device

TABLE = [
    "k7 b7 o7 r7",
    "b2 b3 b4 b5",
    "o9 o10 j o12",
    "k11 b11 r11",
    "r3 r4 r5",
    "k1 k2 k3 k4",
    "k13 o13 r13",
]
LAST_PLAY = "o1 o2 o3"
RACKS = [
    "k5 k9 k12 b1 b9 b10 b13 o4 o6 r8 r9 r12 j",
    "k10 b1 o11 r2 r6 r10",
    f"{LAST_PLAY} k6 k8 b6 b8 b12 o5 o8 r1",
]
PICTURE = """
<body style="margin: 0; display: flex; gap: 24px; align-items: center; width: fit-content">
<img src="data:image/png;base64,{}" style="height: 640px; border-radius: 14px">
<img src="data:image/png;base64,{}" style="height: 640px; border-radius: 14px">
"""


def photograph(browser: Browser, server: RunningServer, size: tuple[int, int], theme: str) -> str:
    options = {"rules": {"turn_seconds": 60}, "settings": {"hints": True}}
    table = server.table(RACKS, " / ".join(TABLE), turn=2, **options)
    others = [Device(server.url, token).enter(table.code) for token in table.devices[1:]]
    viewport = {"width": size[0], "height": size[1]}
    context = browser.new_context(viewport=viewport, color_scheme=theme, device_scale_factor=2)
    context.add_cookies([{"name": COOKIE, "value": table.devices[0], "url": server.url}])
    page = context.new_page()
    page.goto(table.url)
    expect_state(page, "waiting")
    others[-1].act("play", table=[*TABLE, LAST_PLAY])
    expect_state(page, "my-turn")

    mouse = Mouse(page)
    mouse.tap(on_rack(page, "r8"), on_rack(page, "r9"), on_table(page, "r7"))
    mouse.tap(mouse.felt())
    mouse.drag(on_rack(page, "k5"), on_table(page, "k4"))
    expect_said(page, "legal play")
    page.mouse.move(0, 0)
    hold_still(page)
    picture = page.screenshot()
    context.close()
    for device in others:
        device.leave()
    return base64.b64encode(picture).decode()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = RunningServer(str(Path(folder, "games.db")))
        server.start()
        try:
            browser = launch(playwright)
            laptop = photograph(browser, server, (1180, 740), "light")
            phone = photograph(browser, server, (390, 844), "dark")
        finally:
            server.stop()
        page = browser.new_page(viewport={"width": 1600, "height": 640})
        page.set_content(PICTURE.format(laptop, phone))
        page.locator("body").screenshot(path="docs/table.png", omit_background=True)


if __name__ == "__main__":
    main()
