"""Routes for a player whose turn it is."""

from typing import Any

from flask import Response

from tableside.analysis import hints
from tableside.api.call import Call, answer
from tableside.api.error_codes import RULE_CODES
from tableside.api.operation import Routes
from tableside.api.reading import load
from tableside.api.routes.table_answers import show_table, table
from tableside.api.schemas.registry import GAME_SCHEMAS
from tableside.api.schemas.tables import Hint, NewMove, Table
from tableside.api.writing import Outcome, writes
from tableside.core import Json, invalid
from tableside.tables.transactions import Transaction

routes = Routes("Play")


@routes(
    "POST",
    "/tables/<id:table_id>/moves",
    body=NewMove,
    loads_own_body=True,
    answers={200: Table},
    refuses=(
        "not_seated",
        "too_early",
        "round_over",
        "not_playing",
        "stale_version",
        "not_your_turn",
        *RULE_CODES,
    ),
)
@writes(shows=show_table, lock=None)
def make_move(call: Call, tx: Transaction, table_id: str) -> Outcome:
    """Make a move.

    It is checked in this order: seat, shape, a grab's round, status, version, turn, rule. A grab or a look
    is taken whatever its `version`. The move is on disk before it is answered.
    """
    with tx.editing(table_id) as (_, referee):
        seat = referee.table.require_seat_of(tx.player)
        body = load(NewMove, call.sent)
        referee.move(seat, read_move(referee.table.game, body["move"]), "player", body["version"])
    return table(table_id)


@routes(
    "GET",
    "/tables/<id:table_id>/hint",
    answers={200: Hint},
    refuses=("not_seated", "hints_off", "not_playing", "not_your_turn", "too_many_polls", "no_worker"),
)
def get_hint(call: Call, table_id: str) -> Response:
    """Ask what the hard bot would do with your view, if the table allows hints."""
    with call.parked():
        return answer(hints.request(call.database, table_id, call.player.id))


def read_move(game: str, sent: Any) -> Json:
    moves = GAME_SCHEMAS[game].moves
    if not isinstance(sent, dict):
        raise invalid("move", "Must be a JSON object.")
    if not isinstance(sent.get("type"), str) or sent["type"] not in moves:
        raise invalid("move.type", f"Must be one of: {', '.join(moves)}.")
    return load(moves[sent["type"]], sent, under="move")
