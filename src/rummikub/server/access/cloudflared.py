"""Cloudflare's tunnel program: where it is, how it is run, and what it prints."""

import os
import re
import shutil
import sys
from collections.abc import AsyncGenerator
from pathlib import Path
from typing import Literal

from rummikub.operations.server_only import InstallHelp
from rummikub.server.access.child import output_of

Protocol = Literal["quic", "http2"]
"""How it connects to Cloudflare: over UDP, or over TCP."""

ADDRESS = re.compile(r"\|\s+(https://[a-z0-9.:-]+)\s+\|")
"""The tunnel's, alone in a row of a box. It is printed before it works."""
ROUTINE = re.compile(r"^\S+ INF ")
CONNECTED = re.compile("Registered tunnel connection")
DISCONNECTED = re.compile(
    "Unregistered tunnel connection|Lost connection|Connection terminated|Retrying connection"
)

_INSTALL_COMMANDS = {
    "darwin": "brew install cloudflared",
    "win32": "winget install --id Cloudflare.cloudflared",
}
HOW_TO_INSTALL: InstallHelp = {
    "command": _INSTALL_COMMANDS.get(sys.platform),
    "url": "https://github.com/cloudflare/cloudflared#installing-cloudflared",
}

_WINDOWS_FOLDERS = (
    r"%ProgramFiles(x86)%\cloudflared",
    r"%ProgramFiles%\cloudflared",
    r"%LOCALAPPDATA%\Microsoft\WinGet\Links",
)
_OTHER_FOLDERS = ("~/.local/bin", "/opt/homebrew/bin", "/usr/local/bin", "/usr/bin")


def find() -> str | None:
    """A double click gives a bare PATH, and an install does not change ours, so look further."""
    if named := os.environ.get("RUMMIKUB_CLOUDFLARED"):
        return shutil.which(named)
    usual = _WINDOWS_FOLDERS if sys.platform == "win32" else _OTHER_FOLDERS
    folders = [
        *os.get_exec_path(),
        str(Path(sys.executable).parent),
        *(os.path.expanduser(os.path.expandvars(folder)) for folder in usual),  # noqa: PTH111
    ]
    return shutil.which("cloudflared", path=os.pathsep.join(folders))


def run(program: str, local_url: str, protocol: Protocol) -> AsyncGenerator[str]:
    """Open a quick tunnel, which needs no account, and yield what the program prints."""
    command = [
        *(program, "tunnel", "--url", local_url),
        *("--config", os.devnull),  # the settings of the user's other tunnels would override ours
        *("--protocol", protocol),
        "--no-autoupdate",  # an update restarts it, under a new address
    ]
    environment = {name: v for name, v in os.environ.items() if not name.startswith("TUNNEL_")}
    return output_of(command, environment)
