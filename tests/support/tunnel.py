"""Installing the stand-in for cloudflared, and steering it."""

import json
import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path

SCRIPT = Path(__file__).with_name("stand_in_cloudflared.py")
MAKE_CERTIFICATE = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost"
    " -keyout key.pem -out certificate.pem"
)


class StandIn:
    def __init__(self, folder):
        self._folder = folder
        folder.mkdir()
        subprocess.run(MAKE_CERTIFICATE.split(), cwd=folder, capture_output=True, check=True)
        (folder / "runs").touch()
        self.have_trouble("")
        self.program = folder / "cloudflared"
        command = shlex.join([sys.executable, str(SCRIPT), str(folder)])
        self.program.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        self.program.chmod(0o755)

    @property
    def runs(self):
        """Each time that it was started: its `pid`, `origin`, `protocol` and `environment`."""
        return [json.loads(line) for line in (self._folder / "runs").read_text().splitlines()]

    def have_trouble(self, trouble):
        """From its next start it is "refused" an address, "blocked" after that, or has "no udp"."""
        (self._folder / "trouble").write_text(trouble)

    def lose_connection(self):
        self._send(signal.SIGUSR1)

    def reconnect(self):
        self._send(signal.SIGUSR2)

    def crash(self):
        self._send(signal.SIGKILL)

    def _send(self, number):
        os.kill(self.runs[-1]["pid"], number)
