"""Messages, invitations and rivals on the wire."""

from typing import Any, get_args

from marshmallow import ValidationError, validate, validates, validates_schema

from tableside.api.schemas.players import Profile
from tableside.api.schemas.unions import MOVE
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
    one_of,
    page_cursor,
    text,
)
from tableside.games.registry import GAMES
from tableside.social import rivals
from tableside.social.messages import LONGEST_TEXT, REACTIONS
from tableside.store.results import Outcome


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
    at = moment()
    reaction = known(REACTIONS, null=True)
    text = text(null=True)


class Messages(Answer):
    messages = many(nested(Message), "The oldest first.")
    next = next_cursor()
    muted = flag()


class NewQueuedMove(Request):
    move = one_of(MOVE)


class QueuedMove(Answer):
    move = one_of(MOVE, null=True)
    dropped = one_of(
        MOVE, "One that could not be made, until you move, queue another or delete it.", required=False
    )


class Somebody(Request):
    player = text("A player's id.", validate=validate.Length(1, 64))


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


class Nudge(Answer):
    table_id = text()
    game = known(GAMES)
    sender = nested(Profile, data_key="from")
    to = nested(Profile)
    at = moment()


class Blocked(Answer):
    players = many(nested(Profile))


class RivalsQuery(Query):
    cursor = page_cursor(rivals.CURSOR_PATTERN)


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
    length = number(f"How many games in a row, counted up to {rivals.LONGEST_RUN}.")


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


class ListedProgram(Profile):
    games = many(known(GAMES))
    online = flag("Whether it has made a request, or had a feed open, in the last three minutes.")


class Programs(Answer):
    programs = many(nested(ListedProgram))
