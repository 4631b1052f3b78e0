"""Asking for records."""

from datetime import UTC

from tableside.bots import LEVELS
from tableside.core.fields import (
    Answer,
    Filters,
    Time,
    choice,
    known,
    many,
    nested,
    number,
    one_of,
    text,
)
from tableside.games.registry import GAMES
from tableside.tables.schemas.events import EVENT
from tableside.tables.schemas.options import Options
from tableside.tables.schemas.overview import TableSummary
from tableside.tables.schemas.unions import RESULT


class RecordsQuery(Filters):
    game = choice(GAMES, required=False)
    since = Time(
        default_timezone=UTC, metadata={"description": "Games that ended then or later. A date will do."}
    )


class RecordSeat(Answer):
    seat = number()
    name = text()
    bot = known(LEVELS, null=True)


class Record(Answer):
    """A finished game with nothing masked. `tableside verify` referees it again."""

    format = number("1 in this release.")
    game = known(GAMES)
    rules_revision = number()
    seed = text("In hex. Its SHA-256 is the commitment.")
    commitment = text()
    nonces = many(text(), "In the order in which they were mixed in.")
    options = nested(Options)
    seats = many(nested(RecordSeat))
    events = many(one_of(EVENT))
    result = one_of(RESULT)


class Imports(Answer):
    tables = many(nested(TableSummary), "The latest to be imported comes first.")
