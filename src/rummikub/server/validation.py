"""Checking JSON from outside, with Pydantic, against the dataclass that it is to become."""

import dataclasses
from collections.abc import Iterable, Mapping
from dataclasses import MISSING, fields, is_dataclass
from functools import reduce
from operator import or_
from typing import Annotated, Any, TypeVar, get_args, get_origin

from pydantic import (
    AfterValidator,
    ConfigDict,
    Field,
    GetPydanticSchema,
    PlainValidator,
    TypeAdapter,
    ValidationError,
    create_model,
)

from rummikub.core.errors import RummikubError
from rummikub.tables.errors import RefusedError, as_refused
from rummikub.tables.messages import Message

_T = TypeVar("_T")
_STRICT = ConfigDict(strict=True, extra="forbid")


def _checked(kind: Any) -> Any:
    """`kind` as Pydantic should see it: dataclasses strict, and `core.fields` read their way."""
    if get_origin(kind) is Annotated:
        return Annotated[Any, PlainValidator(kind.__metadata__[0])]
    if get_origin(kind) is list:
        return Annotated[list[_checked(*get_args(kind))], Field(fail_fast=True)]  # type: ignore[misc]
    if not (isinstance(kind, type) and is_dataclass(kind)):
        return kind
    given: dict[str, Any] = {
        field.name: (_checked(field.type), _default(field)) for field in fields(kind) if field.init
    }
    model = create_model(kind.__name__, __config__=_STRICT, **given)
    return Annotated[model, AfterValidator(lambda checked: kind(**vars(checked)))]


def _default(field: dataclasses.Field[Any]) -> Any:
    if field.default_factory is not MISSING:
        return Field(default_factory=field.default_factory)
    return ... if field.default is MISSING else field.default


Checked = Annotated[_T, GetPydanticSchema(lambda kind, schema_of: schema_of(_checked(kind)))]
"""A route's body, as in `Checked[NewTable]`."""


def checker_of(kind: type[_T]) -> TypeAdapter[_T]:
    """For a body too large to read on the event loop."""
    return TypeAdapter(_checked(kind))


def one_of(kinds: Any) -> TypeAdapter[Any]:
    """For a union of dataclasses that are told apart by their `type`."""
    checked = reduce(or_, map(_checked, get_args(kinds)))
    return TypeAdapter(Annotated[checked, Field(discriminator="type")])  # type: ignore[arg-type]


_MESSAGE: TypeAdapter[Message] = one_of(Message)


def parse_message(text: str | bytes) -> Message:
    return parse(_MESSAGE, text)


def parse(kind: TypeAdapter[_T], text: str | bytes) -> _T:
    try:
        return kind.validate_json(text)
    except ValidationError as error:
        raise malformed(error.errors()) from error


def malformed(problems: Iterable[Mapping[str, Any]]) -> RefusedError:
    """The first of Pydantic's complaints, as a refusal."""
    problem = next(iter(problems))
    if isinstance(cause := problem.get("ctx", {}).get("error"), RummikubError):
        return as_refused(cause)
    place = ".".join(map(str, problem["loc"]))
    message = f"{place}: {problem['msg']}" if place else problem["msg"]
    return RefusedError("malformed", message[:300])
