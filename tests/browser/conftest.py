import pytest
from playwright.sync_api import expect, sync_playwright

from rummikub.server.cookies import COOKIE
from tests.browser.hands import SHORT_TAP_GUARDS
from tests.browser.reader import LONGEST, SPEAK_THE_LONGEST
from tests.support.chromium import launch

expect.set_options(timeout=30_000)

NO_OPTIMISING = "--js-flags=--liftoff-only"
"""To optimise the app's WebAssembly takes longer than a test uses it for."""


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    with launch(playwright, NO_OPTIMISING) as chromium:
        yield chromium


@pytest.fixture
def new_page(browser, server):
    """Opens pages, each as a device of its own. A console error fails the test.

    `device` is a cookie from `server.table`. `allow` lists parts of the console errors that the
    test means to cause. Other keywords go to Playwright's `new_context`. Nothing glides, unless
    `reduced_motion` says.
    """
    contexts, errors = [], []

    def open_page(viewport=(1366, 768), device=None, allow=(), short_guards=True, **options):
        size = (
            viewport
            if isinstance(viewport, dict)
            else {"width": viewport[0], "height": viewport[1]}
        )
        options = {"reduced_motion": "reduce"} | options
        context = browser.new_context(base_url=server.url, viewport=size, **options)
        contexts.append(context)
        if short_guards:
            context.add_init_script(SHORT_TAP_GUARDS)
        if options.get("locale") == LONGEST:
            context.add_init_script(SPEAK_THE_LONGEST)
        if device:
            context.add_cookies([{"name": COOKIE, "value": device, "url": server.url}])

        def note(error):
            if not any(part in error for part in allow):
                errors.append(error)

        context.on("console", lambda message: message.type == "error" and note(message.text))
        context.on("weberror", lambda error: note(str(error.error)))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
