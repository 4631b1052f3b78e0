"""Rivals and figures on the wire."""

from typing import get_args

from tableside.core.fields import (
    Answer,
    Query,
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
from tableside.players.schemas import Profile
from tableside.rivals import views
from tableside.rivals.rows.results import Outcome


class RivalsQuery(Query):
    cursor = page_cursor(views.CURSOR_PATTERN)


class RecordInGame(Answer):
    game = known(GAMES)
    played = number()
    ahead = number()
    behind = number()


class Rival(Profile):
    played = number("Finished games together.")
    ahead = number("In how many you placed above them.")
    behind = number()
    games = many(nested(RecordInGame))
    blocked = flag("Whether you have blocked them.")
    program_games = many(text(), "The games that they play, if they are a program.", null=True)


class Rivals(Answer):
    rivals = many(nested(Rival), "Those whom you played last come first.")
    next = next_cursor()


class Run(Answer):
    outcome = known(get_args(Outcome))
    length = number(f"How many games in a row, counted up to {views.LONGEST_RUN}.")


class Meeting(Answer):
    id = text("The table's.")
    game = known(GAMES)
    ended_at = moment()
    outcome = known(get_args(Outcome))
    score = number()
    rival_score = number()
    resigned = flag("Whether you resigned.")
    rival_resigned = flag()


class Rivalry(Rival):
    run = nested(Run)
    tables = many(nested(Meeting), "The latest first.")
    next = next_cursor()


class GameFigures(Answer):
    game = known(GAMES)
    practice = flag("Whether you were alone with built-in bots.")
    played = number()
    won = number()
    best_ms = number("In a race, your quickest right grab.", null=True)


class Figures(Answer):
    figures = many(nested(GameFigures))
