"""Asking for records."""

from datetime import UTC

from tableside.core.fields import Filters, Time, choice
from tableside.games.registry import GAMES


class RecordsQuery(Filters):
    game = choice(GAMES, required=False)
    since = Time(
        default_timezone=UTC, metadata={"description": "Games that ended then or later. A date will do."}
    )
