"""Opening the pages on a phone or a laptop, and taking screenshots of them."""

from dataclasses import dataclass
from io import BytesIO
from typing import Literal

from PIL import Image
from playwright.sync_api import Browser, Locator, Page

from rummikub.server.cookies import COOKIE
from rummikub.tables.tokens import new_secret
from tests.browser.hands import hold_still
from tests.support.server import RunningServer

PHONE = 375, 700
LAPTOP = 1100, 700


@dataclass(frozen=True)
class Screens:
    browser: Browser
    server: RunningServer

    def open(
        self,
        address: str,
        device: str | None = None,
        size: tuple[int, int] = PHONE,
        theme: Literal["light", "dark"] = "light",
    ) -> Page:
        """`device` is the cookie. Without it, the visitor is a newcomer."""
        context = self.browser.new_context(
            base_url=self.server.url,
            viewport={"width": size[0], "height": size[1]},
            color_scheme=theme,
            has_touch=size == PHONE,
            reduced_motion="reduce",
        )
        cookie = device or new_secret()
        context.add_cookies([{"name": COOKIE, "value": cookie, "url": self.server.url}])
        page = context.new_page()
        page.goto(address, wait_until="networkidle")
        return page


def shot(page: Page) -> Image.Image:
    page.mouse.move(0, 0)
    hold_still(page)
    return Image.open(BytesIO(page.screenshot(animations="disabled")))


def shot_of(element: Locator) -> Image.Image:
    return Image.open(BytesIO(element.screenshot()))
