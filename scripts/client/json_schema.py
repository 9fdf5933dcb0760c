"""Python's types, written as JSON Schemas that a later version's messages will also meet."""

from collections.abc import Mapping, Sequence
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

Schema = dict[str, object]

_SIMPLE = {str: "string", int: "integer", float: "number", bool: "boolean", NoneType: "null"}


def schema_of(kind: Any) -> Schema:
    """An object may have more fields, and a `Literal` other values of the same type."""
    origin, parts = get_origin(kind), get_args(kind)
    if kind is Any:
        return {}
    if kind in _SIMPLE:
        return {"type": _SIMPLE[kind]}
    if is_typeddict(kind):
        properties = {name: schema_of(hint) for name, hint in get_type_hints(kind).items()}
        required = sorted(kind.__required_keys__)
        return {"type": "object", "properties": properties, "required": required}
    if origin is Literal:
        return {"type": sorted({_SIMPLE[type(value)] for value in parts})}
    if origin in (Union, UnionType):
        return {"anyOf": [schema_of(part) for part in parts]}
    if origin in (list, Sequence):
        return {"type": "array", "items": schema_of(parts[0])}
    if origin in (dict, Mapping):
        return {"type": "object", "additionalProperties": schema_of(parts[1])}
    raise TypeError(f"{kind} has no JSON Schema.")
