"""Firefox and WebKit as Linux packages them, which Playwright cannot drive."""

import os
import shutil
import signal
import subprocess
import time
from base64 import b64encode
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import mkdtemp

import httpx

from tests.support.process import free_port
from tests.support.programs import require_program

_PATIENCE_SECONDS = 120
_POLL_SECONDS = 0.05

_FIREFOX_PREFERENCES = {
    "app.update.enabled": False,
    "browser.safebrowsing.downloads.remote.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "javascript.options.wasm_optimizingjit": False,  # it takes longer than a test uses the code for
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,",
    "toolkit.telemetry.enabled": False,
}
_WEBKIT_VARIABLES = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "JSC_useOMGJIT": "0"}  # its optimiser
_MINI_BROWSER = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), "MiniBrowser")

BROWSERS = ("firefox", "webkit")
_PROGRAMS = {"firefox": ["geckodriver", "firefox"], "webkit": ["WebKitWebDriver", "xvfb-run"]}
_DRIVERS = {
    "firefox": ["geckodriver", "--websocket-port=0"],
    "webkit": ["xvfb-run", "-a", "-s", "-screen 0 1280x1024x24", "WebKitWebDriver"],
}
_CAPABILITIES = {
    "firefox": {"moz:firefoxOptions": {"args": ["-headless"], "prefs": _FIREFOX_PREFERENCES}},
    "webkit": {
        "webkitgtk:browserOptions": {"binary": str(_MINI_BROWSER), "args": ["--automation"]}
    },
}

_FIND = "document.evaluate(arguments[0], document, null, 9).singleNodeValue"
_ONCE_STILL = """
    const isMoving = one =>
        one.playState === 'running' && one.effect.getTiming().iterations !== Infinity;
    if (document.getAnimations().some(isMoving)) return;
"""
_BARE_FELT = f"""{_ONCE_STILL}
    const {{style, parentElement}} = document.querySelector('.new-set-spot');
    const {{x, y}} = parentElement.getBoundingClientRect();
    const middle = (from, size) => parseFloat(style[from]) + parseFloat(style[size]) / 2;
    const [across, down] = [middle('left', 'width'), middle('top', 'height')];
    return {{x: Math.round(x + across), y: Math.round(y + down)}};
"""
_PLACE_TO_PRESS = f"""{_ONCE_STILL}
    const element = {_FIND};
    if (!element || element.matches(':disabled')) return;
    element.scrollIntoView({{block: 'nearest'}});
    const box = element.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
    return element.contains(document.elementFromPoint(x, y)) && {{x, y}};
"""
_CHOOSE_FILE = f"""
    const [input, chosen] = [{_FIND}, new DataTransfer()];
    chosen.items.add(new File([Uint8Array.from(atob(arguments[1]), c => c.charCodeAt())], 'file'));
    input.files = chosen.files;
    input.dispatchEvent(new Event('change'));
"""
_NOTE_ERRORS = """
    const errors = window.errors = [];
    addEventListener('error', event => errors.push(event.message));
    addEventListener('unhandledrejection', event => errors.push(String(event.reason)));
"""


def button(name):
    return f"//button[normalize-space()='{name}' or @aria-label='{name}']"


def on_rack(face):
    return f"//*[@data-zone='rack']//*[@data-tile='{face}']"


def on_table(face):
    return f"//*[@data-zone='table']//*[@data-set]//*[@data-tile='{face}']"


def my_turn(pool):
    return f"//*[@data-state='my-turn']//*[@aria-label='{pool} tiles in the pool']"


class Window:
    """Elements are named by XPath, and found afresh each time, since a page may redraw them."""

    def __init__(self, http, pointer):
        self._http = http
        self._pointer = pointer

    def post(self, command, **body):
        answer = self._http.post(command, json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def run(self, script, *arguments):
        return self.post("execute/sync", script=script, args=arguments)

    def wait_for(self, script, *arguments):
        """A script also fails while one page gives way to the next."""
        deadline, failure = time.monotonic() + _PATIENCE_SECONDS, ""
        while time.monotonic() < deadline:
            answer = self._http.post("execute/sync", json={"script": script, "args": arguments})
            if not answer.is_success:
                failure = answer.text
            elif value := answer.json()["value"]:
                return value
            time.sleep(_POLL_SECONDS)
        shown = self.run("return document.body.innerText")
        raise AssertionError(f"{arguments or script} never came. {failure} The page says: {shown}")

    def find(self, xpath):
        self.wait_for(f"return Boolean({_FIND})", xpath)

    def note_errors(self):
        """Those of this document, from now on, are in `errors`."""
        self.run(_NOTE_ERRORS)

    @property
    def errors(self):
        return self.run("return window.errors")

    def place_of(self, xpath):
        """Its middle, once all is still and nothing covers it."""
        return self.wait_for(_PLACE_TO_PRESS, xpath)

    def click(self, xpath):
        self._press(self.place_of(xpath))

    def choose_file(self, xpath, path):
        """Gives it to a file input, which may be hidden."""
        self.find(xpath)
        self.run(_CHOOSE_FILE, xpath, b64encode(path.read_bytes()).decode())

    def drag(self, source, target):
        start, end = self.place_of(source), self.place_of(target)
        self._press(start, start | {"y": start["y"] - 20}, end)

    def lay_new_set(self, tiles):
        """Taps tiles of the rack, and then bare felt."""
        for face in tiles.split():
            picked = f"{on_rack(face)}[@aria-pressed='true']"
            # On a slow machine a tap can be a long press, which picks up a whole set.
            if not self.run(f"return Boolean({_FIND})", picked):
                self.click(on_rack(face))
            self.find(picked)
        self._press(self.wait_for(_BARE_FELT))
        self.find(on_table(face))

    def _press(self, *path):
        first, *rest = ({"type": "pointerMove", "duration": 0} | point for point in path)
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        source = {"type": "pointer", "id": "hand", "parameters": {"pointerType": self._pointer}}
        self.post("actions", actions=[source | {"actions": [first, down, *rest, up]}])


@contextmanager
def window_of(browser):
    """A narrow window. The test is skipped without the browser, unless all are required."""
    for name in _PROGRAMS[browser]:
        require_program(name)
    with _driver_of(browser) as http:
        wanted = _CAPABILITIES[browser] | {"timeouts": {"script": _PATIENCE_SECONDS * 1000}}
        window = Window(http, pointer="touch" if browser == "firefox" else "mouse")
        session = window.post("session", capabilities={"alwaysMatch": wanted})
        http.base_url = http.base_url.join(f"session/{session['sessionId']}/")
        window.post("window/rect", width=500, height=900)
        yield window
        with suppress(httpx.TransportError):
            http.delete(str(http.base_url).rstrip("/"), timeout=20)


@contextmanager
def _driver_of(browser):
    port = free_port()
    with (
        _empty_home() as home,
        httpx.Client(
            base_url=f"http://127.0.0.1:{port}", timeout=_PATIENCE_SECONDS, trust_env=False
        ) as http,
    ):
        settings = {"HOME": home, "TMPDIR": home, "LANGUAGE": "en", "LC_ALL": "C.UTF-8"}
        driver = subprocess.Popen(
            [*_DRIVERS[browser], f"--port={port}"],
            env=os.environ | settings | _WEBKIT_VARIABLES,
            start_new_session=True,
        )
        try:
            _wait_until_listening(http, driver)
            yield http
        finally:
            with suppress(ProcessLookupError):
                os.killpg(driver.pid, signal.SIGTERM)
            driver.wait()


@contextmanager
def _empty_home():
    home = mkdtemp()
    try:
        yield home
    finally:
        # A desktop portal that WebKit starts may still have a file system mounted there.
        shutil.rmtree(home, ignore_errors=True)


def _wait_until_listening(http, driver):
    """WebKit's driver says nothing when it is."""
    while driver.poll() is None:
        try:
            return http.get("status")
        except httpx.ConnectError:
            time.sleep(_POLL_SECONDS)
    raise AssertionError("The driver did not start.")
