"""Rooms and their members on the wire."""

from typing import Any, get_args

from marshmallow import ValidationError, fields, validate, validates_schema

from tableside.bots import LEVELS
from tableside.core import Json
from tableside.core.fields import (
    Answer,
    AnyField,
    Request,
    choice,
    flag,
    known,
    many,
    moment,
    nested,
    number,
    tag,
    text,
)
from tableside.feeds.schemas import FeedItem, FeedQuery
from tableside.games.registry import GAMES
from tableside.players.names import AVATARS
from tableside.players.schemas import name_field
from tableside.rooms.powers import RoomPower
from tableside.rooms.schemas.series import Series, namesake_field


def _id(doc: str) -> AnyField:
    return text(doc, null=True, load_default=None, validate=validate.Length(1, 64))


class NewRoom(Request):
    name = name_field(required=False, allow_none=True, load_default=None)
    join = flag("False for a host who only watches, such as a TV.", load_default=True)
    table_id = _id("A finished table of yours, whose players and host come along. `join` is then not used.")
    screen = _id("With `table_id`: one of the `screens` in that table's presence, which comes along too.")


class RoomChange(Request):
    """What is left out stays as it is."""

    name = name_field(required=False, allow_none=True)
    open = flag("False refuses newcomers, and lets only members and hosts read the room.", required=False)
    new_code = flag("True gives the room another code.", required=False)
    voting = flag("Lets the members vote on the next game. Ending the vote clears it.", required=False)


class NewMember(Request):
    """With no field, you join."""

    bot = choice(LEVELS, "From a host: add a bot of this level.", null=True, load_default=None)
    player = _id("From a host: add a listed program, a guest of yours, or somebody who was removed.")
    screen = flag(
        "True to come in as a screen, which still sees the room once it is closed.", load_default=False
    )

    @validates_schema
    def one_at_a_time(self, member: Json, **_: Any) -> None:
        if member["bot"] and member["player"]:
            raise ValidationError("Give a bot or a player, not both.", "player")
        if member["screen"] and (member["bot"] or member["player"]):
            raise ValidationError("A screen comes in by itself.", "screen")


class MemberChange(Request):
    playing = flag("False to sit out, which also gives up a seat in a lobby.", required=False)
    one_game = flag(
        "With `playing: false`: they play again once a round has begun without them.", required=False
    )
    series_id = text("With `playing`: it holds for this running series alone.", required=False)
    host = flag(required=False)
    vote = choice(GAMES, "Your own, while the room is voting.", null=True, required=False)

    @validates_schema
    def says_how_long(self, change: Json, **_: Any) -> None:
        if "series_id" in change and "playing" not in change:
            raise ValidationError("Goes with `playing`.", "series_id")
        if change.get("one_game") and (change.get("playing", True) or "series_id" in change):
            raise ValidationError("Goes with `playing: false`, and no `series_id`.", "one_game")


class Member(Answer):
    id = text("For a person, their player id.")
    name = text("A built-in bot is named by its `bot_number`: Robo, Pixel and so on.")
    namesake = namesake_field()
    avatar = known(AVATARS, null=True)
    bot = known(LEVELS, null=True)
    bot_number = number("Tells the room's bots apart, so that each can keep a name and a face.", null=True)
    guest = flag("Whether they play on another player's phone.")
    program = flag("Whether it is an outside program.")
    host = flag()
    here = flag(
        "Whether their phone has had the room or one of its tables open, or asked about them, in the last "
        "three minutes. A bot is always here, and a program while it is online."
    )
    playing = flag("False while they sit out.")
    one_game = flag("Whether they sit out for one game only.")
    spare = text("The player who takes their seats, since one was handed over.", null=True)
    vote = known(GAMES, null=True)


class Room(Answer):
    id = text("Permanent, and an invitation to whoever knows it while the room is open.")
    code = text("Null after a year without use. The next change gives it a new one.", null=True)
    join_url = text()
    local_only = flag("Whether `join_url` works only on the server's own network.")
    name = text(null=True)
    used_at = moment("When it last changed, which tells rooms without a name apart.")
    open = flag()
    voting = flag()
    you_host = flag("Whether you have any of the host's powers.")
    you_may = many(
        known(get_args(RoomPower)),
        "Your powers. `choose_game`: deal a round or call a vote. `add_bot`: add a bot, program or guest. "
        "`seat`: sit somebody else out or in. `start`: start the round. `manage`: all the rest.",
    )
    you_screen = flag("Whether you are a host and no member, as a TV is.")
    you_removed = flag("Whether you were removed, and need a host to come back.")
    screens = many(text(), "For those who are in the room: the ids of its screens that are no hosts.")
    host_away = flag("Whether the hosts are away. The members then have what they need to play on.")
    members = many(nested(Member), "In the order of their arrival.")
    removed = many(nested(Member), "For hosts: those who need one to come back.")
    series = nested(Series, "The one that is running, or that ended last.", null=True)
    league = nested(Series, "One that was running when `series` began, and went on beside it.", null=True)


class Rooms(Answer):
    rooms = many(nested(Room), "The last used first.")


class RoomId(Answer):
    room_id = text()


class RoomItem(FeedItem):
    type = tag("room")
    room = nested(Room)


class RoomFeedQuery(FeedQuery):
    tables = fields.Boolean(
        load_default=False,
        metadata={"description": "True adds a `table` item, with its events, for each table of the round."},
    )


class WatchKey(Answer):
    key = text()
    url = text("A page that shows the room, and may be framed.")
