"""Turns marshmallow schemas into the document's JSON Schemas."""

import inspect
import json
from itertools import chain, count
from typing import Any, cast

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from marshmallow import Schema

from tableside.core import Json
from tableside.core.fields import AnyField, Filters, OneOf, Union
from tableside.games.schemas import AnyMove


def ref(name: str, section: str = "schemas") -> Json:
    return {"$ref": f"#/components/{section}/{name}"}


class Components:
    """Gathers every schema that is referred to."""

    def __init__(self) -> None:
        self._unions: dict[str, Union] = {}
        self._schemas: dict[str, type[Schema]] = {}
        plugin = MarshmallowPlugin(schema_name_resolver=self._name)
        self._components = APISpec("", "", "3.1.0", plugins=[plugin]).components
        self._converter = cast(Any, plugin.converter)
        self._converter.add_attribute_function(lambda _, field, **kwargs: self._union_field(field))

    def refer_to(self, schema: type[Schema]) -> Json:
        return cast(Json, self._converter.resolve_nested_schema(schema))

    def query_parameters(self, schema: type[Schema]) -> list[Json]:
        empty = {"allowEmptyValue": True} if issubclass(schema, Filters) else {}
        return [each | empty for each in self._converter.schema2parameters(schema, location="query")]

    def finish(self, examples: Json) -> Json:
        schemas = self._components.schemas
        while pending := [union for name, union in self._unions.items() if name not in schemas]:
            for union in pending:
                schemas |= self._union(union)
        for name, schema in self._schemas.items():
            if schema.__doc__:
                schemas[name] = {"description": inspect.cleandoc(schema.__doc__), **schemas[name]}
            for field in schemas[name].get("properties", {}).values():
                _word_default(field)
            if issubclass(schema, AnyMove):
                schemas[name]["additionalProperties"] = True
        for name, example in examples.items():
            schemas[name]["examples"] = [example]
        return dict(sorted(schemas.items()))

    def _name(self, schema: Any) -> str:
        kind = schema if isinstance(schema, type) else type(schema)
        # An installed game may have given a shape a name that is taken.
        names = chain([kind.__name__], (f"{kind.__name__}{number}" for number in count(2)))
        return next(name for name in names if self._schemas.setdefault(name, kind) is kind)

    def _union_field(self, field: AnyField) -> Json:
        if not isinstance(field, OneOf):
            return {}
        name = field.union.name
        self._unions[name] = field.union
        union = ref(name)
        others = [{"type": "null"}] * field.allow_none + [{"type": "string"}] * field.or_text
        return {"anyOf": [union, *others]} if others else union

    def _union(self, union: Union) -> Json:
        name = union.name
        refs, shared = {}, {}
        for tag, schemas in union.variants.items():
            refs[tag], *others = shapes = [self.refer_to(schema) for schema in schemas]
            if others:
                refs[tag], shared[f"{name}_{tag}"] = ref(f"{name}_{tag}"), {"anyOf": shapes}
        mapping = {tag: variant["$ref"] for tag, variant in refs.items()}
        discriminator = {"propertyName": union.tag, "mapping": mapping}
        later = f"A later release may add others. Ignore a `{union.tag}` that you do not know."
        return {
            **shared,
            name: {"description": later, "oneOf": list(refs.values()), "discriminator": discriminator},
        }


def _word_default(field: Json) -> None:
    """Generators take a field with a `default` to be always there, and so make their users send it."""
    if (default := field.pop("default", None)) is not None:
        field["description"] = f"{field.get('description', '')} By default `{json.dumps(default)}`.".strip()
