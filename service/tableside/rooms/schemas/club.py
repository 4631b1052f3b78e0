"""Seasons, and games with a real box, on the wire."""

from typing import Any

from marshmallow import ValidationError, fields, validate, validates_schema

from tableside.core import Json
from tableside.core.fields import Answer, Query, Request, between, flag, many, moment, nested, number, text
from tableside.players.schemas import name_field
from tableside.rooms.roster import MOST_MEMBERS
from tableside.rooms.schemas.series import Placed

LONGEST_TITLE = 100
HIGHEST_SCORE = 10**12


class _Score(fields.Float):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> float:
        if type(value) not in (int, float) or not abs(value) <= HIGHEST_SCORE:
            raise ValidationError(f"Must be a number from -{HIGHEST_SCORE} to {HIGHEST_SCORE}.")
        return int(value) if value == int(value) else float(value)


class NewBoxScore(Request):
    member = text()
    score = _Score(required=True)


class NewBoxResult(Request):
    game = name_field(required=True, longest=LONGEST_TITLE)
    scores = many(nested(NewBoxScore), validate=validate.Length(2, MOST_MEMBERS))
    lowest_wins = flag(load_default=False)
    replaces = text(
        "The id of a result that this corrects, in whichever series.", null=True, load_default=None
    )

    @validates_schema
    def once_each(self, result: Json, **_: Any) -> None:
        if len({each["member"] for each in result["scores"]}) < len(result["scores"]):
            raise ValidationError("Must name each member once.", "scores")


class BoxScore(Answer):
    member = text()
    score = fields.Float(required=True)
    place = number()
    points = number()


class BoxResult(Answer):
    id = text()
    series_id = text()
    game = text("A game's id, or any title.")
    lowest_wins = flag()
    entered_at = moment()
    scores = many(nested(BoxScore))


class BoxResultsQuery(Query):
    series_id = text("By default the room's `series`.", required=False)


class BoxResults(Answer):
    results = many(nested(BoxResult), "The newest first.")


class NewSeason(Request):
    name = name_field(required=True)
    best_of = between(1, 1000, "Only so many of a member's best series count.", null=True, load_default=None)


class SeasonStanding(Placed):
    attended = number("The series in which they played a game.")


class Season(Answer):
    id = text()
    name = text()
    best_of = number(null=True)
    number = number("From 1.")
    started_at = moment()
    ended_at = moment(null=True)
    standings = many(
        nested(SeasonStanding), "The best first. Points and wins are those of the series that count."
    )


class Seasons(Answer):
    seasons = many(nested(Season), "The newest first. It is the open one.")
