"""The board: where tiles slide to, and what their groups are worth."""

from collections.abc import Iterator
from dataclasses import dataclass

from tableside.games.protocol import with_item

Board = tuple[tuple[str | None, ...], ...]
Cell = tuple[int, int]

ISLAND = "island"
SIDES = ("top", "bottom", "left", "right")
POINTS_BY_SIZE = {1: -1, 2: 0, 3: 1, 4: 3, 5: 5}


def new_board(size: int) -> Board:
    sea: Board = ((None,) * size,) * size
    return with_tile(sea, (size // 2, size // 2), ISLAND)


def with_tile(board: Board, cell: Cell, tile: str) -> Board:
    row, column = cell
    return with_item(board, row, with_item(board[row], column, tile))


@dataclass(frozen=True, slots=True)
class Slide:
    """Where a slide would end, or the rule that it would break."""

    cell: Cell | None = None
    fault: str | None = None
    shut_in: Cell | None = None


class Shore:
    """The first and last taken cell of every row and column, which is all that a sliding tile meets."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._rows = [self._span(row) for row in board]
        self._columns = [self._span(column) for column in zip(*board, strict=True)]

    @staticmethod
    def _span(line: tuple[str | None, ...]) -> tuple[int, int] | None:
        taken = [index for index, tile in enumerate(line) if tile]
        return (taken[0], taken[-1]) if taken else None

    def slide(self, side: str, line: int) -> Slide:
        down_a_column = side in ("top", "bottom")
        lanes, crossings = (self._columns, self._rows) if down_a_column else (self._rows, self._columns)
        if (lane := lanes[line]) is None:
            return Slide(fault="slides_off")
        depth = lane[0] - 1 if side in ("top", "left") else lane[1] + 1
        if not 0 <= depth < len(self._board):
            return Slide(fault="entry_blocked")

        def cell_in(lane_index: int) -> Cell:
            return (depth, lane_index) if down_a_column else (lane_index, depth)

        # The tile leaves no gap in its own lane, so it can only shut in a cell of the line that it crosses.
        first, last = crossings[depth] or (line, line)
        for other in (*range(line + 1, first), *range(last + 1, line)):
            if (span := lanes[other]) and span[0] < depth < span[1]:
                return Slide(fault="unfillable_space", shut_in=cell_in(other))
        return Slide(cell=cell_in(line))

    def legal_slides(self) -> Iterator[tuple[str, int]]:
        for side in SIDES:
            for line in range(len(self._board)):
                if self.slide(side, line).cell:
                    yield side, line


@dataclass(frozen=True, slots=True)
class Group:
    colour: str
    cells: tuple[Cell, ...]

    @property
    def points(self) -> int:
        return POINTS_BY_SIZE[min(len(self.cells), max(POINTS_BY_SIZE))]


def groups(board: Board) -> Iterator[Group]:
    """Tiles of one colour that touch side by side, in reading order of their first cell."""
    left = {
        (row, column): tile
        for row, tiles in enumerate(board)
        for column, tile in enumerate(tiles)
        if tile and tile != ISLAND
    }
    while left:
        start = next(iter(left))
        colour = left.pop(start)
        cells = [start]
        for row, column in cells:
            for neighbour in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
                if left.get(neighbour) == colour:
                    del left[neighbour]
                    cells.append(neighbour)
        yield Group(colour, tuple(sorted(cells)))


def values(board: Board, colours: tuple[str, ...]) -> dict[str, int]:
    totals = dict.fromkeys(colours, 0)
    for group in groups(board):
        totals[group.colour] += group.points
    return totals
