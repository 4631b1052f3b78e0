"""Notes for `Annotated`, with which a `TypedDict` says how its fields look in the API.

A plain string describes a field. `core/shapes.py` turns all this into a marshmallow schema.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import (
    Annotated,
    Any,
    get_args,
    get_type_hints,
)

LARGEST_NUMBER = 2**53 - 1
"""Beyond this, JSON numbers are not exact in most languages."""


@dataclass(frozen=True, eq=False)
class Choice:
    values: Iterable[str]


@dataclass(frozen=True, eq=False)
class Known:
    """The values so far, of a list that may grow."""

    values: Iterable[str]


@dataclass(frozen=True)
class Between:
    least: int
    most: int = LARGEST_NUMBER


@dataclass(frozen=True)
class Length:
    items: int


class Mark(Enum):
    MASKED = auto()
    """Null for those who may not know it."""
    PRIVATE = auto()
    """It never leaves the server."""
    STAMPED = auto()
    """The rules leave it out, and the referee always adds it."""
    OPEN = auto()
    """A `Literal` to which a later release may add values."""
    TIME = auto()


Timestamp = Annotated[str, Mark.TIME]


def by_type(shapes: Any) -> dict[str, Any]:
    """The members of a union of `TypedDict`s, by the one value that each allows as its `type`."""
    return {get_args(get_type_hints(shape)["type"])[0]: shape for shape in get_args(shapes) or (shapes,)}
