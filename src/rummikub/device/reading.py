"""A request's dataclass from JSON data. The server has Pydantic for this; a phone has not."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, cast, get_args, get_origin

from rummikub.tables.messages import Message

_T = TypeVar("_T")

_MESSAGES = {
    name: kind
    for kind in get_args(Message)
    for name in get_args(kind.__dataclass_fields__["type"].type)
}


def read(kind: type[_T], data: object) -> _T:
    """Raises `ValueError` if `data` does not describe one."""
    return cast(_T, _read(kind, data))


def read_message(data: Mapping[str, object]) -> Message:
    if not (kind := _MESSAGES.get(str(data.get("type")))):
        raise ValueError("there is no message of that type")
    return cast(Message, _read(kind, data))


def _read(kind: Any, data: object) -> object:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return parts[1](data)
    if origin is list and isinstance(data, list):
        return [_read(parts[0], item) for item in data]
    if origin is UnionType and get_origin(parts[0]) is list and data is not None:
        return _read(parts[0], data)
    if origin is dict and isinstance(data, dict):
        return data
    if is_dataclass(kind) and isinstance(data, dict):
        return _read_fields(kind, data)
    types = parts if origin is UnionType else [kind]
    if data in parts if origin is Literal else type(data) in types:
        return data
    raise ValueError(f"{data!r} is not a {kind}")


def _read_fields(kind: Any, data: dict[str, object]) -> object:
    kinds = {field.name: field.type for field in fields(kind) if field.init}
    if unknown := data.keys() - kinds.keys():
        raise ValueError(f"there is no field {min(unknown)}")
    given = {name: _read(kinds[name], value) for name, value in data.items()}
    try:
        return kind(**given)
    except TypeError as missing:
        raise ValueError(str(missing)) from missing
