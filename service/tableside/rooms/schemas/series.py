"""A room's rounds, series and ladders on the wire."""

from collections.abc import Collection
from typing import Any, get_args

from marshmallow import post_load, validate

from tableside.bots import LEVELS
from tableside.core import Json
from tableside.core.fields import (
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
from tableside.games.registry import GAMES
from tableside.players.names import AVATARS
from tableside.players.schemas import name_field
from tableside.rooms.dealing import MOST_ROUNDS
from tableside.rooms.rows.series import Pairing, Plan, Status
from tableside.rooms.scoring import HISTORY_KEPT, PROVISIONAL_GAMES
from tableside.tables.schemas.options import PACES, NewOptions, lacking, with_defaults

PAIRINGS = get_args(Pairing)


def _for_each(games: Collection[str], given: Json) -> dict[str, Json]:
    """An option is refused only if none of the games has it."""

    of_none = set.intersection(*map(lacking, games))
    return {
        game: with_defaults(
            game, {name: given[name] for name in given if name not in lacking(game) - of_none}
        )
        for game in games
    }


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


def namesake_field() -> AnyField:
    return number("Tells apart those whose names look the same. It stays when one leaves.", null=True)


class RoundTable(Answer):
    id = text()
    players = many(text(), "Member ids, by seat.")
    status = choice(get_args(Status))
    places = many(number(), "By seat, once finished.", null=True)
    points = many(number(), "What each seat gained, once finished or after a bye.", null=True)
    bye = flag("Its one player was left with no opponent, and got points without a game.")


class Round(Answer):
    number = number()
    game = known(GAMES)
    status = choice(["lobby", "playing", "finished"], "It is finished when all its tables are over.")
    tables = many(nested(RoundTable))


class Standing(Answer):
    player = text("A member id.")
    name = text()
    namesake = namesake_field()
    avatar = known(AVATARS, null=True)
    bot = known(LEVELS, null=True)
    bot_number = number("Tells the room's bots apart, so that each can keep a name and a face.", null=True)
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
    standings = many(nested(Standing), "Those who have finished a game in it or had a bye, best first.")
    arrivals = many(
        text(), "The room's members and those in `standings`, by id, in the order they first came."
    )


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
    namesake = namesake_field()
    avatar = known(AVATARS, null=True)
    rating = number("Everybody begins at 1500.")
    place = number("On this game's ladder. Equal ratings share a place.")
    provisional = flag(f"Until they have played {PROVISIONAL_GAMES} games that count.")
    played = number()
    history = many(nested(PastRating), f"After each of their last {HISTORY_KEPT} games, oldest first.")


class Ratings(Answer):
    ratings = many(nested(Rating), "Game by game, best first.")
