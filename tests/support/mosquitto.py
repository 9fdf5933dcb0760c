"""A real MQTT broker on loopback, and a stranger who reads and writes every topic on it."""

import os
import subprocess
import threading
from contextlib import AbstractContextManager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.process import free_port
from tests.support.programs import require_program

_PROGRAMS = ("mosquitto", "mosquitto_sub", "mosquitto_pub")
_PATH = os.environ["PATH"] + os.pathsep + "/usr/sbin"
_GREETING = "$SYS/broker/version"
"""A retained message, which shows that a subscription has begun."""


class Mosquitto(AbstractContextManager):
    """`heard` has the topic and payload of each message since it was first started."""

    def __init__(self):
        self._broker, self._sub, self._pub = (require_program(one, _PATH) for one in _PROGRAMS)
        self._folder = TemporaryDirectory()
        self._config = Path(self._folder.name, "mosquitto.conf")
        self._processes = []
        websockets, self._port = free_port(), free_port()
        self.url = f"ws://127.0.0.1:{websockets}/mqtt"
        self.heard = []
        self._config.write_text(
            f"allow_anonymous true\nlistener {self._port} 127.0.0.1\n"
            f"listener {websockets} 127.0.0.1\nprotocol websockets\nsocket_domain ipv4\n"
        )
        self.start()

    def __exit__(self, *_):
        self.kill()
        self._folder.cleanup()

    def start(self):
        log = self._run(self._broker, "-c", self._config)
        assert any(line.endswith("running\n") for line in log), "Mosquitto did not start."
        threading.Thread(target=_read_to_end, args=(log, lambda _: None), daemon=True).start()
        topics = ("-t", "#", "-t", _GREETING)
        lines = self._run(self._sub, *self._address, *topics, "-F", "%t %x")
        assert next(lines).startswith(_GREETING)
        threading.Thread(target=_read_to_end, args=(lines, self._note), daemon=True).start()

    def kill(self):
        while self._processes:
            process = self._processes.pop(0)
            process.kill()
            process.wait()

    @property
    def pid(self):
        return self._processes[0].pid

    def publish(self, topic, payload):
        source = "-s" if payload else "-n"
        subprocess.run([self._pub, *self._address, "-t", topic, source], input=payload, check=True)

    def retained(self):
        """The topics on which a newcomer is sent something old."""
        command = [self._sub, *self._address, "-t", "#", "-t", _GREETING, "-C", "1", "-F", "%t"]
        first = subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()
        return [] if first == _GREETING else [first]

    @property
    def _address(self):
        return "-h", "127.0.0.1", "-p", str(self._port)

    def _run(self, *command):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        self._processes.append(subprocess.Popen(command, **pipes, encoding="utf-8"))
        return self._processes[-1].stdout

    def _note(self, line):
        topic, _, payload = line.partition(" ")
        if line.endswith("\n") and topic.startswith("rummikub/"):
            self.heard.append((topic, bytes.fromhex(payload)))


def _read_to_end(stream, on_line):
    with stream:
        for line in stream:
            on_line(line)
