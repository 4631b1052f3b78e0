"""Invitations on the wire."""

from tableside.core.fields import (
    Answer,
    by_name,
    flag,
    known,
    many,
    moment,
    nested,
    number,
    tag,
    text,
)
from tableside.feeds.schemas import FeedItem
from tableside.games.registry import GAMES
from tableside.players.schemas import Profile


class Invitation(Answer):
    id = text()
    table_id = text()
    game = known(GAMES)
    sender = nested(Profile, data_key="from")
    to = nested(Profile)
    at = moment()
    declined = flag()


class Invitations(Answer):
    invitations = many(nested(Invitation))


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
