"""Who may know each field of a simple game's state. One that says nothing is secret from all."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Annotated, Any, TypeVar, get_args, get_type_hints

from tableside.core import Json

Value = TypeVar("Value")


class Known(Enum):
    PUBLIC = auto()
    BY_SEAT = auto()
    OWN = auto()
    SECRET = auto()


Public = Annotated[Value, Known.PUBLIC]
BySeat = Annotated[list[Value], Known.BY_SEAT]
"""A list with an item for each seat, which all may know."""
Own = Annotated[list[Value], Known.OWN]
"""A list with an item for each seat, which only that seat may know."""


@dataclass(frozen=True, slots=True)
class Position:
    players: int
    turn: int
    """The seat that is to move."""
    moves: int
    fields: Json
    """The author's state."""
    over: bool = False


def who_knows(state: type) -> dict[str, Known]:
    hints = get_type_hints(state, include_extras=True)
    return {
        field: next((note for note in get_args(hint) if isinstance(note, Known)), Known.SECRET)
        for field, hint in hints.items()
    }


def shown_types(state: type) -> dict[str, Any]:
    """The type of each field of a view."""
    hints, known = get_type_hints(state), who_knows(state)
    return {
        field: list[get_args(hint)[0] | None] if known[field] is Known.OWN else hint  # type: ignore[misc]
        for field, hint in hints.items()
        if known[field] is not Known.SECRET
    }


def only_own(by_seat: list[Any], viewer: int | None) -> list[Any]:
    return [item if seat == viewer else None for seat, item in enumerate(by_seat)]
