"""What the tests of the app do again and again."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from playwright.sync_api import expect

from tests.browser import harness
from tests.browser.hands import expect_state
from tests.browser.screens import PHONE
from tests.support.device import Tab

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"
OFFLINE = ["net::ERR_", "Failed to fetch", "fetching the script"]
"""What the console says when a host is gone."""

STORE_ROW = """async (row) => {
    const storage = await harness.openStorage();
    await storage.write(JSON.stringify([{store: 'tables', row}]));
}"""
_DELAY_THE_WORKER = """{
    const RealWorker = Worker;
    window.Worker = class {
        constructor(...given) {
            // The page gives up on a download that reports nothing.
            const reports = setInterval(() => this.onmessage({ data: { progress: 0 } }), 5000);
            window.startPython = () => {
                clearInterval(reports);
                const { onmessage, onerror } = this;
                this.worker = Object.assign(new RealWorker(...given), { onmessage, onerror });
            };
        }
        postMessage = (message) => this.worker.postMessage(message);
        terminate = () => this.worker?.terminate();
    };
}"""


def open_app(new_page, address="./", *, with_python=True, **options):
    page = new_page(**{"viewport": PHONE} | options)
    if not with_python:
        delay_python(page)
    page.add_init_script("""try { localStorage['rummikub.pace'] ??= '"fast"' } catch {}""")
    page.goto(address)
    return page


def open_online(new_page, address="./", **options):
    """With no service worker, which takes as long to store the app as most tests take."""
    return open_app(new_page, address, service_workers="block", **options)


def wait_until_stored(page):
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")


def delay_python(page):
    """From the next page on, until `start_python`."""
    page.context.add_init_script(_DELAY_THE_WORKER)


def reload_without_python(page):
    delay_python(page)
    page.reload()


def start_python(page):
    page.wait_for_function("'startPython' in window")
    page.evaluate("startPython()")
    expect(page.locator(".engine-progress")).to_be_hidden()


def dealt_row(*racks, turn_seconds=None):
    """A table against one computer, where the player is first and the racks begin as given."""

    def deal():
        with closing(Tab()) as tab:
            tab.deal_and_sit(*racks, pool="o13 k13 b2 r6", rules={"turn_seconds": turn_seconds})
            return tab.storage.rows[tab.code]

    with ThreadPoolExecutor() as elsewhere:  # Playwright has this thread's event loop
        return elsewhere.submit(deal).result()


def store_row(page, row):
    harness.load(page)
    page.evaluate(STORE_ROW, row)


def sit_down(page, *racks, turn_seconds=None):
    row = dealt_row(*racks, turn_seconds=turn_seconds)
    store_row(page, row)
    page.goto(f"{page.url.partition('#')[0]}#/t/{row['code']}")
    expect_state(page, "my-turn")
    return page


def expect_pool(page, tiles):
    expect(page.get_by_role("img", name=f"{tiles} tiles in the pool")).to_be_visible()


def follow(page, name):
    page.get_by_role("link", name=name).first.click()
