"""Making a table, sitting down at it, and starting."""

from collections.abc import Sequence

from tableside.core import Json, Refusal
from tableside.store import people
from tableside.tables import repository
from tableside.tables.model.events import NonceAdded, RematchMade, SeatTaken, StartPlanned
from tableside.tables.model.referee import Referee
from tableside.tables.repository import Stored
from tableside.tables.transactions import Transaction

MOST_NONCES = 10


def create(tx: Transaction, *, game: str, options: Json, sit: bool, nonce: str | None) -> Stored:
    with tx.creating(game, options, tx.player, nonce) as (stored, referee):
        if sit:
            take_seat(referee, player=tx.player)
    return stored


def join(tx: Transaction, table_id: str, nonce: str | None) -> bool:
    """Returns whether the player is newly seated."""
    with tx.editing(table_id) as (_, referee):
        table = referee.table
        seat = table.seat_of(tx.player)
        if seat is None:
            take_seat(referee, player=tx.player, nonce=nonce)
        elif table.status == "lobby" and nonce is not None and nonce not in table.nonces:
            if table.seats[seat].nonces_added >= MOST_NONCES:
                detail = f"A seat may add {MOST_NONCES} nonces at most."
                raise Refusal("too_many_nonces", detail, limit=MOST_NONCES)
            referee.announce(NonceAdded(type="nonce_added", seat=seat, nonce=nonce))
    return seat is None


def add_bot(tx: Transaction, table_id: str, level: str) -> None:
    with tx.editing(table_id) as (stored, referee):
        stored.require_host(tx.actor)
        take_seat(referee, bot=level)


def plan_start(tx: Transaction, table_id: str, changes: Json) -> None:
    """What `changes` leaves out stays as it is, so that two hosts' devices do not undo each other."""
    with tx.editing(table_id) as (stored, referee):
        table = referee.table
        stored.require_host(tx.actor)
        table.require_lobby()
        first_seat, handicaps = (
            changes.get("first_seat", table.plan["first_seat"]),
            table.plan["handicaps_ms"],
        )
        referee.check_plan(first_seat, changes.get("handicaps_ms"))
        for seat, ms in enumerate(changes.get("handicaps_ms", ())):
            if ms is not None:
                handicaps[seat] = ms
        if {"first_seat": first_seat, "handicaps_ms": handicaps} != table.plan:
            referee.announce(
                StartPlanned(type="start_planned", first_seat=first_seat, handicaps_ms=handicaps)
            )


def start(
    tx: Transaction, table_id: str, first_seat: int | None = None, handicaps_ms: Sequence[int] | None = None
) -> None:
    with tx.editing(table_id) as (stored, referee):
        stored.require_host(tx.actor)
        referee.table.require_lobby()
        plan = referee.table.plan
        referee.start(
            plan["first_seat"] if first_seat is None else first_seat,
            plan["handicaps_ms"] if handicaps_ms is None else handicaps_ms,
        )


def rematch(tx: Transaction, table_id: str) -> tuple[Stored, bool]:
    """Returns the one rematch of a finished table, and whether this call made it."""
    with tx.editing(table_id) as (_, old_referee):
        old = old_referee.table
        if not old.is_host(tx.player):
            old.require_seat_of(tx.player)
        old.require_finished()
        if old.rematch_id:
            return repository.load(tx.session, old.rematch_id), False
        existing = people.names(tx.session, old.members)
        host = old.host if old.host in existing else tx.player
        with tx.creating(old.game, old.options, host, None) as (stored, referee):
            staying = [seat for seat in old.seats if seat.bot or seat.player in existing]
            for seat in staying:
                take_seat(referee, player=seat.player, bot=seat.bot)
            if any(handicaps := [seat.handicap_ms for seat in staying]):
                referee.announce(StartPlanned(type="start_planned", first_seat=None, handicaps_ms=handicaps))
        old_referee.announce(RematchMade(type="rematch_made", table_id=stored.id))
    return stored, True


def take_seat(
    referee: Referee, *, player: str | None = None, bot: str | None = None, nonce: str | None = None
) -> None:
    table = referee.table
    table.require_lobby()
    seat, most = len(table.seats), table.rules.max_players
    if seat >= most:
        raise Refusal("table_full", f"All {most} seats are taken.", max_players=most)
    referee.announce(SeatTaken(type="seat_taken", seat=seat, bot=bot, player=player, nonce=nonce))
