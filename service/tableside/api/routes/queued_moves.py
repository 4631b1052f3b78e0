"""Routes for choosing a move ahead."""

from flask import Response

from tableside.api.call import Call, answer
from tableside.api.operation import Routes
from tableside.api.routes.play import read_move
from tableside.api.schemas.social import NewQueuedMove, QueuedMove
from tableside.api.writing import DONE, Outcome, writes
from tableside.core import Json
from tableside.social import queued_moves
from tableside.tables import repository
from tableside.tables.transactions import Transaction

_PATH = "/tables/<id:table_id>/queued-move"
_REFUSES = ("not_seated", "not_playing", "cannot_queue")

routes = Routes("Moving ahead")


def show_queued(call: Call, made: Json) -> Json:
    with call.database.read() as session:
        repository.version(session, made["table_id"])
        return queued_moves.view(session, made["table_id"], call.player.id)


@routes("POST", _PATH, body=NewQueuedMove, answers={200: QueuedMove}, refuses=_REFUSES)
@writes(shows=show_queued)
def queue_move(call: Call, tx: Transaction, table_id: str) -> Outcome:
    """Choose your next move ahead, at a by-turns table.

    Nobody else learns of it. It is made at your next decision of its type if it is then legal, and is
    dropped if it is not, or if you draw or are dealt first. It replaces an earlier one.
    """
    queued_moves.queue(tx, table_id, read_move(tx.locked(table_id).table.game, call.body["move"]))
    return Outcome(200, {"table_id": table_id})


@routes("GET", _PATH, answers={200: QueuedMove})
def get_queued_move(call: Call, table_id: str) -> Response:
    """Read the move that you have queued, or that was dropped."""
    return answer(show_queued(call, {"table_id": table_id}))


@routes("DELETE", _PATH, answers={204: None}, refuses=_REFUSES)
@writes()
def drop_queued_move(call: Call, tx: Transaction, table_id: str) -> Outcome:
    """Drop the move that you have queued."""
    queued_moves.queue(tx, table_id, None)
    return DONE
