"""What the feeds tell of tables."""

from marshmallow import fields

from tableside.core.fields import (
    flag,
    many,
    nested,
    number,
    one_of,
    tag,
    text,
)
from tableside.feeds.schemas import FeedItem, FeedQuery
from tableside.tables.schemas.events import EVENT
from tableside.tables.schemas.tables import Table


class TableFeedQuery(FeedQuery):
    after = fields.Integer(
        load_default=0, metadata={"description": "Without a cursor: leave out the events up to this version."}
    )
    screen = fields.Boolean(
        load_default=False, metadata={"description": "True from a screen that all can see, such as a TV."}
    )


class TableItem(FeedItem):
    type = tag("table")
    table = nested(Table)
    events = many(
        one_of(EVENT), "On a table's own feed: those since the last item, up to its version.", required=False
    )


class PresenceItem(FeedItem):
    type = tag("presence")
    seats = many(number(), "Those whose players have the table open.")
    screen = flag("True while a shared screen has it open, and otherwise left out.", required=False)
    screens = many(
        text(),
        "For those seated: the player ids of screens that sent a token and have no seat, while they "
        "are one to three. `POST /rooms` can take one along.",
        required=False,
    )


class RemovedItem(FeedItem):
    type = tag("removed")
    table_id = text("A table that is no longer yours.")
