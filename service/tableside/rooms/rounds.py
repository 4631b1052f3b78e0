"""A series, from round to round."""

from collections.abc import Collection, Sequence
from typing import Literal

from tableside.core import Json, Refusal
from tableside.core.codes import new_id
from tableside.games.registry import GAMES
from tableside.rooms import dealing
from tableside.rooms.room import Room, editing
from tableside.store import event_log, series
from tableside.store.series import Plan, RoomTable, Series
from tableside.tables import lobby, seats
from tableside.tables.actors import SERVER, Actor
from tableside.tables.transactions import Transaction


def status(tables: Sequence[RoomTable]) -> Literal["lobby", "playing", "finished"]:
    if all(table.over for table in tables):
        return "finished"
    return "playing" if any(table.status in ("playing", "finished") for table in tables) else "lobby"


def open_round(tx: Transaction, room_id: str, game: str, options: Json | None, defaults: Json) -> None:
    with editing(tx, room_id) as room:
        room.require_powers(tx)
        tables = _locked_round(tx, room)
        if room.open_series and status(tables) == "playing":
            raise Refusal("round_open", "The last round is still being played.")
        if room.open_series and _is_complete(room.open_series, tables):
            end(tx, room)
        _withdraw_lobby(tx, room)
        running = room.open_series or begin(tx, room, None, Plan())
        if running.plan.games:
            running.plan.games[running.round] = game
        dealing.deal(tx, room, running, game, options or running.plan.options.get(game, defaults))


def start_round(tx: Transaction, room_id: str) -> None:
    with editing(tx, room_id) as room:
        room.require_powers(tx)
        if not (tables := _locked_round(tx, room)):
            raise Refusal("no_round", "No game has been chosen yet.")
        if not any(table.status == "lobby" for table in tables):
            raise Refusal("already_started", "The round has already started.", status=status(tables))
        dealing.start(tx, tables)


def open_series(tx: Transaction, room_id: str, name: str | None, plan: Plan) -> None:
    with editing(tx, room_id) as room:
        room.require_powers(tx)
        end(tx, room)
        running = begin(tx, room, name, plan)
        if plan.games:
            dealing.deal(tx, room, running, plan.games[0], plan.options[plan.games[0]])


def end_series(tx: Transaction, room_id: str) -> None:
    with editing(tx, room_id) as room:
        room.require_powers(tx)
        end(tx, room)


def begin(tx: Transaction, room: Room, name: str | None, plan: Plan) -> Series:
    number = room.series.number + 1 if room.series else 1
    room.series = Series(new_id(), room.id, number, name, tx.now, None, 0, plan)
    series.save(tx.session, room.series)
    return room.series


def end(tx: Transaction, room: Room) -> None:
    """Games that are in play go on, and still count for it."""
    if running := room.open_series:
        _withdraw_lobby(tx, room)
        running.ended_at = tx.now
        series.save(tx.session, running)
        dealing.set_voting(tx, room, on=False)


def move_on(tx: Transaction, room: Room) -> None:
    """Deals the next of the games that were named in advance, once the last round is over."""
    running = room.open_series
    if not (running and running.plan.games):
        return
    tables = series.latest_round(tx.session, running)
    if status(tables) != "finished":
        return
    game = None if _is_complete(running, tables) else running.plan.games[running.round]
    if game is None or len(room.members) < GAMES[game].rules.min_players:
        end(tx, room)
    elif len(dealing.dealt_in(tx.session, room, game)) >= GAMES[game].rules.min_players:
        dealing.deal(tx, room, running, game, running.plan.options[game])


def unseat(tx: Transaction, room: Room, member_ids: Collection[str], *, in_play: bool) -> None:
    """They leave the room's lobbies and, if `in_play`, its games too."""
    in_charge = tx.acting_as(Actor(tx.actor.player, in_charge=True))
    event_log.lock(tx.session, [table.table_id for table in series.open_tables(tx.session, room.id)])
    for table in series.open_tables(tx.session, room.id):
        for number, member in reversed(list(enumerate(table.lineup.players))):
            if member in member_ids and table.status == "lobby":
                seats.vacate(in_charge, table.table_id, number)
            elif member in member_ids and in_play:
                seats.leave_for_good(in_charge, table.table_id, member)


def _is_complete(running: Series, tables: Sequence[RoomTable]) -> bool:
    return (
        running.plan.games is not None
        and running.round >= len(running.plan.games)
        and status(tables) == "finished"
    )


def _locked_round(tx: Transaction, room: Room) -> list[RoomTable]:
    event_log.lock(tx.session, [table.table_id for table in series.latest_round(tx.session, room.series)])
    return series.latest_round(tx.session, room.series)


def _withdraw_lobby(tx: Transaction, room: Room) -> None:
    """A round that has not begun is as if it had never been dealt. One that has loses its last lobbies."""
    running, tables = room.open_series, _locked_round(tx, room)
    if not running:
        return
    dealing.carry_handicaps(tx.session, room, tables)
    if status(tables) == "lobby":
        running.round -= 1
        for table in tables:
            series.drop_table(tx.session, table.table_id)
    for table in tables:
        if table.status == "lobby":
            lobby.close(tx.acting_as(SERVER), table.table_id)
