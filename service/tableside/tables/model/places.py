"""Who came where. Wins, points and ratings all go by this."""

from typing import Any

from tableside.tables.model.table import AnyTable, Seat


def places(table: AnyTable) -> list[int] | None:
    """By seat, once the game is finished. Level seats share a place, and the next is skipped."""
    if table.result is None:
        return None
    standings = list(map(_standing, table.seats, table.rules.ranks(table.result)))
    return [1 + sum(other > own for other in standings) for own in standings]


def won_by(table: AnyTable) -> list[int] | None:
    """The seats whose first place is their own doing, or None if the game counts in no record of wins."""
    if (placed := places(table)) is None or table.undone_alone:
        return None
    return [number for number, seat in enumerate(table.seats) if placed[number] == 1 and not seat.mostly_bot]


def _standing(seat: Seat, rank: Any) -> tuple[int, Any]:
    if seat.resigned_at:
        return 0, seat.resigned_at
    return (1 if seat.mostly_bot else 2), rank
