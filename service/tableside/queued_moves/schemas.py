"""Queued moves on the wire."""

from tableside.core.fields import (
    Answer,
    Request,
    one_of,
)
from tableside.tables.schemas.unions import MOVE


class NewQueuedMove(Request):
    move = one_of(MOVE)


class QueuedMove(Answer):
    move = one_of(MOVE, null=True)
    dropped = one_of(
        MOVE, "One that could not be made, until you move, queue another or delete it.", required=False
    )
