"""The app's files. All but two are in folders that are named for their contents.

So a browser's cache can never mix two versions, and an update fetches Python only if it changed.
"""

import base64
import hashlib
import json
import re
import shutil
import sys
from collections.abc import Sequence
from html import escape
from pathlib import Path

from scripts.app.places import CLIENT, PACKED, PYODIDE, ROOT
from scripts.app.webkit_guard import guard_glue, guard_loader

Files = dict[str, bytes]

_SERVICE_WORKER = "service-worker.js"
_OUR_FOLDERS = re.compile(r"(game|python|camera)-[0-9a-f]{12}")
_APP_HEAD = """\
<link rel="stylesheet" href="/static/app/app.css">
    <link rel="manifest" href="/static/app/manifest.json">
    <link rel="apple-touch-icon" href="/static/app/icon-192.png">
    <script type="module" src="/static/app.js">"""


def check_is_ours(folder: Path) -> None:
    page = folder / "index.html"
    if folder.is_file():
        sys.exit(f"{folder} is a file. Name a folder.")
    if page.exists() and b"data-app" not in page.read_bytes():
        sys.exit(f"{folder} already has another index.html. Name a folder for the app alone.")


def write(folder: Path, relays: Sequence[str]) -> None:
    python = _python_files()
    python_folder = _name("python", python)
    client = {
        path.relative_to(CLIENT).as_posix(): path.read_bytes() for path in CLIENT.rglob("*.*")
    }
    # The bundler has named these folders. They are fetched when the camera is first used.
    camera = {name: client.pop(name) for name in [*client] if _OUR_FOLDERS.match(name)}
    game = _game_files(client, python_folder, python)
    game_folder = _name("game", game)
    files = _within(python_folder, python) | _within(game_folder, game)
    html = _index_html(game_folder, relays)
    build = {"version": game_folder, "indexHtml": html, "files": _checksums(files)}
    worker = f"self.BUILD = {json.dumps(build, indent=1)};\n".encode()
    # These two come last, so that a folder which is being served never names a missing file.
    files |= camera | {
        "index.html": html.encode(),
        _SERVICE_WORKER: worker + game[f"app/{_SERVICE_WORKER}"],
    }
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    in_use = {name.partition("/")[0] for name in files}
    for old in folder.iterdir():
        if _OUR_FOLDERS.fullmatch(old.name) and old.name not in in_use:
            shutil.rmtree(old)


def _python_files() -> Files:
    return {
        "loader.js": guard_loader((PYODIDE / "pyodide.mjs").read_bytes()),
        "glue.js": guard_glue((PYODIDE / "pyodide.asm.mjs").read_bytes()),
        "python.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "stdlib.zip": (PACKED / "stdlib.zip").read_bytes(),
        "NOTICE.txt": Path(__file__).with_name("NOTICE.txt").read_bytes(),
    }


def _game_files(client: Files, python_folder: str, python: Files) -> Files:
    files = {name: content for name, content in client.items() if not name.endswith(".map")}
    files["LICENSE.txt"] = (ROOT / "LICENSE").read_bytes()
    files["LIBRARIES.txt"] = _library_licences(client)
    files["app/worker/rummikub.zip"] = package = (PACKED / "rummikub.zip").read_bytes()
    parts = {
        "loader": "loader.js",
        "glue": "glue.js",
        "wasm": "python.wasm",
        "stdlib": "stdlib.zip",
    }
    downloads = {
        part: {"url": f"../../../{python_folder}/{name}", "bytes": len(python[name])}
        for part, name in parts.items()
    } | {"rummikub": {"url": "rummikub.zip", "bytes": len(package)}}
    lockfile = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    constants = {"DOWNLOADS": downloads, "LOCKFILE": lockfile}
    script = "".join(f"export const {name} = {json.dumps(v)};\n" for name, v in constants.items())
    return files | {"app/worker/downloads.js": script.encode()}


def _library_licences(files: Files) -> bytes:
    """Of each npm package that the source maps name."""
    maps = (json.loads(content) for name, content in files.items() if name.endswith(".map"))
    sources = " ".join(source for one in maps for source in one["sources"])
    packages = sorted(set(re.findall(r"node_modules/((?:@[\w.-]+/)?[\w.-]+)", sources)))
    return b"\n\n".join(
        f"{package}\n\n".encode() + path.read_bytes()
        for package in packages
        for path in sorted((ROOT / "node_modules" / package).glob("[Ll][Ii][Cc][Ee][Nn]*"))
    )


def _index_html(game_folder: str, relays: Sequence[str]) -> str:
    """The server's `index.html`, with the app's start in place of the server's."""
    html = (CLIENT / "index.html").read_text(encoding="utf-8")
    html = html.replace("<html ", f'<html data-app data-relays="{escape(" ".join(relays))}" ')
    html = html.replace('<script type="module" src="/static/main.js">', _APP_HEAD)
    return html.replace('"/static/', f'"{game_folder}/')


def _name(kind: str, files: Files) -> str:
    listing = json.dumps(_checksums(files), sort_keys=True)
    return f"{kind}-{hashlib.sha256(listing.encode()).hexdigest()[:12]}"


def _within(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in sorted(files.items())}


def _checksums(files: Files) -> dict[str, str]:
    """In the form that `fetch` checks."""
    digests = {name: hashlib.sha256(content).digest() for name, content in files.items()}
    return {name: f"sha256-{base64.b64encode(one).decode()}" for name, one in digests.items()}
