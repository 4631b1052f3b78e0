"""Messages and nudges on the wire."""

from typing import Any

from marshmallow import ValidationError, validate, validates, validates_schema

from tableside.core import Json
from tableside.core.codes import INVISIBLE
from tableside.core.fields import (
    Answer,
    Query,
    Request,
    choice,
    flag,
    known,
    many,
    moment,
    nested,
    next_cursor,
    number,
    page_cursor,
    tag,
    text,
)
from tableside.feeds.schemas import FeedItem
from tableside.games.registry import GAMES
from tableside.players.schemas import Profile
from tableside.talk.messages import LONGEST_TEXT, REACTIONS


class NewMessage(Request):
    """Either a text or a reaction."""

    reaction = choice(REACTIONS, required=False)
    text = text("Only ever shown as text.", required=False, validate=validate.Length(1, LONGEST_TEXT))

    @validates("text")
    def is_visible(self, written: str, **_: Any) -> None:
        if not INVISIBLE.sub("", written):
            raise ValidationError("Must hold something visible.")

    @validates_schema
    def is_one_or_the_other(self, message: Json, **_: Any) -> None:
        if len(message) != 1:
            raise ValidationError("Send either a text or a reaction.", "text")


class Muting(Request):
    muted = flag("True for no push and no unread mark from this table.")


class MessagesQuery(Query):
    cursor = page_cursor("[0-9]{1,15}", "The `next` of the page before, or a message's `id`.")


class Message(Answer):
    id = text()
    seat = number("Its writer's. Null if they have left the lobby.", null=True)
    name = text()
    player = text("Its writer's id, by which they can be blocked. Null for a spectator.", null=True)
    at = moment()
    reaction = known(REACTIONS, null=True)
    text = text(null=True)


class Messages(Answer):
    messages = many(nested(Message), "The oldest first.")
    next = next_cursor()
    muted = flag()


class Nudge(Answer):
    table_id = text()
    game = known(GAMES)
    sender = nested(Profile, data_key="from")
    to = nested(Profile)
    at = moment()


class MessageItem(FeedItem):
    type = tag("message")
    message = nested(Message)


class NudgesItem(FeedItem):
    type = tag("nudges")
    nudges = many(nested(Nudge), "All that you and your guests have yet to answer with a move.")
