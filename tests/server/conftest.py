import pytest

from tests.support.wire import Device


@pytest.fixture
def device(server):
    made = []

    def make(token=None):
        made.append(Device(server.url, token))
        return made[-1]

    yield make
    for each in made:
        each.leave()


@pytest.fixture
def room(device):
    """Makes a waiting room with these people in it, the first as host."""

    def gather(*names, **fields):
        people = [device() for _ in names]
        code = people[0].make_table(names[0], **fields)
        for person, name in zip(people, names, strict=True):
            person.enter(code).send("join", name=name)
            person.catch_up()
        for person in people:
            person.catch_up()
        return code, *people

    return gather


@pytest.fixture
def game(server, room):
    """Starts a game between Ann, who is first, and Ben, with a real deal that begins as given."""

    def begin(*racks, pool="", **fields):
        server.rig(racks, pool)
        code, ann, ben = room("Ann", "Ben", **fields)
        ann.act("start")
        ann.after_turn(0), ben.after_turn(0)
        return code, ann, ben

    return begin


@pytest.fixture
def position(server, device):
    """Seats people at a table in any position."""

    def seat(*racks, **details):
        table = server.table(racks, **details)
        people = [device(token).enter(table.code) for token in table.devices]
        for person in people:
            person.catch_up()
        return table.code, *people

    return seat
