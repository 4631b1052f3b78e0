"""The log on the wire."""

from tableside.bots import LEVELS
from tableside.core.fields import (
    Answer,
    Union,
    flag,
    known,
    many,
    nested,
    one_of,
)
from tableside.core.shapes import schemas_by_type
from tableside.games.registry import GAMES
from tableside.games.schemas import AnyEvent
from tableside.tables.model.events import TableEvent
from tableside.tables.schemas.options import Options
from tableside.tables.schemas.unions import RESULT

_OF_TABLES = schemas_by_type(
    TableEvent,
    AnyEvent,
    {
        "game": known(GAMES),
        "options": nested(Options),
        "bot": known(LEVELS, null=True),
        "result": one_of(RESULT),
    },
)
EVENT = Union("Event", "type", _OF_TABLES, *(game.event_schemas for game in GAMES.values()))


class Events(Answer):
    events = many(one_of(EVENT), "In order and without gaps. What the viewer may not know is null.")
    more = flag("Whether to ask again, after the last of these.")
