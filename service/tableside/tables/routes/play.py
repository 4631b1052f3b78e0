"""Routes for a player whose turn it is."""

from typing import Any

from tableside.core import Json, invalid
from tableside.core.fields import Nothing
from tableside.games import text
from tableside.games.registry import GAMES
from tableside.store.transaction import Transaction
from tableside.tables import play
from tableside.tables.due import outages
from tableside.tables.errors import RULE_CODES
from tableside.tables.model.referee import Referee
from tableside.tables.routes.table_answers import show_table, table
from tableside.tables.schemas.tables import NewMove, Table
from tableside.tables.transactions import editing_table
from tableside.web.call import Call
from tableside.web.operation import Routes
from tableside.web.reading import load
from tableside.web.writing import Outcome, writes

_SEATED_IN_PLAY = ("not_seated", "not_playing")
LONGEST_LABEL = 200
_TAKEBACK = "/tables/<id:table_id>/takeback"

routes = Routes("Play")


@routes(
    "POST",
    "/tables/<id:table_id>/moves",
    body=NewMove,
    loads_own_body=True,
    rechecks_token=True,
    answers={200: Table},
    refuses=(
        "not_seated",
        "not_playing",
        "stale_version",
        "not_your_turn",
        *RULE_CODES,
    ),
)
@writes(shows=show_table, lock=None)
def make_move(call: Call, tx: Transaction, table_id: str) -> Outcome:
    """Make a move.

    It is checked in this order: seat, shape, a race's round, status, version, turn, rule. A `version` is
    stale only if the game's position has changed since, and never in a race.
    The move is on disk before it is answered.
    """
    with editing_table(tx, table_id) as (_, referee):
        seat = referee.table.require_seat_of(tx.player)
        body = load(NewMove, call.sent)
        outages.excuse_interrupted(tx.session, referee)
        referee.move(seat, _meant(referee, seat, body), "player", body["version"])
    return table(table_id)


@routes("POST", "/tables/<id:table_id>/resign", body=Nothing, answers={200: Table}, refuses=_SEATED_IN_PLAY)
@writes(shows=show_table)
def resign(call: Call, tx: Transaction, table_id: str) -> Outcome:
    """Resign, which is final.

    If that leaves one seat, or no person, the game is scored as it stands. Otherwise a bot plays your seat
    out. Either way you are placed last.
    """
    play.resign(tx, table_id)
    return table(table_id)


@routes(
    "POST",
    _TAKEBACK,
    body=Nothing,
    answers={200: Table},
    refuses=(*_SEATED_IN_PLAY, "takebacks_off", "nothing_to_take_back", "revealed", "too_many_changes"),
)
@writes(shows=show_table)
def ask_takeback(call: Call, tx: Transaction, table_id: str) -> Outcome:
    """Ask to undo your last move.

    Every other person must agree before anybody moves. Alone with built-in bots it is undone at once, even
    across a draw or a deal, and the game then counts in no record of wins.
    """
    play.ask_takeback(tx, table_id)
    return table(table_id)


@routes(
    "POST",
    f"{_TAKEBACK}/accept",
    body=Nothing,
    answers={200: Table},
    refuses=(*_SEATED_IN_PLAY, "nothing_to_take_back"),
)
@writes(shows=show_table)
def accept_takeback(call: Call, tx: Transaction, table_id: str) -> Outcome:
    """Agree to a takeback."""
    play.agree_to_takeback(tx, table_id)
    return table(table_id)


@routes("DELETE", _TAKEBACK, answers={200: Table}, refuses=_SEATED_IN_PLAY)
@writes(shows=show_table)
def refuse_takeback(call: Call, tx: Transaction, table_id: str) -> Outcome:
    """Refuse a takeback, or withdraw your own."""
    play.refuse_takeback(tx, table_id)
    return table(table_id)


def _meant(referee: Referee, seat: int, body: Json) -> Json:
    table = referee.table
    if not isinstance(body["move"], str):
        return read_move(table.game, body["move"])
    # A label means something only in the position that it was read in.
    referee.require_turn(seat, "player", None if table.rules.has.race else body["version"])
    return text.move_for(
        GAMES[table.game], body["move"][:LONGEST_LABEL], table.rules.legal_moves(table.state, seat)
    )


def read_move(game: str, sent: Any) -> Json:
    moves = GAMES[game].move_schemas
    if not isinstance(sent, dict):
        raise invalid("move", "Must be a JSON object.")
    if not isinstance(sent.get("type"), str) or sent["type"] not in moves:
        raise invalid("move.type", f"Must be one of: {', '.join(moves)}.")
    return load(moves[sent["type"]], sent, under="move")
