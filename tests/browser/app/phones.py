"""Several phones at one table, which one of them hosts."""

import json
import re
from contextlib import contextmanager
from pathlib import Path

import psutil
from playwright.sync_api import expect

from tests.browser.app.player import delay_python
from tests.browser.hands import Mouse, expect_state, press
from tests.browser.screens import PHONE
from tests.support import deals

BROKER_GONE = ["WebSocket"]
"""What the console says when a broker cannot be reached."""

# A page parses each message once it has decrypted it. The part that is private is parsed next.
RECORD_MESSAGES = """{
    const parse = JSON.parse;
    let last;
    JSON.parse = (text, ...rest) => {
        const value = parse(text, ...rest);
        if (value?.you && Object.keys(value).length === 1) self.noteMessage({...last, ...value});
        else if (value?.type === 'state') last = value;
        else if (value?.type) self.noteMessage(value);
        else if (value?.message?.type === 'state') self.noteMessage(value.message);
        if (value?.type === 'close') console.info(`closed: ${value.code}`);
        return value;
    };
}"""


_RIGGED_ENGINE = """
from rummikub.device import engine
class Engine(engine.Engine):
    def runtime(self, store):
        dealer = Dealer()
        dealer.rig({racks!r}, {pool!r})
        return replace(super().runtime(store), deal=dealer)
import __main__
__main__
"""


def rig(site, racks, pool=""):
    """Has this copy of the app deal these tiles. A service worker would refuse the changed file."""
    (worker,) = site.folder.rglob("worker.js")
    code = Path(deals.__file__).read_text("utf-8") + _RIGGED_ENGINE.format(racks=racks, pool=pool)
    before, after = worker.read_text("utf-8").split('pyimport("rummikub.device.engine")')
    worker.write_text(f"{before}runPython({json.dumps(code)}){after}", "utf-8")


def open_phone(new_page, name, address="./", *, with_python=True, **options):
    """`page.messages` holds all that a host has sent it, and the states from its own worker."""
    page = new_page(**{"viewport": PHONE, "service_workers": "block"} | options)
    page.context.add_init_script(f"""try {{
        localStorage['rummikub.name'] ??= '"{name}"';
        localStorage['rummikub.pace'] ??= '"fast"';
    }} catch {{}}""")
    if not with_python:
        delay_python(page)
    page.messages = []
    page.context.expose_function("noteMessage", lambda message: page.messages.append(message))
    page.context.add_init_script(RECORD_MESSAGES)
    page.goto(address)
    return page


def open_guest(new_page, name, link, **options):
    """A guest needs no Python, which is slow to start."""
    return open_phone(new_page, name, link, with_python=False, **options)


def link_on(host):
    return host.locator("[data-invite]").get_attribute("data-invite")


def invite(host):
    """From the home page. Returns the link."""
    press(host, "Play with friends")
    press(host, "Invite")
    return link_on(host)


def join(guest):
    press(guest, "Join")
    expect(guest.get_by_text("Waiting for the host to start")).to_be_visible()
    return guest


def expect_seats(page, count):
    expect(page.locator(".seats > li")).to_have_count(count)


def start_for_two(new_page, *, guest_has_python=False, **options):
    """Ann hosts, and is on turn if the deal is rigged."""
    host = open_phone(new_page, "Ann", **options)
    guest = join(open_phone(new_page, "Ben", invite(host), with_python=guest_has_python, **options))
    expect_seats(host, 2)
    press(host, "Start")
    return host, guest


def draw(page):
    expect_state(page, "my-turn")
    press(page, "Draw")
    expect_state(page, "waiting")


def lay(page, *sets):
    expect_state(page, "my-turn")
    for tiles in sets:
        Mouse(page).lay(tiles)
    press(page, "Done")


def expect_told(page, text):
    expect(page.locator(".connection")).to_have_text(re.compile(text or "^$"))


def renderers(browser):
    session = browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    return {one["id"] for one in processes if one["type"] == "renderer"}


@contextmanager
def frozen(pids):
    """As a phone does it: with no event, and with the sockets left open."""
    processes = [psutil.Process(pid) for pid in pids]
    for process in processes:
        process.suspend()
    try:
        yield
    finally:
        for process in processes:
            process.resume()
