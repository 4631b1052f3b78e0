"""A game as numbers, for reinforcement learning. `tableside.envs` makes an environment of it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from tableside.core import Json
from tableside.games.thinking.sight import Sight


@dataclass(frozen=True)
class Encoding:
    all_moves: Callable[[Sight], Sequence[Json]]
    """Every move that could ever be legal at this table."""
    features: Callable[[Sight], Sequence[float]]
    """A fixed number of values from 0 to 1, with the seat in view first in every list of seats."""
    render: Callable[[Json], str]
    """The spectators' view, as text."""


def one_hot(item: object, among: Iterable[object]) -> list[float]:
    return [float(item == each) for each in among]


def seats_from(seat: int, players: int) -> list[int]:
    """That seat, then the others in the order of play."""
    return [(seat + offset) % players for offset in range(players)]
