"""The building blocks of the schemas."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

from marshmallow import EXCLUDE, INCLUDE, Schema, ValidationError, fields, pre_load, validate

from tableside.core.moments import millis

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")

AnyField = fields.Field[Any]


class Request(Schema):
    """What a client sends. An unknown field is refused."""

    error_messages: ClassVar[dict[str, str]] = {"type": "Must be a JSON object."}  # type: ignore[misc]


class Query(Schema):
    """A query string. An unknown parameter is ignored."""

    class Meta:
        unknown = EXCLUDE


class Filters(Query):
    """A query string in which an empty parameter counts as left out."""

    @pre_load
    def without_empty_ones(self, query: Mapping[str, str], **_: Any) -> dict[str, str]:
        return {name: value for name, value in query.items() if value}


class Answer(Schema):
    """What the server sends. A later release may add fields."""

    class Meta:
        unknown = INCLUDE


class Text(fields.String):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        text = super()._deserialize(value, *args, **kwargs)
        if _UNSTORABLE.search(text):
            raise ValidationError("Must not hold NUL or half a surrogate pair.")
        return text


class WholeNumber(fields.Integer):
    """An integer as JSON Schema has it: 55.0 is one, but "55" and true are not."""

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> int:
        if type(value) is int or (type(value) is float and value.is_integer()):
            return int(value)
        raise ValidationError("Must be a whole number.")


class Time(fields.AwareDateTime):
    """It is read as milliseconds since the epoch."""

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        return millis(super()._deserialize(value, *args, **kwargs).isoformat())


class Flag(fields.Boolean):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> bool:
        if not isinstance(value, bool):
            raise ValidationError("Must be true or false.")
        return value


class Union:
    """Schemas told apart by one field."""

    def __init__(self, name: str, tag: str, *families: Mapping[str, type[Schema]]) -> None:
        self.name = name
        self.tag = tag
        self._families = families

    @property
    def variants(self) -> Mapping[str, Sequence[type[Schema]]]:
        """Two games may give one tag different shapes."""
        variants: dict[str, list[type[Schema]]] = {}
        for family in self._families:
            for value, schema in family.items():
                if schema not in variants.setdefault(value, []):
                    variants[value].append(schema)
        return variants


class OneOf(fields.Raw):
    def __init__(self, union: Union, *, or_text: bool, **options: Any) -> None:
        super().__init__(**options)
        self.or_text = or_text
        self.union = union


def _options(doc: str, null: bool, given: dict[str, Any]) -> dict[str, Any]:
    """Fields are required unless they have a default."""
    metadata = {**({"description": doc} if doc else {}), **given.pop("metadata", {})}
    return {"required": "load_default" not in given, "allow_none": null, "metadata": metadata, **given}


def text(doc: str = "", *, null: bool = False, **given: Any) -> AnyField:
    return Text(**_options(doc, null, given))


def choice(choices: Iterable[str], doc: str = "", *, null: bool = False, **given: Any) -> AnyField:
    return text(doc, null=null, validate=validate.OneOf(list(choices)), **given)


def known(values: Iterable[str], doc: str = "", *, null: bool = False, **given: Any) -> AnyField:
    """A string whose list of values may grow."""
    return text(doc, null=null, metadata={"examples": list(values)}, **given)


def number(doc: str = "", *, null: bool = False, **given: Any) -> AnyField:
    return WholeNumber(**_options(doc, null, given))


def between(least: int, most: int, doc: str = "", *, null: bool = False, **given: Any) -> AnyField:
    return number(doc, null=null, validate=validate.Range(least, most), **given)


def flag(doc: str = "", **given: Any) -> AnyField:
    return Flag(**_options(doc, False, given))


def moment(doc: str = "", *, null: bool = False) -> AnyField:
    return text(doc, null=null, metadata={"format": "date-time"})


def many(item: AnyField, doc: str = "", *, null: bool = False, **given: Any) -> AnyField:
    return fields.List(item, **_options(doc, null, given))


def by_name(value: AnyField, doc: str = "", **given: Any) -> AnyField:
    return fields.Dict(values=value, **_options(doc, False, given))


def anything(doc: str = "") -> AnyField:
    return fields.Dict(**_options(doc, False, {}))


def nested(schema: type[Schema], doc: str = "", *, null: bool = False, **given: Any) -> AnyField:
    return fields.Nested(schema, **_options(doc, null, given))


def one_of(
    union: Union, doc: str = "", *, null: bool = False, or_text: bool = False, **given: Any
) -> AnyField:
    return OneOf(union, or_text=or_text, **_options(doc, null, given))


def page_cursor(pattern: str, doc: str = "The `next` of the page before.") -> AnyField:
    fits = validate.Regexp(f"^{pattern}$", error="Must be the `next` of an earlier answer.")
    return text(doc, required=False, validate=fits)


def next_cursor() -> AnyField:
    return text("Send it back as `cursor` for the next page.", null=True)


def tag(value: str) -> AnyField:
    return choice([value])


def tagged(field: str, *schemas: type[Schema]) -> dict[str, type[Schema]]:
    """The schemas by the one value that each allows in `field`."""
    variants: dict[str, type[Schema]] = {}
    for schema in schemas:
        [validator] = schema().fields[field].validators
        assert isinstance(validator, validate.OneOf)
        variants |= dict.fromkeys(validator.choices, schema)
    return variants


class Nothing(Request):
    """An empty object, or no body at all."""
