"""WasmGC crashed iOS 18.2 to 18.5, so Pyodide must not use it there."""

import pytest
from playwright.sync_api import expect

from scripts.app.webkit_guard import guard_glue, guard_loader
from tests.browser.app.player import open_online, sit_down
from tests.browser.hands import expect_said, press
from tests.support.deals import OPENING
from tests.support.thorough import thorough_but

_WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
_IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3_1 like Mac OS X) {_WEBKIT}"
_AS_A_MAC = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {_WEBKIT}"
ON_IOS = {
    "iPhone": f"{_IPHONE} Version/18.3 Mobile/15E148 Safari/604.1",
    "Chrome on an iPhone": f"{_IPHONE} CriOS/133.0.6943.84 Mobile/15E148 Safari/604.1",
    "iPad": f"{_AS_A_MAC} Version/18.3 Safari/605.1.15",
}
ANDROID = (
    "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) "
    "Chrome/133.0.0.0 Mobile Safari/537.36"
)

# Pyodide makes its small modules from bytes. 0xfb14 is WasmGC's `ref.test`.
_COUNT_WASM_GC = """
self.wasmGcModules = 0;
{
    const count = ([bytes]) => {
        const code = new Uint8Array(bytes);
        const hasRefTest = code.some((byte, at) => byte === 0xfb && code[at + 1] === 0x14);
        if (code.length < 1000 && hasRefTest) self.wasmGcModules++;
    };
    for (const name of ['Module', 'compile']) WebAssembly[name] = new Proxy(WebAssembly[name], {
        apply: (...call) => (count(call[2]), Reflect.apply(...call)),
        construct: (target, given) => (count(given), new target(...given)),
    });
}
"""


@pytest.fixture
def wasm_gc_modules_for(server, new_page):
    """How many are compiled on the way to a hint."""
    (worker,) = server.folder.rglob("worker.js")
    worker.write_text(_COUNT_WASM_GC + worker.read_text(encoding="utf-8"), encoding="utf-8")

    def count(user_agent):
        page = sit_down(open_online(new_page, user_agent=user_agent), OPENING)
        press(page, "Hint")
        expect_said(page, "There is a play")
        expect(page.get_by_role("progressbar")).to_be_hidden()
        return page.workers[0].evaluate("wasmGcModules")

    return count


@pytest.mark.parametrize("device", thorough_but(ON_IOS, "iPad"))
def test_on_ios_the_game_runs_without_wasm_gc(wasm_gc_modules_for, device):
    assert wasm_gc_modules_for(ON_IOS[device]) == 0


def test_other_browsers_keep_it_since_it_is_faster(wasm_gc_modules_for):
    assert wasm_gc_modules_for(ANDROID) == 2


@pytest.mark.parametrize("guard", [guard_loader, guard_glue])
def test_the_build_stops_if_the_code_to_patch_has_changed(guard):
    with pytest.raises(SystemExit, match="This Pyodide lacks"):
        guard(b"function somethingElse(){}")
