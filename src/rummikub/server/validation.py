"""Checking JSON from outside, with Pydantic, against the dataclass that it is to become."""

import dataclasses
from collections.abc import Iterable, Mapping
from dataclasses import MISSING, fields, is_dataclass
from functools import cache, reduce
from operator import or_
from typing import Annotated, Any, TypeVar, cast, get_args, get_origin

from pydantic import (
    AfterValidator,
    ConfigDict,
    Field,
    PlainValidator,
    TypeAdapter,
    ValidationError,
    create_model,
)

from rummikub.core.errors import RummikubError
from rummikub.operations.queue import QueueMessage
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
    if (kinds := get_args(kind)) and all(map(is_dataclass, kinds)):  # told apart by their `type`
        return Annotated[reduce(or_, map(_checked, kinds)), Field(discriminator="type")]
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


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(_checked(kind))


def validate(kind: type[_T], data: object) -> _T:
    try:
        return cast(_T, _adapter(kind).validate_python(data))  # type: ignore[arg-type]
    except ValidationError as error:
        raise _malformed(error.errors()) from error


_MESSAGE: TypeAdapter[Message] = _adapter(Message)


def parse_message(text: str | bytes) -> Message:
    return _parse(_MESSAGE, text)


def parse_queue_message(text: str) -> QueueMessage:
    return cast(QueueMessage, _parse(_adapter(QueueMessage), text))


def _parse(adapter: TypeAdapter[_T], text: str | bytes) -> _T:
    try:
        return adapter.validate_json(text)
    except ValidationError as error:
        raise _malformed(error.errors()) from error


def _malformed(problems: Iterable[Mapping[str, Any]]) -> RefusedError:
    """The first of Pydantic's complaints, as a refusal."""
    problem = next(iter(problems))
    if isinstance(cause := problem.get("ctx", {}).get("error"), RummikubError):
        return as_refused(cause)
    place = ".".join(map(str, problem["loc"]))
    message = f"{place}: {problem['msg']}" if place else problem["msg"]
    return RefusedError("malformed", message[:300])
