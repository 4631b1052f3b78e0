"""What the service says about itself, and its errors."""

from marshmallow import validate

from tableside.core.fields import Answer, Query, known, many, moment, nested, number, text
from tableside.games.registry import GAMES


class Game(Answer):
    id = known(GAMES)
    name = text()
    min_players = number()
    max_players = number()
    can = many(known(["hints", "handicaps", "takebacks", "race", "review", "lesson"]), "What it supports.")
    tagline = text("A sentence about it, if its package has one.", required=False)
    assets = many(text(), "Its package's files, if any. Each is at `/games/ID/NAME`.", required=False)


class Games(Answer):
    games = many(nested(Game))


class Time(Answer):
    now = moment()


class QrQuery(Query):
    path = text(
        "A path of the app, such as `/join/KQTM7`.",
        validate=validate.Regexp(r"^/(join|table|room|transfer|handover|invitation)/[A-Za-z0-9_-]{1,64}$"),
    )
