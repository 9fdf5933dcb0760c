"""Find a game, at a running server."""

from dataclasses import replace

from rummikub.people.strangers.matching import QueueWaits

NEVER = 3600
PATIENT = QueueWaits(NEVER, NEVER, NEVER, silence=NEVER, between_rounds=0.05)


def turn_on(server, **waits):
    """No wait ever ends, but for those given. A computer that can go out does."""

    async def overlook_nothing(job):
        return replace(job, level="hard")()

    server.config = server.services.config = replace(server.config, find_a_game=True)
    server.services.searches.move = overlook_nothing
    server.services.matchmaker.waits = replace(PATIENT, **waits)


def seek(device, **choices):
    device.leave()
    device.open("queue").wait_for("welcome")
    device.send("seek", **choices)
    return device


def wait_for_count(device, count):
    while device.wait_for("waiting")["waiting"] != count:
        pass


def sit_down(device):
    """Follows the queue to a table. Returns its code."""
    code = device.wait_for("found")["code"]
    device.leave()
    device.state = None
    device.enter(code)
    return code
