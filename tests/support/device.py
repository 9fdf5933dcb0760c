"""The app's engine under CPython, with a dictionary for the browser's storage."""

import asyncio
import json
from dataclasses import replace
from itertools import count

from rummikub.device.engine import Engine
from rummikub.device.memory_storage import MemoryStorage
from tests.support.deals import Dealer
from tests.tables.evening import ManualTime


class Storage(MemoryStorage):
    """With a `fault` of "full" no write works, and with "broken" nothing does."""

    def __init__(self):
        super().__init__()
        self.rows = self.stores["tables"]
        self.fault = None

    async def get(self, store, key):
        if self.fault == "broken":
            raise OSError("The connection is lost.")
        return await super().get(store, key)

    async def write(self, writes):
        return "full" if self.fault == "full" else await super().write(writes)


class Refused(Exception):  # noqa: N818
    """Its text is the refusal's code."""


class _Page:
    """What sends to a table on the `connection` of a `tab`, and has `received` its messages."""

    @property
    def state(self):
        return self.last("state")

    def last(self, kind):
        return next((one for one in reversed(self.received) if one["type"] == kind), None)

    @property
    def actions(self):
        return [turn["action"] for turn in self.state["game"]["log"]]

    def send(self, kind, **fields):
        self.tab.call("send", number=self.connection, message={"type": kind, **fields})

    def act(self, kind, **fields):
        """Returns the code with which it was refused, if it was."""
        before = len(self.received)
        self.send(kind, version=self.state["version"], **fields)
        return next((m["code"] for m in self.received[before:] if m["type"] == "refused"), None)


class Tab(Engine, _Page):
    """An engine, and the page that talks to it."""

    def __init__(self, storage=None):
        self.storage, self.time, self.deal = storage or Storage(), ManualTime(), Dealer()
        self.received, self._replies, self._ids = [], {}, count(1)
        self._opened, self._runner = [], asyncio.Runner()
        self.tab, self.guests = self, {}
        super().__init__(self.storage, self._on_message)

    def runtime(self, store):
        return replace(super().runtime(store), time=self.time, deal=self.deal, bot_seed=0)

    def _on_message(self, text):
        reply = json.loads(text)
        if "id" in reply:
            self._replies[reply["id"]] = reply
        else:
            self.guests.get(reply["connection"], self).received.append(reply["message"])

    def call(self, name, /, file=None, **request):
        """The answer, or None if there is none yet."""
        number = next(self._ids)
        text = json.dumps({"id": number, "name": name, "request": request})
        self.run(self.answer(text, None if file is None else memoryview(file)))
        reply = self._replies.get(number, {})
        if "refused" in reply:
            raise Refused(reply["refused"]["code"])
        return reply.get("answer")

    def run(self, work):
        self._runner.get_loop().create_task(work)
        self.wait(0)

    def wait(self, seconds):
        self._runner.run(self.time.advance(seconds))

    def close(self):
        for number in self._opened:
            self.call("disconnect", number=number)
        self._runner.close()

    def deal_and_sit(self, *racks, pool="", computers=("easy",), **settings):
        self.deal.rig(racks, pool)
        wanted = {"name": "Ann", "computers": computers, "start": True, "settings": settings}
        self.code = self.call("make_table", **wanted)["code"]
        return self.sit(self.code)

    def sit(self, code):
        self.code, self.connection = code, next(self._ids)
        self._opened.append(self.connection)
        self.call("connect", number=self.connection, code=code)
        return self

    def admit(self, guest, **identity):
        """Returns the number of its connection, which is the id of the call too."""
        number = next(self._ids)
        self.guests[number] = guest
        self._opened.append(number)
        request = {"number": number, "code": self.code, "guest": identity}
        self.run(self.answer(json.dumps({"id": number, "name": "connect", "request": request})))
        return number

    def refusal_of(self, call):
        return self._replies.get(call, {}).get("refused", {}).get("code")


class Guest(_Page):
    """A friend's page at the tab's table."""

    def __init__(self, tab, player, **hello):
        self.tab, self.received = tab, []
        usual = {"has_link": True, "last_game_kept": 0, "last_ended": 0}
        self.connection = tab.admit(self, player=player, **usual | hello)

    @property
    def refusal(self):
        """That with which its connection has ended, if it has."""
        return self.tab.refusal_of(self.connection)

    def leave(self):
        self.tab.call("disconnect", number=self.connection)
