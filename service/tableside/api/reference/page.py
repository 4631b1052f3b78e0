"""The reference as one page of HTML, with no script and nothing from another host."""

import json
import re
from collections.abc import Iterator
from typing import Any

from jinja2 import Environment, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup, escape

from tableside.api.reference.document import document, read
from tableside.core import Json

EXAMPLE_WIDTH = 56
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_JSON_STRING = re.compile(r'("(?:[^"\\]|\\.)*"(?::)?)')


def render() -> str:
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters |= {
        "markdown": lambda text: Markup(_MARKDOWN.render(text)),
        "inline": lambda text: Markup(_MARKDOWN.renderInline(text)),
        "slug": _slug,
        "resolved": _resolved,
        "type_of": _type_of,
        "bounds": _bounds,
        "example": _example,
    }
    opening, *sections = document()["info"]["description"].split("\n## ")
    return environment.from_string(read("page.html")).render(
        document=document(), opening=opening, sections=[section.split("\n", 1) for section in sections]
    )


def _slug(title: str) -> str:
    return title.lower().replace(" ", "-")


def _resolved(node: Json) -> Json:
    if "$ref" not in node:
        return node
    *_, section, name = node["$ref"].split("/")
    found: Json = document()["components"][section][name]
    return found


def _type_of(schema: Json) -> Markup:
    if "$ref" in schema:
        return Markup('<a href="#{0}">{0}</a>').format(schema["$ref"].rpartition("/")[2])
    if variants := schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf"):
        return Markup(" | ").join(map(_type_of, variants))
    if "enum" in schema:
        return Markup(" | ").join(json.dumps(value) for value in schema["enum"])
    kinds = schema["type"] if isinstance(schema["type"], list) else [schema["type"]]
    return Markup(" | ").join(_kind(kind, schema) for kind in kinds)


def _kind(kind: str, schema: Json) -> Markup:
    if kind == "array":
        return Markup("[{}]").format(_type_of(schema["items"]))
    if kind == "object" and (values := schema.get("additionalProperties")):
        return Markup("{{string: {}}}").format(_type_of(values))
    return escape(schema.get("format", kind) if kind == "string" else kind)


def _bounds(schema: Json) -> Iterator[str]:
    if "minimum" in schema:
        yield f"min {schema['minimum']:g}"
    # The largest number that JSON holds exactly is no bound worth reading.
    if "maximum" in schema and schema["maximum"] < 2**32:
        yield f"max {schema['maximum']}"
    if "maxLength" in schema:
        yield f"up to {schema['maxLength']} characters"
    if "pattern" in schema:
        yield f"matches {schema['pattern']}"
    if schema.get("default") is not None:
        yield f"default {json.dumps(schema['default'])}"
    if "examples" in schema:
        yield f"such as {', '.join(schema['examples'][:4])}"


def _example(value: Any) -> Markup:
    def coloured(piece: str) -> Markup:
        if not piece.startswith('"'):
            return escape(piece)
        return Markup('<span class="{}">{}</span>').format("key" if piece.endswith(":") else "text", piece)

    return Markup().join(map(coloured, _JSON_STRING.split(_laid_out(value))))


def _laid_out(value: Any, indent: str = "") -> str:
    """JSON in which what is short, and any list of plain values, stays on one line."""
    line, inner = json.dumps(value, ensure_ascii=False), indent + "  "
    if len(inner + line) <= EXAMPLE_WIDTH and indent:
        return line
    if isinstance(value, dict):
        entries = (f'{inner}"{key}": {_laid_out(item, inner)}' for key, item in value.items())
        return "{\n" + ",\n".join(entries) + f"\n{indent}}}"
    if isinstance(value, list) and any(isinstance(item, dict | list) for item in value):
        return "[\n" + ",\n".join(inner + _laid_out(item, inner) for item in value) + f"\n{indent}]"
    return line
