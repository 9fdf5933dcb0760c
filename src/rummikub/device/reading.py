"""A request's dataclass from JSON data. The server has Pydantic for this; a phone has not."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, cast, get_args, get_origin

from rummikub.tables.messages import Message

_T = TypeVar("_T")


def read(kind: type[_T], data: object) -> _T:
    """Raises `ValueError` if `data` does not describe one."""
    return cast(_T, _read(kind, data))


def read_message(data: Mapping[str, object]) -> Message:
    return cast(Message, _read(Message, data))


def _read(kind: Any, data: object) -> object:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return parts[1](data)
    if origin in (Union, UnionType):
        return _read_union(parts, data)
    if origin is list and isinstance(data, list):
        return [_read(parts[0], item) for item in data]
    if origin is dict and isinstance(data, dict):
        return data
    if is_dataclass(kind) and isinstance(data, dict):
        return _read_fields(kind, data)
    if data in parts if origin is Literal else type(data) is kind:
        return data
    raise ValueError(f"{data!r} is not a {kind}")


def _read_union(kinds: tuple[Any, ...], data: object) -> object:
    """Of plain types, of one kind or None, or of dataclasses that are told apart by `type`."""
    if type(data) in kinds:
        return data
    if not all(map(is_dataclass, kinds)):
        return _read(kinds[0], data)
    if not (isinstance(data, dict) and (kind := _by_type(kinds).get(str(data.get("type"))))):
        raise ValueError("there is no message of that type")
    return _read_fields(kind, data)


@cache
def _by_type(kinds: tuple[Any, ...]) -> dict[str, Any]:
    return {name: one for one in kinds for name in get_args(one.__dataclass_fields__["type"].type)}


def _read_fields(kind: Any, data: dict[str, object]) -> object:
    kinds = {field.name: field.type for field in fields(kind) if field.init}
    if unknown := data.keys() - kinds.keys():
        raise ValueError(f"there is no field {min(unknown)}")
    given = {name: _read(kinds[name], value) for name, value in data.items()}
    try:
        return kind(**given)
    except TypeError as missing:
        raise ValueError(str(missing)) from missing
