"""Routes about one seat."""

from flask import Response

from tableside.api import limits
from tableside.api.call import Call
from tableside.api.operation import Routes
from tableside.api.routes.changing import answer_with_table, change_table
from tableside.api.routes.players import answer_with_code
from tableside.api.schemas.players import Transfer, TypedCode
from tableside.api.schemas.tables import Nothing, SeatChange, Table
from tableside.players.transfers import HANDOVER
from tableside.tables import seats

SEAT = "/tables/<id:table_id>/seats/<int:seat>"

routes = Routes("Seats")


@routes("DELETE", SEAT, answers={200: Table}, refuses=("no_such_seat", "not_host", "not_playing"))
def vacate_seat(call: Call, table_id: str, seat: int) -> Response:
    """Leave, or as host remove somebody.

    In the lobby the seats are renumbered. In play a medium bot stands in, and the seat stays its player's
    to take back. At a live table whose host is away, any player may do this to a seat that has kept the
    table waiting a minute. A host who has let it stall for three minutes counts as away.
    """
    return change_table(call, table_id, lambda referee: seats.vacate(referee, call.player.id, seat))


@routes(
    "PATCH",
    SEAT,
    body=SeatChange,
    answers={200: Table},
    refuses=("no_such_seat", "not_your_seat", "not_playing"),
)
def change_seat(call: Call, table_id: str, seat: int) -> Response:
    """Choose whether your only move is made for you."""
    on = call.body["auto_play"]
    return change_table(
        call, table_id, lambda referee: seats.set_auto_play(referee, call.player.id, seat, on)
    )


@routes(
    "POST",
    f"{SEAT}/return",
    body=Nothing,
    answers={200: Table},
    refuses=("no_such_seat", "not_your_seat", "not_playing"),
)
def return_to_seat(call: Call, table_id: str, seat: int) -> Response:
    """Take your seat back, from its stand-in or from the device that it was handed to."""
    return change_table(call, table_id, lambda referee: seats.take_back(referee, call.player.id, seat))


@routes(
    "POST",
    f"{SEAT}/handover",
    body=Nothing,
    answers={201: Transfer},
    refuses=("no_such_seat", "not_host", "not_playing", "cannot_hand_over"),
)
def offer_handover(call: Call, table_id: str, seat: int) -> Response:
    """Get a code that gives this one seat to another device, as host of a live table.

    It is for a phone that has died. Everybody sees the handover, and the first player can undo it.
    The code lapses if that player moves or returns before it is used.
    """
    return answer_with_code(
        call,
        HANDOVER,
        lambda session: seats.offer_handover(session, table_id, seat, call.player.id, call.token, call.now),
    )


@routes(
    "POST",
    "/handovers",
    body=TypedCode,
    answers={200: Table},
    refuses=("unknown_code", "not_playing", "already_seated", "rate_limited"),
)
def accept_handover(call: Call) -> Response:
    """Take the seat that a handover code stands for."""
    code = call.body["code"]
    with call.runtime.limits.guessing(limits.TRANSFER_GUESSES, call.address, call.now):
        return answer_with_table(
            call, lambda s: (200, seats.accept_handover(s, code, call.player.id, call.now))
        )
