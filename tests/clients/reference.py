"""Holds JSON to openapi.yaml, more strictly than a client should."""

import re
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import jsonschema_rs
import yaml

ROOT = Path(__file__).parents[2]
OPENAPI = ROOT / "openapi.yaml"


@cache
def document():
    return yaml.load(OPENAPI.read_text(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def _closed(schema):
    """Without the allowance for later releases: what this one sends has to be written down."""
    return {**schema, "additionalProperties": False} if "properties" in schema else schema


@cache
def _validator(ref):
    schemas = {name: _closed(schema) for name, schema in document()["components"]["schemas"].items()}
    root = {"$ref": ref, "components": {"schemas": schemas}}
    return jsonschema_rs.Draft202012Validator(root, validate_formats=True)


def faults(name, value):
    return [str(fault) for fault in _validator(f"#/components/schemas/{name}").iter_errors(value)]


def check_response(request, response):
    """The status, the headers, the body and any error code must be documented."""
    path = urlsplit(request.url).path
    [methods] = [
        m for p, m in document()["paths"].items() if re.fullmatch(re.sub(r"{\w+}", "[^/]+", p), path)
    ]
    documented = methods[request.method.lower()]["responses"][str(response.status_code)]
    sent_headers = {name for name in document()["components"]["headers"] if name in response.headers}
    assert sent_headers == set(documented["headers"])
    if not response.content:
        assert "content" not in documented
        return
    schema = documented["content"][response.headers["Content-Type"]]["schema"]
    assert faults(schema["$ref"].rpartition("/")[2], response.json()) == []
    if not response.ok:
        assert f"`{response.json()['code']}`" in documented["description"]
