"""Rooms on the wire."""

from collections.abc import Collection
from typing import Any, get_args

from marshmallow import ValidationError, post_load, validate, validates_schema

from tableside.api.schemas.fields import (
    Answer,
    AnyField,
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
    text,
)
from tableside.api.schemas.options import PACES, NewOptions, with_defaults
from tableside.api.schemas.players import name_field
from tableside.api.schemas.registry import GAME_SCHEMAS
from tableside.bots import LEVELS
from tableside.core import Json
from tableside.games import GAMES
from tableside.players.names import AVATARS
from tableside.rooms.dealing import MOST_ROUNDS
from tableside.rooms.scoring import HISTORY_KEPT, PROVISIONAL_GAMES
from tableside.store.series import Pairing, Plan, Status

PAIRINGS = get_args(Pairing)


def _id(doc: str) -> AnyField:
    return text(doc, null=True, load_default=None, validate=validate.Length(1, 64))


def _for_each(games: Collection[str], given: Json) -> dict[str, Json]:
    """An option is refused only if none of the games has it."""

    def lacking(game: str) -> set[str]:
        theirs = {name for schemas in GAME_SCHEMAS.values() for name in schemas.options}
        return (theirs - GAME_SCHEMAS[game].options.keys()) | (
            set() if GAMES[game].has.takebacks else {"takebacks"}
        )

    of_none = set.intersection(*map(lacking, games))
    return {
        game: with_defaults(
            game, {name: given[name] for name in given if name not in lacking(game) - of_none}
        )
        for game in games
    }


class NewRoom(Request):
    name = name_field(required=False, allow_none=True, load_default=None)
    join = flag("False for a host who only watches, such as a TV.", load_default=True)
    table_id = _id("A finished table of yours, whose players and host come along. `join` is then not used.")


class RoomChange(Request):
    """What is left out stays as it is."""

    name = name_field(required=False, allow_none=True)
    open = flag("False refuses newcomers, and lets only members and hosts read the room.", required=False)
    new_code = flag("True gives the room another code.", required=False)
    voting = flag("Lets the members vote on the next game. Ending the vote clears it.", required=False)


class NewMember(Request):
    """With neither field, you join."""

    bot = choice(LEVELS, "From a host: add a bot of this level.", null=True, load_default=None)
    player = _id("From a host: add a listed program, a guest of yours, or somebody who was removed.")

    @validates_schema
    def one_at_a_time(self, member: Json, **_: Any) -> None:
        if member["bot"] and member["player"]:
            raise ValidationError("Give a bot or a player, not both.", "player")


class MemberChange(Request):
    playing = flag("False to sit out, which also gives up a seat in a lobby.", required=False)
    host = flag(required=False)
    vote = choice(GAMES, "Your own, while the room is voting.", null=True, required=False)


class NewRound(Request):
    game = choice(GAMES)
    options = nested(NewOptions, "By default, those of the series.", null=True, required=False)

    @post_load
    def complete(self, asked: Json, **_: Any) -> Json:
        game, given = asked["game"], asked.get("options")
        return {
            "game": game,
            "options": given and with_defaults(game, given),
            "defaults": with_defaults(game, None),
        }


class NewSeries(Request):
    name = name_field(required=False, allow_none=True, load_default=None)
    games = many(
        choice(GAMES),
        "One for each round. Without them it is an evening, whose games are chosen one by one.",
        null=True,
        load_default=None,
        validate=validate.Length(1, MOST_ROUNDS),
    )
    options = nested(NewOptions, "Each game takes those that it has.", null=True, required=False)
    pairing = choice(PAIRINGS, load_default="mix")

    @post_load
    def complete(self, asked: Json, **_: Any) -> Json:
        options = _for_each(asked["games"] or GAMES, asked.get("options") or {})
        return {"name": asked["name"], "plan": Plan(asked["games"], options, asked["pairing"])}


class SeriesQuery(Query):
    cursor = page_cursor("[0-9]{1,9}")


class Member(Answer):
    id = text("For a person, their player id.")
    name = text()
    avatar = known(AVATARS, null=True)
    bot = known(LEVELS, null=True)
    guest = flag("Whether they play on another player's phone.")
    program = flag("Whether it is an outside program.")
    host = flag()
    playing = flag("False while they sit out.")
    vote = known(GAMES, null=True)


class RoundTable(Answer):
    id = text()
    players = many(text(), "Member ids, by seat.")
    status = choice(get_args(Status))
    places = many(number(), "By seat, once finished.", null=True)
    points = many(number(), "What each seat gained, once finished.", null=True)


class Round(Answer):
    number = number()
    game = known(GAMES)
    status = choice(["lobby", "playing", "finished"], "It is finished when all its tables are over.")
    tables = many(nested(RoundTable))


class Standing(Answer):
    player = text("A member id.")
    name = text()
    avatar = known(AVATARS, null=True)
    bot = known(LEVELS, null=True)
    deleted = flag("Whether its player has been deleted, and their name with them.")
    place = number("By points, then wins. Those who are still level share a place.")
    points = number()
    played = number()
    won = number()


class Series(Answer):
    """An evening, a tournament or a league."""

    id = text()
    name = text(null=True)
    games = many(known(GAMES), "One for each round, or null for an evening.", null=True)
    pairing = known(PAIRINGS)
    pace = choice(PACES)
    status = choice(["open", "finished"])
    started_at = moment()
    ended_at = moment(null=True)
    round = nested(Round, "The latest. Null before the first.", null=True)
    standings = many(nested(Standing), "Those who have finished a game in it, best first.")


class Room(Answer):
    id = text("Permanent, and an invitation to whoever knows it while the room is open.")
    code = text("Null after a year without use. The next change gives it a new one.", null=True)
    join_url = text()
    local_only = flag("Whether `join_url` works only on the server's own network.")
    name = text(null=True)
    open = flag()
    voting = flag()
    you_host = flag("Whether you have the host's powers.")
    you_screen = flag("Whether you are a host and no member, as a TV is.")
    host_away = flag("Whether the hosts are away. Every member then has most of their powers.")
    members = many(nested(Member), "In the order of their arrival.")
    removed = many(nested(Member), "For hosts: those who need one to come back.")
    series = nested(Series, "The one that is running, or that ended last.", null=True)


class Rooms(Answer):
    rooms = many(nested(Room), "The last used first.")


class RoomId(Answer):
    room_id = text()


class SeriesPage(Answer):
    series = many(nested(Series), "The newest first.")
    next = next_cursor()


class PastRating(Answer):
    at = moment()
    rating = number()


class Rating(Answer):
    game = known(GAMES)
    player = text()
    name = text()
    avatar = known(AVATARS, null=True)
    rating = number("Everybody begins at 1500.")
    provisional = flag(f"Until they have played {PROVISIONAL_GAMES} games that count.")
    played = number()
    history = many(nested(PastRating), f"After each of their last {HISTORY_KEPT} games, oldest first.")


class Ratings(Answer):
    ratings = many(nested(Rating), "Game by game, best first.")
