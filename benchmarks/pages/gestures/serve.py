"""Runs in either checkout: a server that deals each game that it reads from standard input."""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.server import RunningServer

with TemporaryDirectory() as folder:
    server = RunningServer(str(Path(folder, "games.db")))
    server.start()
    for line in sys.stdin:
        racks, pool = json.loads(line)
        table = server.table(racks, pool=pool, opened=False)
        print(json.dumps(asdict(table) | {"server": server.url}), flush=True)
    server.stop()
