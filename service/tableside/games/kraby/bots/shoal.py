"""All the tiles of one colour on the board, and a forecast of what they will be worth."""

from typing import NamedTuple

from tableside.games.kraby.board import POINTS_BY_SIZE
from tableside.games.kraby.bots.grid import Grid, each_cell
from tableside.games.kraby.bots.weights import Weights

FULL_GROUP = max(POINTS_BY_SIZE)
_POINTS = (0, *POINTS_BY_SIZE.values())
_MOST_ROOM = 6
_GOOD_LINK = 2


def points(size: int) -> int:
    return _POINTS[size if size < FULL_GROUP else FULL_GROUP]


class Shoal(NamedTuple):
    groups: tuple[tuple[int, int], ...]
    """The size of each group that may still grow, and the cells that were empty beside it."""
    value: int
    tiles: int

    @classmethod
    def of(cls, tiles: int, empty: int, grid: Grid) -> "Shoal":
        groups = [(group.bit_count(), grid.around(group) & empty) for group in grid.groups(tiles)]
        value = sum(points(size) for size, _ in groups)
        return cls(tuple((size, sides) for size, sides in groups if sides), value, tiles.bit_count())

    def sizes_beside(self, cell: int) -> list[int]:
        return [size for size, sides in self.groups if sides & cell]

    def gain(self, cell: int) -> int:
        """How a tile in this cell would change the colour's value."""
        joined, before = 1, 0
        for size, sides in self.groups:
            if sides & cell:
                joined += size
                before += points(size)
        return points(joined) - before

    def with_tile(self, cell: int, empty: int, grid: Grid) -> "Shoal":
        joined, joined_sides, others = 1, grid.around(cell), []
        for size, sides in self.groups:
            if sides & cell:
                joined += size
                joined_sides |= sides
            elif sides & empty:
                others.append((size, sides))
        return Shoal((*others, (joined, joined_sides & empty)), self.value + self.gain(cell), self.tiles + 1)

    def potential(self, weights: Weights, empty: int, stops: int, in_hand: bool, grid: Grid) -> float:
        """The points that the shapes on the board are expected to add, or lose."""
        beside_full = full_links = 0
        for size, sides in self.groups:
            if size >= FULL_GROUP:
                full_links |= beside_full & sides
                beside_full |= sides & empty
        total = weights.beside_full * beside_full.bit_count()
        if full_links:
            total += weights.full_link[bool(full_links & stops)]

        free, beside_small, links = empty ^ beside_full, 0, 0
        for size, sides in self.groups:
            if size >= FULL_GROUP:
                continue
            by_free_sides, by_room, by_open_side, near_full = weights.growth[size - 1]
            if sides & beside_full:
                total += near_full
            if sides := sides & free:
                links |= beside_small & sides
                beside_small |= sides
                room = (sides | grid.around(sides) & free).bit_count()
                total += by_free_sides[min(sides.bit_count(), 3) - 1] + by_room * min(room, _MOST_ROOM)
                if open_sides := sides & stops:
                    total += by_open_side[in_hand] * min(open_sides.bit_count(), 2)

        for link in each_cell(links):
            gain, is_open = self.gain(link), bool(link & stops)
            total += weights.good_link[is_open] * gain if gain >= _GOOD_LINK else weights.poor_link[is_open]
        return total
