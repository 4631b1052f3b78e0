"""Limits on what a table can pile up besides its moves. Leaving and starting are never refused."""

from tableside.core import Refusal
from tableside.tables.model.table import AnyTable

LONGEST_NONCE = 64
NONCES_A_SEAT = 10
NONCES_A_TABLE = 100
LOBBY_EVENTS = 1000
CHANGES_A_SEAT = 200


def check_nonce(table: AnyTable, seat: int | None) -> None:
    if seat is not None and table.seats[seat].nonces_added >= NONCES_A_SEAT:
        raise Refusal(
            "too_many_nonces", f"A seat may add {NONCES_A_SEAT} nonces at most.", limit=NONCES_A_SEAT
        )
    if len(table.nonces) >= NONCES_A_TABLE:
        raise Refusal(
            "too_many_nonces", f"A table takes {NONCES_A_TABLE} nonces at most.", limit=NONCES_A_TABLE
        )


def check_lobby(table: AnyTable) -> None:
    if table.version >= LOBBY_EVENTS:
        detail = f"This lobby has changed {LOBBY_EVENTS} times. Start the game, or make another table."
        raise Refusal("too_many_changes", detail, limit=LOBBY_EVENTS)


def check_seat(table: AnyTable, seat: int) -> None:
    if table.status == "lobby":
        check_lobby(table)
    elif table.seats[seat].changes >= CHANGES_A_SEAT:
        detail = f"This seat has changed hands or settings {CHANGES_A_SEAT} times."
        raise Refusal("too_many_changes", detail, limit=CHANGES_A_SEAT)
