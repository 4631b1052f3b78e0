"""All that a bot is given."""

from collections.abc import Sequence
from dataclasses import dataclass

from tableside.core import Json


@dataclass(frozen=True, slots=True)
class Sight:
    """What one seat may know, in the shapes that the API gives to a player."""

    game: str
    seat: int
    state: Json
    legal_moves: Sequence[Json]
    events: Sequence[Json] = ()
    """The game's events so far, masked for this seat. Empty in a race, where the past does not matter."""
