"""Puts the OpenAPI document together."""

from functools import cache
from importlib.metadata import version
from pathlib import Path
from string import Template
from typing import Any

import yaml

from tableside.api.error_codes import MEANINGS, STATUSES
from tableside.api.reference import paths
from tableside.api.reference.components import Components
from tableside.api.routes import GROUPS
from tableside.api.schemas.subscriptions import WEBHOOKS
from tableside.core import Json
from tableside.games.registry import GAMES

HERE = Path(__file__).parent


@cache
def document(base_path: str = "") -> Json:
    components = Components()
    operations = [(group.tag, operation) for group in GROUPS for operation in group.operations]
    described: Json = {}
    for tag, operation in operations:
        path = described.setdefault(paths.path_of(operation), {})
        path[operation.method.lower()] = paths.describe(operation, tag, components)
    paths.link(described)
    webhooks = {name: paths.describe_webhook(name, schema, components) for name, schema in WEBHOOKS.items()}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Tableside", "version": version("tableside"), "description": _introduction()},
        "servers": [{"url": base_path or "/", "description": "The server that this document came from."}],
        "tags": [{"name": group.tag} for group in GROUPS],
        "paths": described,
        "webhooks": webhooks,
        "components": {
            "securitySchemes": {
                "token": {"type": "http", "scheme": "bearer", "description": "From `POST /api/v1/players`."}
            },
            "headers": paths.HEADERS,
            "parameters": paths.PARAMETERS,
            "schemas": components.finish(examples=_examples()),
        },
    }


def as_yaml(base_path: str = "") -> str:
    return yaml.dump(document(base_path), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110)


def read(name: str) -> str:
    return (HERE / name).read_text(encoding="utf-8")


def _examples() -> Json:
    files = filter(None, (HERE / "examples.yaml", *(game.schemas.examples for game in GAMES.values())))
    return {name: example for file in files for name, example in yaml.safe_load(file.read_bytes()).items()}


def _introduction() -> str:
    by_status = sorted(STATUSES, key=STATUSES.__getitem__)
    codes = (f"| {STATUSES[code]} | `{code}` | {MEANINGS[code]} |" for code in by_status)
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
