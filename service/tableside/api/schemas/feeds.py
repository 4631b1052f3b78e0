"""Feeds on the wire."""

from marshmallow import fields, validate

from tableside.api.schemas.events import EVENT
from tableside.api.schemas.players import Profile
from tableside.api.schemas.rooms import Room
from tableside.api.schemas.social import Invitation, Message, Nudge
from tableside.api.schemas.tables import LONGEST_WAIT, Table
from tableside.core.fields import (
    Answer,
    Query,
    Union,
    by_name,
    flag,
    many,
    nested,
    number,
    one_of,
    tag,
    tagged,
    text,
)

LONGEST_STREAM = 300


class FeedQuery(Query):
    cursor = text("Go on from here. The header `Last-Event-ID` comes before it.", required=False)
    wait = fields.Float(
        load_default=0,
        validate=validate.Range(min=0),
        metadata={
            "description": f"Seconds to wait for news, or to stream. More than {LONGEST_WAIT} counts as "
            f"{LONGEST_WAIT}, or in a stream more than {LONGEST_STREAM} as {LONGEST_STREAM}."
        },
    )
    ping = fields.Float(
        load_default=15,
        validate=validate.Range(2, 30),
        metadata={"description": "Seconds between a stream's comments."},
    )


class TableFeedQuery(FeedQuery):
    after = fields.Integer(
        load_default=0, metadata={"description": "Without a cursor: leave out the events up to this version."}
    )
    screen = fields.Boolean(
        load_default=False, metadata={"description": "True from a screen that all can see, such as a TV."}
    )


class FeedItem(Answer):
    reset = flag(
        "True on the first item if the cursor or `after` was ahead of the store, as after a restore. The "
        "feed has begun again, so drop all that it had told you.",
        required=False,
    )


class ResetItem(FeedItem):
    """Carries `reset` where there is nothing else to tell."""

    type = tag("reset")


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


class MessageItem(FeedItem):
    type = tag("message")
    message = nested(Message)


class InvitedItem(FeedItem):
    type = tag("invited")
    invitations = many(nested(Invitation), "Those to this lobby, for its host and its players.")
    removed = many(
        nested(Profile), "Who needs the host's invitation to sit down again, if anybody.", required=False
    )


class InvitationItem(FeedItem):
    type = tag("invitation")
    invitation = nested(Invitation)


class InboxItem(FeedItem):
    type = tag("inbox")
    invitations = many(text(), "The ids of all that wait for you.")
    unread = by_name(number(), "How many messages you have not read, by table id.")


class SentItem(FeedItem):
    type = tag("sent")
    invitations = many(nested(Invitation), "All of yours and your guests' that wait, or were declined.")


class NudgesItem(FeedItem):
    type = tag("nudges")
    nudges = many(nested(Nudge), "All that you and your guests have yet to answer with a move.")


class RoomItem(FeedItem):
    type = tag("room")
    room = nested(Room)


_ITEMS = (
    TableItem,
    PresenceItem,
    RemovedItem,
    MessageItem,
    InvitedItem,
    InvitationItem,
    InboxItem,
    SentItem,
    NudgesItem,
    RoomItem,
    ResetItem,
)
ITEM = Union.of("Item", "type", tagged("type", *_ITEMS))


class News(Answer):
    items = many(one_of(ITEM), "Empty if `wait` ran out.")
    cursor = text("Send it back to go on from here.")
