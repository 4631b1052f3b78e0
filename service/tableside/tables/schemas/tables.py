"""Tables on the wire."""

from typing import Any, get_args

from marshmallow import ValidationError, fields, post_load, validate, validates_schema

from tableside.bots import LEVELS
from tableside.core import Json
from tableside.core.fields import (
    Answer,
    AnyField,
    Query,
    Request,
    anything,
    between,
    choice,
    flag,
    known,
    many,
    moment,
    nested,
    number,
    one_of,
    text,
)
from tableside.core.wire import LARGEST_NUMBER
from tableside.core.words import ENGLISH, LANGUAGES
from tableside.feeds.schemas import WaitingQuery
from tableside.games.protocol import LONGEST_HANDICAP_MS
from tableside.games.registry import GAMES
from tableside.players.names import AVATARS
from tableside.tables.model.growth import LONGEST_NONCE
from tableside.tables.model.table import Status
from tableside.tables.powers import TablePower
from tableside.tables.schemas.options import NewOptions, Options, with_defaults
from tableside.tables.schemas.unions import MOVE, RESULT, STATE
from tableside.tables.schemas.words import BoardWords


def _nonce() -> AnyField:
    doc = "Mixed into the game's chance at the start."
    return text(doc, null=True, load_default=None, validate=validate.Length(max=LONGEST_NONCE))


def places_field() -> AnyField:
    doc = "By seat, once finished. 1 is first, level seats share a place, and the next is skipped."
    return many(number(), doc, null=True)


class NewTable(Request):
    game = choice(GAMES)
    options = nested(NewOptions, null=True, required=False)
    sit = flag("False for a host who only watches, such as a TV.", load_default=True)
    nonce = _nonce()

    @post_load
    def complete(self, table: Json, **_: Any) -> Json:
        return {**table, "options": with_defaults(table["game"], table.get("options"))}


class NewSeat(Request):
    nonce = _nonce()
    bot = choice(LEVELS, "From the host: seat a bot of this level instead.", null=True, load_default=None)

    @validates_schema
    def bots_have_no_nonce(self, seat: Json, **_: Any) -> None:
        if seat["bot"] and seat["nonce"] is not None:
            raise ValidationError("A bot takes no nonce.", "nonce")


class SeatChange(Request):
    auto_play = flag("Have your move made for you when you have only one. Its speed can hint at your hand.")


class PlanChange(Request):
    first_seat = between(0, LARGEST_NUMBER, "Null to have it drawn.", null=True, required=False)
    handicaps_ms = many(
        between(0, LONGEST_HANDICAP_MS, null=True),
        "By seat. A null changes nothing.",
        required=False,
    )


class Start(Request):
    """What is not given is as in the table's `plan`: at first, a drawn seat and no handicaps."""

    first_seat = between(0, LARGEST_NUMBER, null=True, load_default=None)
    handicaps_ms = many(
        between(0, LONGEST_HANDICAP_MS), "By seat, in a game that has them.", null=True, load_default=None
    )


class NewMove(Request):
    move = one_of(MOVE, "One of `legal_moves`, or its label from `/text` in any letter case.", or_text=True)
    version = between(0, LARGEST_NUMBER, "The version that you saw.", null=True, load_default=None)


class TableQuery(WaitingQuery):
    after = fields.Integer(metadata={"description": "Answer as soon as the version is above this."})
    words = choice(LANGUAGES, "Adds `words`, as on a feed. Not while waiting for a change.", required=False)
    at = fields.Integer(metadata={"description": "The table as it was at this version."})
    seat = fields.Integer(
        metadata={
            "description": "Of a finished game: `you`, `state` and `legal_moves` as this seat had them."
        }
    )


class SeatQuery(Query):
    version = fields.Integer(metadata={"description": "Refuse if the seats have changed since this version."})


class LanguageQuery(Query):
    language = choice(LANGUAGES, "English stands in where there is no translation.", load_default=ENGLISH)


class EventsQuery(Query):
    language = choice(LANGUAGES, "Adds a sentence in this language to each event.", required=False)
    after = fields.Integer(
        load_default=0, metadata={"description": "Leave out the events up to this version."}
    )


class EarlierHolder(Answer):
    name = text()
    until_version = number("The version at which the seat was handed over. Earlier moves are theirs.")


class Seat(Answer):
    seat = number()
    name = text("A built-in bot is named by its `bot_number` or else its seat: Robo, Pixel and so on.")
    player = text("Its player's id, for viewers who sit at the table.", null=True)
    avatar = known(AVATARS, null=True)
    bot = known(LEVELS, null=True)
    bot_number = number("For a room's bot: its number in the room, which it keeps at every table.", null=True)
    stand_in = flag("Whether a bot plays for its absent player.")
    left = flag("Whether its player has left.")
    mostly_bot = flag("Once finished: a stand-in made most of its moves, so it is placed after the others.")
    uncounted = flag("Once finished: its player never played it, so it is in nobody's figures or record.")
    resigned = flag()
    program = flag("Whether an outside program plays it.")
    away_until = moment("The end of its player's holiday, for viewers who sit at the table.", null=True)
    auto_play = flag()
    deleted = flag("Whether its player has been deleted, and their name with them.")
    earlier = many(nested(EarlierHolder), "Who had it before each handover, oldest first.")


class GuestSeat(Answer):
    seat = number()
    player = text()


class Takeback(Answer):
    seat = number("Who asks.")
    waiting_for = many(number(), "The seats that have yet to agree.")


class Plan(Answer):
    first_seat = number("Null if it is to be drawn.", null=True)
    handicaps_ms = many(number(), "By seat. Null in a game that has none.", null=True)


class Table(Answer):
    """A table, as one viewer may see it."""

    id = text("Permanent, and an invitation to whoever knows it.")
    code = text("Null once the table is over.", null=True)
    join_url = text()
    local_only = flag("Whether `join_url` works only on the server's own network.")
    game = known(GAMES)
    status = choice(get_args(Status))
    version = number("The number of the last event.")
    options = nested(Options)
    commitment = text("The SHA-256 of the secret seed, in hex.")
    seats = many(nested(Seat))
    host_seat = number("The seat that has the host's powers.", null=True)
    plan = nested(Plan, "How the game will start. Null outside the lobby.", null=True)
    handicaps_ms = many(
        number(), "By seat, from the start. A game's own option may move them during play.", null=True
    )
    you = number("Null for a spectator.", null=True)
    you_host = flag("Whether you have any of the host's powers.")
    you_may = many(
        known(get_args(TablePower)),
        "Your powers. `seat`: add bots to the lobby and remove people from it. `start`: plan the start, and "
        "start. `close`: close the lobby or, in a room, abandon the game.",
    )
    you_may_replace_from = many(
        moment(null=True),
        "By seat: from when you may call a stand-in for it or, at a live table, hand it over. Null if not.",
    )
    host_away = flag(
        "After three minutes with no request about, or feed of, this table or its room. All who are seated "
        "then have the powers `seat` and `start`."
    )
    awaited = many(number(), "In a live challenge's lobby: the seats that are away. It waits for them.")
    guests = many(nested(GuestSeat), "Where your guests sit.")
    you_former_seat = number("A seat that was handed over, which you may take back.", null=True)
    room_id = text("The room that it belongs to, for that room's members and hosts.", null=True)
    rematch_id = text(null=True)
    takeback = nested(Takeback, "While one is asked for.", null=True)
    you_may_take_back = flag("Whether you have a move that you could ask to undo.")
    turn = number("Changes when a new turn begins, which may hold several moves. 0 in the lobby.")
    to_act = many(number(), "Every seat that may move now.")
    legal_moves = many(one_of(MOVE), "Yours, each ready to send back.")
    waiting_since = moment("When the decision now pending was opened.", null=True)
    deadline = moment("When a bot makes the pending decision.", null=True)
    state = one_of(STATE, "Null in the lobby.", null=True)
    words = nested(BoardWords, "If asked for. Null until the game is set up.", null=True, required=False)
    result = one_of(RESULT, "Null until the game is finished.", null=True)
    places = places_field()
    ended_by = known(["play", "resignation"], "Null until the game is finished.", null=True)


class LabelledMove(Answer):
    label = text()
    move = one_of(MOVE)


class TableText(Answer):
    version = number()
    position = text("Plain text, of several lines, that is enough to play well from.")
    moves = many(nested(LabelledMove), "Your legal moves.")


class TableId(Answer):
    table_id = text()


class Reason(Answer):
    code = text()
    params = anything()
    text = text("In English.")
