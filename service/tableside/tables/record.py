"""The exported record of a finished game."""

from tableside.games.protocol import Json
from tableside.store import Session, log
from tableside.tables.events import FORMAT, without_player
from tableside.tables.ledger import Stored
from tableside.tables.table import AnyTable
from tableside.tables.views import seats_view


def export(session: Session, stored: Stored) -> Json:
    table = stored.table
    table.require_finished()
    # A rematch comes after the game, and its id is an invitation.
    events = [
        without_player(event) for event in log.read(session, stored.id) if event["type"] != "rematch_made"
    ]
    started = next(event for event in events if event["type"] == "game_started")
    seats = [{key: seat[key] for key in ("seat", "name", "bot")} for seat in seats_view(session, table)]
    return {
        "format": FORMAT,
        "rules_revision": started["rules_revision"],
        "seed": stored.seed.hex(),
        **summary(table),
        "seats": seats,
        "events": events,
    }


def summary(table: AnyTable) -> Json:
    """The fields of a record that repeat what its events say."""
    return {
        "game": table.game,
        "commitment": table.commitment,
        "nonces": list(table.nonces),
        "options": table.options,
        "result": table.result,
    }
