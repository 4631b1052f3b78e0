"""Routes about one seat."""

from tableside.core.fields import Nothing
from tableside.players.routes.code_answers import code, show_code
from tableside.players.schemas import Transfer, TypedCode
from tableside.players.transfers import HANDOVER
from tableside.store.transaction import Transaction
from tableside.tables import handovers, owners, seats
from tableside.tables.routes.table_answers import show_table, table
from tableside.tables.schemas.tables import SeatChange, SeatQuery, Table
from tableside.web import limits
from tableside.web.call import Call
from tableside.web.operation import Routes
from tableside.web.writing import Outcome, writes

SEAT = "/tables/<id:table_id>/seats/<int:seat>"

routes = Routes("Seats")


@routes(
    "DELETE",
    SEAT,
    query=SeatQuery,
    answers={200: Table},
    refuses=("no_such_seat", "not_host", "not_playing", "seat_in_use", "stale_version", "too_many_changes"),
)
@writes(shows=show_table)
def vacate_seat(call: Call, tx: Transaction, table_id: str, seat: int) -> Outcome:
    """Leave, or as host remove somebody.

    In the lobby the seats are renumbered. In play a medium bot stands in, and the seat stays its player's
    to take back. But when the last person leaves, the table closes for good. At a live table, any player
    may do this to the host's seat once it has kept the table waiting a minute, and to any seat after three.
    By turns nobody may do it to another, except with no time limit, once that seat has kept the table
    waiting for a day, holidays apart. The table's `you_may_replace_from` says when you may.
    """
    seats.vacate(tx, table_id, seat, call.query.get("version"))
    return table(table_id)


@routes(
    "PATCH",
    SEAT,
    body=SeatChange,
    answers={200: Table},
    refuses=("no_such_seat", "not_your_seat", "not_playing", "too_many_changes"),
)
@writes(shows=show_table)
def change_seat(call: Call, tx: Transaction, table_id: str, seat: int) -> Outcome:
    """Choose whether your only move is made for you."""
    seats.set_auto_play(tx, table_id, seat, call.body["auto_play"])
    return table(table_id)


@routes(
    "POST",
    f"{SEAT}/return",
    body=Nothing,
    answers={200: Table},
    refuses=(
        "no_such_seat",
        "not_your_seat",
        "not_playing",
        "resigned",
        "not_member",
        "already_seated",
        "too_many_changes",
    ),
)
@writes(shows=show_table)
def return_to_seat(call: Call, tx: Transaction, table_id: str, seat: int) -> Outcome:
    """Take your seat back, from its stand-in or from the device that it was handed to."""
    seats.return_to(tx, table_id, seat)
    return table(table_id)


@routes(
    "POST",
    f"{SEAT}/handover",
    body=Nothing,
    answers={201: Transfer},
    refuses=("no_such_seat", "not_host", "not_playing", "cannot_hand_over", "resigned", "too_many_changes"),
)
@writes(shows=show_code(HANDOVER), per_device=True)
def offer_handover(call: Call, tx: Transaction, table_id: str, seat: int) -> Outcome:
    """Get a code that gives this one seat to another device, as host of a live table.

    It is for a phone that has died. Everybody sees the handover, and the first player can undo it.
    The code lapses if that player moves or returns before it is used.
    """
    return code(*handovers.offer(tx, table_id, seat, call.token))


@routes(
    "POST",
    "/handovers",
    body=TypedCode,
    answers={200: Table},
    refuses=(
        "unknown_code",
        "not_playing",
        "already_seated",
        "no_seat",
        "not_member",
        "resigned",
        "rate_limited",
        "too_many_tables",
    ),
)
@writes(shows=show_table, guesses=limits.TRANSFER_GUESSES)
def accept_handover(call: Call, tx: Transaction) -> Outcome:
    """Take the seat that a handover code stands for."""
    table_id = handovers.accept(tx, call.body["code"])
    owners.check_seats(tx)
    return table(table_id)
