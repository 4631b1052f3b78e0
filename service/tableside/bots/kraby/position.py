"""A seat's view of Kraby, in the shapes that the bots calculate with."""

from collections.abc import Iterable

from tableside.bots.kraby.grid import grid_of
from tableside.bots.sight import Sight
from tableside.games.kraby.board import POINTS_BY_SIZE
from tableside.games.kraby.state import BOXES, HOLDS
from tableside.games.protocol import Json

FULL_GROUP = max(POINTS_BY_SIZE)


def points(size: int) -> int:
    return POINTS_BY_SIZE[min(size, FULL_GROUP)]


def gain(joined: Iterable[int]) -> int:
    """What a colour gains from a tile that touches these groups of its own."""
    sizes = [group.bit_count() for group in joined]
    return points(1 + sum(sizes)) - sum(points(size) for size in sizes)


class Position:
    def __init__(self, sight: Sight) -> None:
        state = sight.state
        self.seat = sight.seat
        self.players = len(state["holds"])
        self.box = BOXES[self.players]
        self.grid = grid_of(state["size"])
        self.taken = 0
        self.tiles = dict.fromkeys(self.box.colours, 0)
        for row, tiles in enumerate(state["board"]):
            for column, tile in enumerate(tiles):
                if tile:
                    self.taken |= self.grid.cell(row, column)
                if tile in self.tiles:
                    self.tiles[tile] |= self.grid.cell(row, column)
        self.groups = {colour: list(self.grid.groups(tiles)) for colour, tiles in self.tiles.items()}
        self.hand: list[str] = state["hand"]
        self.ships = [
            {colour: hold for hold, colour in zip(HOLDS, ship, strict=True) if colour}
            for ship in state["holds"]
        ]
        """By seat, the hold of each colour claimed."""
        self.empty = self.grid.cells ^ self.taken

    @property
    def progress(self) -> float:
        """The share of the board that is filled."""
        return self.taken.bit_count() / self.grid.cells.bit_count()

    @property
    def claims_left(self) -> int:
        return self.box.claims_each - len(self.ships[self.seat])

    @property
    def must_claim(self) -> bool:
        """At the claim step: whether passing would leave a claim unused at the end."""
        return self.empty.bit_count() // self.players < self.claims_left

    def cell_of(self, slide: Json) -> int:
        return self.grid.stop(self.taken, slide["side"], slide["line"])

    def touching(self, cell: int, colour: str) -> list[int]:
        beside = self.grid.around(cell)
        return [group for group in self.groups[colour] if group & beside]
