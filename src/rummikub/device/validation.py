"""Checking JSON data against its type. The server has Pydantic for this; a phone has not."""

from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass
from functools import cache
from types import UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from rummikub.tables.messages import Message

_T = TypeVar("_T")
_type_hints = cache(get_type_hints)


def read(kind: type[_T], data: object) -> _T:
    """Raises `ValueError` if `data` does not describe one."""
    return cast(_T, _read(kind, data))


def read_message(data: Mapping[str, object]) -> Message:
    return cast(Message, _read(Message, data))


def _read(kind: Any, data: object) -> object:
    if type(data) is kind or (kind is float and type(data) is int):
        return data
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return parts[1](data)
    if origin in (Union, UnionType):
        return _read_union(parts, data)
    if origin in (list, Sequence) and isinstance(data, list):
        return [_read(parts[0], item) for item in data]
    if origin is dict and isinstance(data, dict):
        return data
    if is_dataclass(kind) and isinstance(data, dict):
        return _read_fields(kind, data)
    if is_typeddict(kind) and isinstance(data, dict):
        return _read_keys(kind, data)
    if _is_among(kind, data):
        return data
    raise ValueError(f"{data!r} is not a {kind}")


def _is_among(kind: Any, data: object) -> bool:
    return get_origin(kind) is Literal and data in get_args(kind)


def _read_keys(kind: Any, data: dict[str, object]) -> object:
    """Only the keys that it has, since what an earlier release stored lacks some."""
    kinds = _type_hints(kind)
    return data | {key: _read(kinds[key], data[key]) for key in data if key in kinds}


def _read_union(kinds: tuple[Any, ...], data: object) -> object:
    """Of plain types, of one kind or None, or of dataclasses that are told apart by `type`."""
    if type(data) in kinds or any(_is_among(kind, data) for kind in kinds):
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
