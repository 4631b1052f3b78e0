"""What Kraby gives awards for."""

from collections.abc import Sequence

from tableside.core import Json
from tableside.games.feats import Deeds, Feat
from tableside.games.kraby.board import groups, new_board, with_tile
from tableside.games.kraby.pieces import BOXES


def _groups(log: Sequence[Json]) -> Deeds:
    """The size of the group that a slide made."""
    board = new_board(_size(log))
    for slid in _slides(log):
        row, column = slid["cell"]
        board = with_tile(board, (row, column), slid["colour"])
        size = next(len(group.cells) for group in groups(board) if (row, column) in group.cells)
        if size > 1:
            yield slid, size


def _catches(log: Sequence[Json]) -> Deeds:
    """The points that a claim brought in the end."""
    values = next(event["result"]["values"] for event in log if event["type"] == "game_scored")
    claims = (event for event in log if event["type"] == "figure_claimed")
    return ((claim, points) for claim in claims if (points := values[claim["colour"]] * claim["hold"]) > 0)


def _distances(log: Sequence[Json]) -> Deeds:
    size = _size(log)
    for slid in _slides(log):
        row, column = slid["cell"]
        yield (
            slid,
            {"top": row + 1, "bottom": size - row, "left": column + 1, "right": size - column}[slid["side"]],
        )


def _size(log: Sequence[Json]) -> int:
    return BOXES[next(event["players"] for event in log if event["type"] == "game_started")].size


def _slides(log: Sequence[Json]) -> list[Json]:
    return [event for event in log if event["type"] == "tile_slid"]


FEATS = (Feat("group", _groups), Feat("catch", _catches), Feat("slide", _distances))
