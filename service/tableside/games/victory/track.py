"""The track, and how pawns move along it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

SHORTEST_GOAL, DEFAULT_GOAL, LONGEST_GOAL = 12, 28, 60
RED_SQUARES = 6


def default_victory_squares(goal: int) -> list[int]:
    """Every third square, except the one next to the goal."""
    return list(range(3, goal - 1, 3))


@dataclass(frozen=True, slots=True)
class Track:
    goal: int
    victory_squares: tuple[int, ...]

    @classmethod
    def from_option(cls, option: Mapping[str, Any]) -> "Track":
        goal = option.get("goal", DEFAULT_GOAL)
        if not SHORTEST_GOAL <= goal <= LONGEST_GOAL:
            raise ValueError(f"A track cannot end at {goal}")
        return cls(goal, tuple(sorted(option.get("victory_squares", default_victory_squares(goal)))))

    @property
    def red_squares(self) -> range:
        return range(self.goal - RED_SQUARES, self.goal)

    def pushable(self, pawns: Sequence[int], seat: int) -> list[int]:
        """The rivals that this seat may push when it wins a trick."""
        red = self.red_squares
        if pawns[seat] not in red:
            return []
        return [rival for rival, square in enumerate(pawns) if rival != seat and square in red]


def square_ahead(pawns: Sequence[int], seat: int) -> int:
    square = pawns[seat] + 1
    while square in pawns:
        square += 1
    return square


def square_behind(pawns: Sequence[int], seat: int) -> int:
    square = pawns[seat] - 1
    while square > 0 and square in pawns:
        square -= 1
    return square
