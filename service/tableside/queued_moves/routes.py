"""Routes for choosing a move ahead."""

from flask import Response

from tableside.core import Json
from tableside.queued_moves import queueing
from tableside.queued_moves.schemas import NewQueuedMove, QueuedMove
from tableside.store.transaction import Transaction
from tableside.tables import repository
from tableside.tables.routes.play import read_move
from tableside.tables.transactions import locked_table
from tableside.web.call import Call, answer
from tableside.web.operation import Routes
from tableside.web.writing import DONE, Outcome, writes

_PATH = "/tables/<id:table_id>/queued-move"
_REFUSES = ("not_seated", "not_playing", "cannot_queue")

routes = Routes("Moving ahead")


def show_queued(call: Call, made: Json) -> Json:
    with call.database.read() as session:
        repository.version(session, made["table_id"])
        return queueing.view(session, made["table_id"], call.player.id)


@routes("POST", _PATH, body=NewQueuedMove, answers={200: QueuedMove}, refuses=_REFUSES)
@writes(shows=show_queued)
def queue_move(call: Call, tx: Transaction, table_id: str) -> Outcome:
    """Choose your next move ahead, at a by-turns table.

    Nobody else learns of it. It is made at your next decision of its type if it is then legal, and is
    dropped if it is not, or if you draw or are dealt first. It replaces an earlier one.
    """
    queueing.queue(tx, table_id, read_move(locked_table(tx, table_id).table.game, call.body["move"]))
    return Outcome(200, {"table_id": table_id})


@routes("GET", _PATH, answers={200: QueuedMove})
def get_queued_move(call: Call, table_id: str) -> Response:
    """Read the move that you have queued, or that was dropped."""
    return answer(show_queued(call, {"table_id": table_id}))


@routes("DELETE", _PATH, answers={204: None}, refuses=_REFUSES)
@writes()
def drop_queued_move(call: Call, tx: Transaction, table_id: str) -> Outcome:
    """Drop the move that you have queued."""
    queueing.queue(tx, table_id, None)
    return DONE
