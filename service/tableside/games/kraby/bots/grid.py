"""Sets of cells as bits of one integer, and where tiles can slide to."""

from collections.abc import Iterator
from functools import cache


def each_cell(cells: int) -> Iterator[int]:
    while cells:
        cell = cells & -cells
        yield cell
        cells ^= cell


class Grid:
    """Each row ends in a spare bit, so that a step sideways never wraps into the next row."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.stride = size + 1
        self._rows = [((1 << size) - 1) << row * self.stride for row in range(size)]
        self._columns = [sum(self.cell(row, column) for row in range(size)) for column in range(size)]
        self.cells = sum(self._rows)
        # For each leap sideways, the cells that it can land on without leaving the row.
        self._leaps = [
            (leap, sum(self._columns[leap:]), sum(self._columns[: size - leap])) for leap in (1, 2, 4, 8)
        ]

    def cell(self, row: int, column: int) -> int:
        return 1 << row * self.stride + column

    def around(self, cells: int) -> int:
        """Every cell beside one of these. It may hold bits off the board, so mask it."""
        return cells << 1 | cells >> 1 | cells << self.stride | cells >> self.stride

    def groups(self, tiles: int) -> Iterator[int]:
        while tiles:
            group = tiles & -tiles
            while (grown := group | self.around(group) & tiles) != group:
                group = grown
            yield group
            tiles ^= group

    def stop(self, taken: int, side: str, line: int) -> int:
        """Where a legal slide ends."""
        step, lane = (
            (self.stride, self._columns[line]) if side in ("top", "bottom") else (1, self._rows[line])
        )
        tiles = taken & lane
        return (tiles & -tiles) >> step if side in ("top", "left") else 1 << tiles.bit_length() - 1 + step

    def stops(self, taken: int) -> int:
        """Every cell in which a legal slide ends."""
        stride = self.stride
        right, left, below, above = self._shadows(taken)
        stops = self.cells & (
            taken >> 1 & ~right | taken << 1 & ~left | taken >> stride & ~below | taken << stride & ~above
        )
        # An empty cell with one way in is shut in by any tile that stops on that way.
        empty = ~taken
        from_left = empty & left & below & above
        from_right = empty & right & below & above
        from_top = empty & right & left & above
        from_bottom = empty & right & left & below
        if not from_left | from_right | from_top | from_bottom:
            return stops
        from_left, from_right, from_top, from_bottom = (
            from_left >> 1 & self.cells,
            from_right << 1 & self.cells,
            from_top >> stride,
            from_bottom << stride,
        )
        for leap, rightwards, leftwards in self._leaps:
            from_left |= from_left >> leap & leftwards
            from_right |= from_right << leap & rightwards
            from_top |= from_top >> leap * stride
            from_bottom |= from_bottom << leap * stride
        return stops & ~(from_left | from_right | from_top | from_bottom)

    def _shadows(self, taken: int) -> tuple[int, int, int, int]:
        """The taken cells with all that lies to the right of one, to the left, below and above."""
        right = left = below = above = taken
        for leap, rightwards, leftwards in self._leaps:
            right |= right << leap & rightwards
            left |= left >> leap & leftwards
            below |= below << leap * self.stride
            above |= above >> leap * self.stride
        return right, left, below & self.cells, above


@cache
def grid_of(size: int) -> Grid:
    return Grid(size)
