"""Makes a marshmallow schema from a `TypedDict`, so that a move or an event is written down once."""

from collections.abc import Mapping
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from marshmallow import Schema, fields, validate

from tableside.core.fields import Answer, AnyField, Flag, Text, WholeNumber
from tableside.core.wire import Between, Choice, Known, Length, Mark, by_type

_PLAIN: dict[Any, type[AnyField]] = {str: Text, int: WholeNumber, bool: Flag, float: fields.Float}


def schemas_by_type(
    shapes: Any, base: type[Schema], special: Mapping[str, AnyField] | None = None
) -> dict[str, type[Schema]]:
    """`special` has the fields, by name, that a type cannot describe."""
    return {
        tag: _schema(shape, base, special) if special else schema_of(shape, base)
        for tag, shape in by_type(shapes).items()
    }


@cache
def schema_of(shape: Any, base: type[Schema] = Answer) -> type[Schema]:
    return _schema(shape, base, {})


def _schema(shape: Any, base: type[Schema], special: Mapping[str, AnyField]) -> type[Schema]:
    hints = get_type_hints(shape, include_extras=True)
    own = {
        name: special.get(name) or _field(hints[name])
        for name in sorted(hints, key=lambda name: name != "type")
        if Mark.PRIVATE not in _taken_apart(hints[name])[1]
    }
    return type(shape.__name__, (base,), {"__doc__": shape.__doc__, **own})


def _taken_apart(hint: Any) -> tuple[Any, list[Any]]:
    """The bare type, and all that is wrapped around it."""
    wrapper, parts = get_origin(hint), get_args(hint)
    if wrapper is Annotated:
        inner, notes = parts[0], list(parts[1:])
    elif wrapper is NotRequired:
        inner, notes = parts[0], [NotRequired]
    elif wrapper in (Union, UnionType) and parts[1:] == (NoneType,):
        inner, notes = parts[0], [None]
    else:
        return hint, []
    bare, inner_notes = _taken_apart(inner)
    return bare, inner_notes + notes


def _field(hint: Any) -> AnyField:
    bare, notes = _taken_apart(hint)
    container, parts = get_origin(bare), get_args(bare)
    if container is Literal:
        bare, notes = type(parts[0]), [Known(parts) if Mark.OPEN in notes else Choice(parts), *notes]
    options = _options(notes)
    if container is list:
        return fields.List(_field(parts[0]), **options)
    if container is dict:
        return fields.Dict(values=None if parts[1] is Any else _field(parts[1]), **options)
    if is_typeddict(bare):
        return fields.Nested(schema_of(bare), **options)
    if bare is Any:
        options["allow_none"] = True
        return fields.Raw(**options)
    if bare not in _PLAIN:
        raise TypeError(f"JSON has no {bare}. Use str, int, float, bool, Literal, list, dict or a TypedDict.")
    return _PLAIN[bare](**options)


def _options(notes: list[Any]) -> dict[str, Any]:
    checks: list[validate.Validator] = []
    metadata: dict[str, Any] = {}
    for note in notes:
        match note:
            case str():
                metadata["description"] = note
            case Choice(values):
                checks.append(validate.OneOf(list(values)))
            case Known(values):
                metadata["examples"] = list(values)
            case Between(least, most):
                checks.append(validate.Range(least, most))
            case Length(items):
                checks.append(validate.Length(equal=items))
            case Mark.TIME:
                metadata["format"] = "date-time"
    return {
        "required": NotRequired not in notes or Mark.STAMPED in notes,
        "allow_none": None in notes or Mark.MASKED in notes,
        "validate": checks,
        "metadata": metadata,
    }
