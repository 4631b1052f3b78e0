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
    firsts = (number for number, place in enumerate(placed) if place == 1)
    return [number for number in firsts if not (table.seats[number].mostly_bot or number in uncounted(table))]


def uncounted(table: AnyTable) -> list[int]:
    """The seats of a finished game that count in nobody's figures or record, as their players had no say."""
    if table.result is None:
        return []
    return [number for number, seat in enumerate(table.seats) if seat.expelled or _never_played(table, seat)]


def compared(table: AnyTable) -> list[int]:
    """The seats that a rating may compare."""
    return [number for number, seat in enumerate(table.seats) if seat.has_moved and not seat.expelled]


def _never_played(table: AnyTable, seat: Seat) -> bool:
    """Whoever resigned has seen the game. Somebody whose rival resigned before their first turn may have."""
    was_passed_over = seat.moves > 0 or seat.absence is not None or table.ended_by == "play"
    return was_passed_over and not (seat.bot or seat.has_moved or seat.resigned_at)


def _standing(seat: Seat, rank: Any) -> tuple[int, Any]:
    if seat.resigned_at:
        return 0, seat.resigned_at
    return (1 if seat.mostly_bot else 2), rank
