"""A seat's view of Kraby, in the shapes that the bots calculate with."""

from collections.abc import Sequence
from functools import cached_property

from tableside.core import Json
from tableside.games.kraby.bots.sea import Sea, Slide
from tableside.games.kraby.bots.weights import TUNINGS, Tuning, company
from tableside.games.kraby.pieces import BOXES, HOLDS
from tableside.games.thinking.sight import Sight

PASS = {"type": "pass"}


class Position:
    def __init__(self, sight: Sight, tuning: Tuning | None = None) -> None:
        state = sight.state
        self.seat = sight.seat
        self.players = len(state["holds"])
        self.tuning = tuning or TUNINGS[company(self.players)]
        self.box = BOXES[self.players]
        self.sea = Sea.of(state["board"], self.box)
        self._has_slid = state["phase"] == "claim"
        self.hand: list[str] = state["hand"]
        self.hand_sizes: list[int] = state["hand_sizes"]
        self.ships: list[dict[str, int]] = [
            {colour: hold for hold, colour in zip(HOLDS, ship, strict=True) if colour}
            for ship in state["holds"]
        ]
        """By seat, the hold of each colour claimed."""

    @property
    def rivals(self) -> list[int]:
        """In the order of their next turns."""
        return [(self.seat + offset) % self.players for offset in range(1, self.players)]

    def claims_left(self, seat: int) -> int:
        return self.box.claims_each - len(self.ships[seat])

    def turns_left(self, seat: int) -> int:
        """With the turn that is under way."""
        turns_away = (seat - self.seat) % self.players
        return len(range(turns_away, self.sea.cells_left + self._has_slid, self.players))

    @cached_property
    def claims_to_come(self) -> tuple[int, ...]:
        """By seat, the claims that there is still time to make."""
        return tuple(min(self.claims_left(seat), self.turns_left(seat)) for seat in range(self.players))

    def must_claim(self, seat: int) -> bool:
        """Whether passing at this seat's next chance would leave it a claim unused."""
        return self.turns_left(seat) <= self.claims_left(seat)

    def open_stakes(self, seat: int) -> dict[str, float]:
        """What a point for each colour gains a seat on its average rival, by the claims made so far."""
        others = [ship for other, ship in enumerate(self.ships) if other != seat]
        return {
            colour: self.ships[seat].get(colour, 0)
            - sum(ship.get(colour, 0) for ship in others) / len(others)
            for colour in self.box.colours
        }

    def cell_of(self, slide: Json) -> int:
        grid = self.sea.grid
        return grid.stop(grid.cells ^ self.sea.empty, slide["side"], slide["line"])

    def move_for(self, slide: Slide, legal_moves: Sequence[Json]) -> Json:
        alike = (move for move in legal_moves if move["colour"] == slide.colour)
        return next(move for move in alike if self.cell_of(move) == slide.cell)
