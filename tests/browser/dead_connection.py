"""A page's socket, which the test can let die with no sign at either end."""

import json

RESTARTING = ["WebSocket connection", "ERR_CONNECTION", "ERR_EMPTY_RESPONSE"]


class FaultyConnection:
    def __init__(self, page, url="**/socket"):
        self.sent = []
        """The type of each message that has reached the server."""
        self.loses = set()
        """Which ways nothing gets through: "up" to the server, "down" to the page."""
        page.route_web_socket(url, self._connect)

    def _connect(self, socket):
        server = socket.connect_to_server()

        def up(message):
            if "up" not in self.loses:
                self.sent.append(json.loads(message)["type"])
                server.send(message)

        socket.on_message(up)
        server.on_message(lambda message: "down" in self.loses or socket.send(message))

    def die(self, *ways):
        self.loses = set(ways or ("up", "down"))

    def mend(self):
        self.loses = set()
