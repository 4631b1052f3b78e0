"""Puts the OpenAPI document together."""

from collections.abc import Mapping
from functools import cache
from importlib.metadata import version
from pathlib import Path
from string import Template
from typing import Any

import yaml

from tableside.core import Json
from tableside.core.features import Features
from tableside.games.registry import GAMES
from tableside.web.error_codes import ErrorCode, error_codes
from tableside.web.operation import ROUTES
from tableside.web.reference import paths
from tableside.web.reference.components import Components
from tableside.web.reference.points import EXAMPLES, WEBHOOKS

HERE = Path(__file__).parent


@cache
def document(features: Features, base_path: str = "") -> Json:
    components, groups, codes = Components(), features[ROUTES], error_codes(features)
    operations = [(group.tag, operation) for group in groups for operation in group.operations]
    described: Json = {}
    for tag, operation in operations:
        path = described.setdefault(paths.path_of(operation), {})
        path[operation.method.lower()] = paths.describe(operation, tag, components, codes)
    paths.link(described, (operation for _, operation in operations))
    webhooks = {
        name: paths.describe_webhook(name, schema, components)
        for shapes in features[WEBHOOKS]
        for name, schema in shapes.items()
    }
    schemas = components.finish(_examples(features))
    schemas["Problem"]["properties"]["code"]["examples"] = list(codes)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Tableside", "version": version("tableside"), "description": _introduction(codes)},
        "servers": [{"url": base_path or "/", "description": "The server that this document came from."}],
        "tags": [{"name": tag} for tag in dict.fromkeys(group.tag for group in groups)],
        "paths": described,
        "webhooks": webhooks,
        "components": {
            "securitySchemes": {
                "token": {"type": "http", "scheme": "bearer", "description": "From `POST /api/v1/players`."}
            },
            "headers": paths.HEADERS,
            "parameters": paths.PARAMETERS,
            "schemas": schemas,
        },
    }


def as_yaml(features: Features, base_path: str = "") -> str:
    return yaml.dump(
        document(features, base_path), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110
    )


def read(name: str) -> str:
    return (HERE / name).read_text(encoding="utf-8")


def _examples(features: Features) -> Json:
    files = filter(
        None,
        (HERE / "examples.yaml", *features[EXAMPLES], *(game.schemas.examples for game in GAMES.values())),
    )
    return {name: example for file in files for name, example in yaml.safe_load(file.read_bytes()).items()}


def _introduction(known: Mapping[str, ErrorCode]) -> str:
    codes = (f"| {status} | `{code}` | {meaning} |" for code, (status, meaning) in known.items())
    reasons = (
        f"| {game.id} | `{code}` | {text} |"
        for game in GAMES.values()
        for code, text in game.bots.reasons.items()
    )
    return Template(read("introduction.md")).substitute(codes="\n".join(codes), reasons="\n".join(reasons))


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)
