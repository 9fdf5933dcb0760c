"""Write the app into a folder, as files for any static host. See docs/publishing.md."""

import argparse
import re
from pathlib import Path

from environment import ROOT, program, run, sync

TOOLS = ROOT / "build" / "app" / "tools"

PUBLIC_RELAYS = [
    "wss://public:public@public.cloud.shiftr.io",
    "wss://test.mosquitto.org:8081/mqtt",
    "wss://async-mqtt.redboltz.net:10443",
]
"""Brokers that need no account. docs/publishing.md has their terms."""


def relay_url(text: str) -> str:
    if not re.fullmatch(r"wss?://[^\s/]+\S*", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a URL that begins with wss:// or ws://")
    return text


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="made if need be; an earlier build is replaced")
    parser.add_argument(
        "--relay",
        action="append",
        type=relay_url,
        metavar="URL",
        help="an MQTT broker's WebSocket address, in place of the public ones; may be repeated",
    )
    arguments = parser.parse_args()
    folder, relays = arguments.folder.resolve(), arguments.relay or PUBLIC_RELAYS
    if not TOOLS.exists():
        print("Fetching the compilers. This happens once, and takes a few minutes.", flush=True)
    sync(TOOLS, "--only-group", "app")
    run(program("python", TOOLS), "-m", "scripts.app.build", str(folder), *relays)
