"""A fast model of the board, and the judgement of slides on it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tableside.games.kraby.bots.grid import Grid, each_cell, grid_of
from tableside.games.kraby.bots.shoal import Shoal
from tableside.games.kraby.bots.weights import Tuning, Weights
from tableside.games.kraby.pieces import Box

Stakes = Mapping[str, float]
"""What a point for each colour gains a seat on its rivals."""


class Slide(NamedTuple):
    merit: float
    colour: str
    cell: int


@dataclass(frozen=True, slots=True)
class Sea:
    box: Box
    grid: Grid
    empty: int
    shoals: dict[str, Shoal]

    @classmethod
    def of(cls, board: Sequence[Sequence[str | None]], box: Box) -> "Sea":
        grid = grid_of(box.size)
        cells: dict[str | None, int] = {}
        for row, tiles in enumerate(board):
            for column, tile in enumerate(tiles):
                cells[tile] = cells.get(tile, 0) | grid.cell(row, column)
        empty = cells.get(None, 0)
        return cls(
            box, grid, empty, {colour: Shoal.of(cells.get(colour, 0), empty, grid) for colour in box.colours}
        )

    @property
    def cells_left(self) -> int:
        return self.empty.bit_count()

    @property
    def progress(self) -> float:
        """The share of the tiles that are on the board."""
        return 1 - self.cells_left / (self.box.size**2 - 1)

    def stops(self) -> int:
        return self.grid.stops(self.grid.cells ^ self.empty)

    def after(self, colour: str, cell: int) -> "Sea":
        empty = self.empty ^ cell
        shoal = self.shoals[colour].with_tile(cell, empty, self.grid)
        return Sea(self.box, self.grid, empty, {**self.shoals, colour: shoal})

    def worth(self, stakes: Stakes) -> float:
        return sum(stakes[colour] * shoal.value for colour, shoal in self.shoals.items())

    def forecast(self, colour: str, weights: Weights, in_hand: int) -> float:
        """The colour's expected value at the end."""
        final = self._forecast(self.shoals[colour], weights, self.empty, self.stops(), in_hand)
        return final + self._drift(weights, self.cells_left)

    def slides(self, hand: Sequence[str], stakes: Stakes, tuning: Tuning) -> list[Slide]:
        """Every slide, with the stakes times the forecasts that follow it."""
        grid, slides = self.grid, []
        weights = {
            colour: tuning.wanted if stake > 0 else tuning.unwanted for colour, stake in stakes.items()
        }
        held = {colour: hand.count(colour) for colour in stakes}
        drift = sum(stakes[colour] * self._drift(weights[colour], self.cells_left - 1) for colour in stakes)
        for cell in each_cell(self.stops()):
            empty = self.empty ^ cell
            stops = grid.stops(grid.cells ^ empty)
            # To every colour but its own, a tile only takes a cell away.
            blocked = {
                colour: stakes[colour] * self._forecast(shoal, weights[colour], empty, stops, held[colour])
                for colour, shoal in self.shoals.items()
            }
            all_blocked = drift + sum(blocked.values())
            for colour in dict.fromkeys(hand):
                shoal = self.shoals[colour].with_tile(cell, empty, grid)
                grown = stakes[colour] * self._forecast(
                    shoal, weights[colour], empty, stops, held[colour] - 1
                )
                slides.append(Slide(all_blocked - blocked[colour] + grown, colour, cell))
        return slides

    def _forecast(self, shoal: Shoal, weights: Weights, empty: int, stops: int, in_hand: int) -> float:
        if not empty:
            return shoal.value
        unseen = self.box.tiles_of_each - shoal.tiles - in_hand
        supply = weights.in_hand[in_hand] + weights.unseen * unseen
        return shoal.value + supply + shoal.potential(weights, empty, stops, in_hand > 0, self.grid)

    def _drift(self, weights: Weights, cells_left: int) -> float:
        """The part of a forecast that depends only on how far the game has come."""
        to_come = cells_left / (self.box.size**2 - 1)
        return weights.start * to_come + weights.end * (1 - to_come) if cells_left else 0
