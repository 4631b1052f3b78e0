"""A hint on the wire."""

from tableside.core.fields import (
    Answer,
    nested,
    one_of,
)
from tableside.tables.schemas.tables import Reason
from tableside.tables.schemas.unions import MOVE


class Hint(Answer):
    move = one_of(MOVE)
    reason = nested(Reason)
