"""What the record of a finished game holds."""

from collections.abc import Sequence

from tableside.core import Json
from tableside.tables.model.events import FORMAT, without_player
from tableside.tables.model.table import AnyTable


def record_of(table: AnyTable, log: Sequence[Json], seed: bytes, seats: Sequence[Json]) -> Json:
    table.require_finished()
    # A rematch comes after the game, and its id is an invitation.
    events = [without_player(event) for event in log if event["type"] != "rematch_made"]
    started = next(event for event in events if event["type"] == "game_started")
    seats = [{key: seat[key] for key in ("seat", "name", "bot")} for seat in seats]
    return {
        "format": FORMAT,
        "rules_revision": started["rules_revision"],
        "seed": seed.hex(),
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
