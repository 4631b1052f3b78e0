"""A room's rounds, series and ladders on the wire."""

from collections.abc import Collection
from typing import Any, get_args

from marshmallow import ValidationError, post_load, validate

from tableside.bots import LEVELS
from tableside.core import Json
from tableside.core.fields import (
    Answer,
    AnyField,
    Query,
    Request,
    between,
    by_name,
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
from tableside.rooms.roster import MOST_MEMBERS
from tableside.rooms.rows.series import Pairing, Plan, Status, Terms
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


class _WithTerms(Request):
    only_here = flag(
        "Deals only those who are here, and seats whoever turns up before the start.", required=False
    )
    table_size = between(2, MOST_MEMBERS, "The most at a table.", null=True, required=False)


def _terms(games: Collection[str], asked: Json) -> Json:
    """Those that were given."""
    for rules in (GAMES[game].rules for game in games):
        if (asked.get("table_size") or rules.min_players) < rules.min_players:
            raise ValidationError(f"{rules.name} takes at least {rules.min_players}.", "table_size")
    return {name: asked[name] for name in ("only_here", "table_size") if name in asked}


class NewRound(_WithTerms):
    """What is left out is as the series has it."""

    game = choice(GAMES)
    options = nested(NewOptions, "By default, those of the series.", null=True, required=False)

    @post_load
    def complete(self, asked: Json, **_: Any) -> Json:
        game, given = asked["game"], asked.get("options")
        return {
            "game": game,
            "options": given and with_defaults(game, given),
            "defaults": with_defaults(game, None),
            "asked": _terms([game], asked),
        }


class NewSeries(_WithTerms):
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
        terms = Terms(**_terms(asked["games"] or (), asked))
        plan = Plan(asked["games"], options, asked["pairing"], terms=terms)
        if plan.is_league and terms.only_here:
            raise ValidationError("A league is played by turns, so nobody need be here.", "only_here")
        return {"name": asked["name"], "plan": plan}


class SeriesEnd(Request):
    series_id = text("By default the room's `series`. One that has ended is left as it is.", required=False)


class NewRoundSeat(Request):
    """With `member` alone, they get a seat wherever there is room."""

    member = text()
    table_id = text("A lobby of the round, which may then seat more than `table_size`.", required=False)
    swap_with = text("A member at another table, with whom they change places.", required=False)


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
    spares = by_name(text(), "By member, the other player who has their seat.")
    handicaps_ms = many(number(), "By seat, if anybody has one.", null=True)


class Round(Answer):
    game = known(GAMES)
    status = choice(["lobby", "playing", "finished"], "It is finished when all its tables are over.")
    only_here = flag()
    table_size = number(null=True)
    tables = many(nested(RoundTable))
    number = number()


class Award(Answer):
    """Something that a player did themselves in the series' games."""

    game = known(GAMES)
    feat = text("One of that game's, such as `quickest`.")
    value = number("The player's figure for it, over the whole series. A time is in milliseconds.")
    best = flag("Whether nobody did better.")


class Placed(Answer):
    player = text("A member id.")
    name = text()
    namesake = namesake_field()
    avatar = known(AVATARS, null=True)
    bot = known(LEVELS, null=True)
    bot_number = number("Tells the room's bots apart, so that each can keep a name and a face.", null=True)
    deleted = flag("Whether its player has been deleted, and their name with them.")
    place = number("By points, then wins. Those who are still level share a place.")
    points = number()
    won = number()


class Standing(Placed):
    played = number("Leaves out byes, and games that a stand-in played without a move of theirs.")
    award = nested(Award, "Once the series has ended, for those who have a feat to their name.", null=True)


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
    withdrawn = many(text(), "The members who sit out the rest of it.")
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
