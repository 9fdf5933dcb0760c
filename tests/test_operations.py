"""Each operation is answered by every host that offers it, and in only one way."""

import rummikub.device.events  # noqa: F401
from rummikub.device import handlers as device
from rummikub.operations import app_only, events, server_only, shared
from rummikub.operations.operation import operations_in
from rummikub.server.routes import context as server
from rummikub.server.routes.operations import operation_routes

ANSWERED_BY_THE_APPS_SCRIPT = {app_only.INVITE, shared.HOME, shared.DROP}


def needing_handlers(*modules):
    return {operation for operation in operations_in(*modules).values() if not operation.run}


def test_the_server_has_a_handler_for_each_of_its_operations():
    assert set(server.handles) == needing_handlers(shared, events, server_only)


def test_the_app_has_a_handler_for_each_of_its_operations():
    assert (
        set(device.handles)
        == needing_handlers(shared, events, app_only) - ANSWERED_BY_THE_APPS_SCRIPT
    )


def test_each_of_the_servers_operations_has_a_route_of_its_own():
    declared = [
        operation.route for operation in operations_in(shared, events, server_only).values()
    ]
    routes = {f"{method} {one.path}" for one in operation_routes() for method in one.methods}
    assert len(set(declared)) == len(declared)
    assert set(declared) <= routes


def test_no_two_operations_have_one_name():
    names = [
        name for module in (shared, events, server_only, app_only) for name in operations_in(module)
    ]
    assert len(set(names)) == len(names)
