"""Making a table, sitting down at it, and starting."""

from collections.abc import Sequence

from tableside.core import Json, Refusal
from tableside.store.transaction import Transaction
from tableside.tables import admission, powers
from tableside.tables.model import growth
from tableside.tables.model.events import (
    HostShared,
    NonceAdded,
    RematchMade,
    SeatTaken,
    StartPlanned,
    TableAbandoned,
)
from tableside.tables.model.referee import Referee
from tableside.tables.repository import Stored
from tableside.tables.rows import admissions
from tableside.tables.transactions import creating_table, editing_table, locked_table


def create(tx: Transaction, *, game: str, options: Json, sit: bool, nonce: str | None) -> Stored:
    with creating_table(tx, game, options, tx.player, nonce) as (stored, referee):
        if sit:
            take_seat(referee, player=tx.player)
    return stored


def join(tx: Transaction, table_id: str, nonce: str | None) -> bool:
    """Returns whether the player is newly seated."""
    with editing_table(tx, table_id) as (stored, referee):
        table = referee.table
        seat = table.seat_of(tx.player)
        if seat is None:
            stored.require_welcome(tx.player)
            table.require_lobby()
            admission.require_admitted(tx, stored)
            take_seat(referee, player=tx.player, nonce=nonce)
        elif table.status == "lobby" and nonce is not None and nonce not in table.nonces:
            growth.check_nonce(table, seat)
            growth.check_lobby(table)
            referee.announce(NonceAdded(type="nonce_added", seat=seat, nonce=nonce))
    return seat is None


def add_bot(tx: Transaction, table_id: str, level: str) -> None:
    with editing_table(tx, table_id) as (stored, referee):
        powers.require_at(tx, "seat", stored)
        stored.require_welcome(None)
        take_seat(referee, bot=level)


def plan_start(tx: Transaction, table_id: str, changes: Json) -> None:
    """What `changes` leaves out stays as it is, so that two hosts' devices do not undo each other."""
    with editing_table(tx, table_id) as (stored, referee):
        table = referee.table
        powers.require_at(tx, "start", stored)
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
            growth.check_lobby(table)
            referee.announce(
                StartPlanned(type="start_planned", first_seat=first_seat, handicaps_ms=handicaps)
            )


def start(
    tx: Transaction, table_id: str, first_seat: int | None = None, handicaps_ms: Sequence[int] | None = None
) -> None:
    with editing_table(tx, table_id) as (stored, referee):
        powers.require_at(tx, "start", stored)
        referee.table.require_lobby()
        plan = referee.table.plan
        referee.start(
            plan["first_seat"] if first_seat is None else first_seat,
            plan["handicaps_ms"] if handicaps_ms is None else handicaps_ms,
        )


def close(tx: Transaction, table_id: str) -> None:
    """A host closes only a lobby. A room's hosts, and whoever is in charge, can also give up a game."""
    with editing_table(tx, table_id) as (stored, referee):
        if referee.table.status == "abandoned":
            return
        powers.require_at(tx, "close", stored)
        if not ((tx.actor.in_charge or stored.group) and referee.table.status == "playing"):
            referee.table.require_lobby()
        referee.announce(TableAbandoned(type="table_abandoned", reason="closed"))


def rematch(tx: Transaction, table_id: str) -> tuple[str, bool]:
    """Returns the id of a finished table's one rematch, and whether this call made it."""
    with editing_table(tx, table_id) as (stored, referee):
        old = referee.table
        if not old.is_host(tx.player):
            old.require_seat_of(tx.player)
        old.require_finished()
        if stored.group:
            raise Refusal("no_rematch", "This table belongs to a room. Its hosts choose the next game.")
        made = (admissions.private_rematch(tx.session, table_id, tx.player), old.rematch_id)
        earlier = next((id_ for id_ in made if id_ and _stands(tx, id_)), None)
        rematch_id = earlier or _seat_again(tx, stored)
        if not earlier and admission.is_divided(tx.session, stored):
            # `rematch_made` would lead every phone to the new table, those that a block keeps out too.
            admissions.note_private_rematch(tx.session, table_id, tx.seen[rematch_id].people, rematch_id)
        elif not earlier:
            referee.announce(RematchMade(type="rematch_made", table_id=rematch_id))
    # The host may have gone home, so whoever asks can start it.
    with editing_table(tx, rematch_id) as (_, referee):
        table, seat = referee.table, referee.table.seat_of(tx.player)
        if table.status == "lobby" and seat is not None and not table.is_host(tx.player):
            referee.announce(HostShared(type="host_shared", seat=seat))
    return rematch_id, not earlier


def _stands(tx: Transaction, rematch_id: str) -> bool:
    """A lobby that closed before its game began gives way to a new one. It may have been pruned since."""
    try:
        table = locked_table(tx, rematch_id).table
    except Refusal:
        return False
    return table.status != "abandoned" or table.state is not None


def _seat_again(tx: Transaction, ended: Stored) -> str:
    old, here = ended.table, admission.going_on(tx, ended)
    host = old.host if old.host in here else tx.player
    with creating_table(tx, old.game, old.options, host, None) as (stored, referee):
        staying = [seat for seat in old.seats if seat.bot or seat.player in here]
        for seat in staying:
            take_seat(referee, player=seat.player, bot=seat.bot)
        if any(handicaps := [seat.handicap_ms for seat in staying]):
            referee.announce(StartPlanned(type="start_planned", first_seat=None, handicaps_ms=handicaps))
    return stored.id


def take_seat(
    referee: Referee,
    *,
    player: str | None = None,
    bot: str | None = None,
    bot_number: int | None = None,
    nonce: str | None = None,
) -> None:
    table = referee.table
    table.require_lobby()
    seat, most = len(table.seats), table.rules.max_players
    if seat >= most:
        raise Refusal("table_full", f"All {most} seats are taken.", max_players=most)
    growth.check_lobby(table)
    if nonce is not None:
        growth.check_nonce(table, None)
    taken = SeatTaken(type="seat_taken", seat=seat, bot=bot, player=player, nonce=nonce)
    if bot_number is not None:
        taken["bot_number"] = bot_number
    referee.announce(taken)
