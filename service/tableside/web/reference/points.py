"""What a feature adds to the reference, besides its routes and error codes."""

from collections.abc import Mapping
from pathlib import Path

from marshmallow import Schema

from tableside.core.features import Point

EXAMPLES = Point[Path]()
"""YAML files with an example for each of some schemas, which the tests hold to them."""
WEBHOOKS = Point[Mapping[str, type[Schema]]]()
