"""Writes `build/generated/`: the client's operations, types and constants, from Python's."""

import json
from pathlib import Path
from typing import get_args, get_type_hints

from rummikub.operations import app_only, constants, events, server_only, shared
from rummikub.operations.operation import Empty, File, operations_in
from rummikub.operations.queue import QueueMessage, QueueReply
from rummikub.operations.relay import HostMessage
from rummikub.tables.messages import Message
from rummikub.tables.replies import Reply
from scripts.client.json_schema import schema_of
from scripts.client.typescript import TypeWriter

GENERATED = Path(__file__).parents[2] / "build" / "generated"
"""Outside `web/`, where any change makes uv build the project again."""
OPERATIONS = operations_in(shared, events, server_only, app_only)


def camel_case(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(map(str.title, rest))


def operations_script() -> str:
    """As rows, which add less to a newcomer's download than objects would."""
    rows = [
        [name, one.method, one.path, one.cost, one.reply_type is File]
        for name, one in OPERATIONS.items()
    ]
    return (
        "/** @type {[string, string, string, string, boolean][]} */\n"
        f"const ROWS = {json.dumps(rows)};\n"
        "export const OPERATIONS = Object.fromEntries(\n"
        "  ROWS.map(([name, method, path, cost, isDownload]) => [\n"
        "    name.replace(/_(.)/g, (_, letter) => letter.toUpperCase()),\n"
        "    { name, method, path, cost, isDownload },\n"
        "  ]),\n"
        ");\n"
    )


def constants_script(types: TypeWriter) -> str:
    return "".join(
        f"/** @type {{{types.write(kind)}}} */\n"
        f"export const {name} = {json.dumps(getattr(constants, name))};\n"
        for name, kind in constants.__annotations__.items()
    )


def host_messages_script() -> str:
    schemas = {
        get_args(get_type_hints(kind)["type"])[0]: schema_of(kind) for kind in get_args(HostMessage)
    }
    return f"export const SCHEMAS = {json.dumps(schemas)};\n"


def declarations(types: TypeWriter) -> str:
    calls = [
        f"  {camel_case(name)}(request{'?' * (one.request_type is Empty)}: "
        f"{types.write(one.request_type, is_request=True)}): "
        f"Promise<{types.write(one.reply_type)}>;"
        for name, one in OPERATIONS.items()
    ]
    lines = [
        f"type Message = {types.write(Message, is_request=True)};",
        f"type Reply = {types.write(Reply)};",
        f"type QueueMessage = {types.write(QueueMessage, is_request=True)};",
        f"type QueueReply = {types.write(QueueReply)};",
        f"type HostMessage = {types.write(HostMessage)};",
        *("interface Operations {", *calls, "}"),
        *types.interfaces.values(),
    ]
    return "declare namespace Api {\n" + "".join(f"  {line}\n" for line in lines) + "}\n"


if __name__ == "__main__":
    writer = TypeWriter()
    files = {
        "operations.js": operations_script(),
        "constants.js": constants_script(writer),
        "host-messages.js": host_messages_script(),
        "api.d.ts": declarations(writer),
    }
    GENERATED.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (GENERATED / name).write_text(text, encoding="utf-8")
