"""Starting Chromium: the one named in CHROMIUM, one on PATH, or Playwright's own."""

import os
import shutil

# The shell is the same engine with no window around it, and runs the tests much sooner.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def installed_chromium():
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


def launch(playwright, *flags, back_forward_cache=False):
    """Playwright turns that cache off, though users have it on."""
    return playwright.chromium.launch(
        executable_path=installed_chromium(),
        args=[*QUIET, *flags, *["--enable-bfcache"] * back_forward_cache],
        ignore_default_args=["--disable-back-forward-cache"] if back_forward_cache else [],
    )
