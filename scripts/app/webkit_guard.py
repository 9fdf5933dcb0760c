"""Patches Pyodide so that in WebKit it takes its JavaScript fallbacks, and never uses WasmGC.

WasmGC's `ref.test` crashed iOS 18.2 to 18.5 as Pyodide loaded (its issues 5428 and 5670). The
guard covers Safari on a Mac too, because in a worker an iPad cannot be told from a Mac.
"""

import sys

# Chromium also calls itself AppleWebKit. Chrome on iOS, which is WebKit, is "CriOS".
_IS_WEBKIT = rb"/^(?!.*Chrome\/).*AppleWebKit/.test(navigator.userAgent)"


def guard_loader(script: bytes) -> bytes:
    """It makes a marker for errors with WasmGC, and otherwise uses a `Symbol`."""
    return _return_early(script, b"async function(){", b"try{let e=await WebAssembly.compile(", b"")


def guard_glue(script: bytes) -> bytes:
    """It calls C functions through a WasmGC trampoline, unless the pointer to that is 0."""
    head = b"function getPyEMTrampolinePtr(){"
    return _return_early(script, head, b"let trampolineModule;", b"0")


def _return_early(script: bytes, head: bytes, body: bytes, value: bytes) -> bytes:
    if script.count(head + body) != 1:
        sys.exit(f"This Pyodide lacks `{(head + body).decode()}`. Update {__file__} to match it.")
    return script.replace(head + body, b"%sif(%s)return %s;%s" % (head, _IS_WEBKIT, value, body))
