"""A series, from round to round."""

from collections.abc import Collection, Sequence
from typing import Literal

from tableside.core import Json, Refusal, clock
from tableside.core.codes import new_id
from tableside.games.registry import GAMES
from tableside.rooms import byes, dealing, roster
from tableside.rooms.room import Room, editing
from tableside.rooms.rows import series
from tableside.rooms.rows.series import Plan, RoomTable, Series
from tableside.store.rates import Rate
from tableside.store.transaction import SERVER, Actor, Transaction
from tableside.tables import discarding, lobby, owners, seats
from tableside.tables.rows import event_log
from tableside.tables.transactions import locked_table

NEW_ROUNDS = Rate("new rounds", 300, "you")
ASK_AGAIN_AFTER = 10 * clock.SECOND


def status(tables: Sequence[RoomTable]) -> Literal["lobby", "playing", "finished"]:
    if all(table.over for table in tables):
        return "finished"
    return "playing" if _has_begun(tables) else "lobby"


def open_round(tx: Transaction, room_id: str, game: str, options: Json | None, defaults: Json) -> None:
    with editing(tx, room_id) as room:
        tables = _locked_round(tx, room)
        if room.open_series and _is_complete(room.open_series, tables):
            end(tx, room)
        room.require(tx, "choose_game")
        if room.open_series and status(tables) == "playing":
            raise Refusal("round_open", "The last round is still being played.")
        owner = _charge(tx, room, game)
        _withdraw_lobby(tx, room)
        running = room.open_series or begin(tx, room, None, Plan())
        running.owner_id = owner
        options = options or running.plan.options.get(game, defaults)
        if running.plan.games:
            running.plan.games[running.round] = game
            running.plan.options.setdefault(game, options)
        dealing.deal(tx, room, running, game, options)


def start_round(tx: Transaction, room_id: str) -> None:
    with editing(tx, room_id) as room:
        room.require(tx, "start")
        if not (tables := _locked_round(tx, room)):
            raise Refusal("no_round", "No game has been chosen yet.")
        if not any(table.status == "lobby" for table in tables):
            raise Refusal("already_started", "The round has already started.", status=status(tables))
        if room.plays == "evening":
            return dealing.start(tx, tables)
        tables = byes.reseat(tx, room, tables)
        rules = GAMES[tables[0].game].rules
        if not (_has_begun(tables) or any(map(dealing.can_start, tables))):
            detail = f"{rules.name} needs at least {rules.min_players} players at a table. The round waits."
            raise Refusal("too_few_players", detail, min_players=rules.min_players)
        byes.give(tx, tables)
        return dealing.start(tx, tables)


def open_series(tx: Transaction, room_id: str, name: str | None, plan: Plan) -> None:
    with editing(tx, room_id) as room:
        room.require(tx, "manage")
        _locked_round(tx, room)
        _charge(tx, room, plan.games[0] if plan.games else None)
        end(tx, room)
        running = begin(tx, room, name, plan)
        if plan.games:
            dealing.deal(tx, room, running, plan.games[0], plan.options[plan.games[0]])


def end_series(tx: Transaction, room_id: str) -> None:
    with editing(tx, room_id) as room:
        room.require(tx, "manage")
        end(tx, room)


def begin(tx: Transaction, room: Room, name: str | None, plan: Plan) -> Series:
    roster.note_arrivals(tx, room)
    number = room.series.number + 1 if room.series else 1
    room.series = Series(new_id(), room.id, number, name, tx.now, None, 0, owners.acting(tx), plan)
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
    """Keeps a tournament or a league going: leaves nobody alone, and deals each round after the last."""
    running = room.open_series
    if not (running and running.plan.games and GAMES.keys() >= set(running.plan.games)):
        return
    tables = byes.reseat(tx, room, _locked_round(tx, room))
    if _has_begun(tables):
        byes.give(tx, tables)
        tables = series.latest_round(tx.session, running)
    if status(tables) == "playing":
        return
    game = None if _is_complete(running, tables) else running.plan.games[_rounds_begun(running, tables)]
    if game is None or not _could_ever_play(room, game):
        end(tx, room)
    elif status(tables) == "finished":
        if game not in running.plan.options:  # An earlier release did not note them with a host's choice.
            running.plan.options[game] = locked_table(tx, tables[0].table_id).table.options
        _withdraw_lobby(tx, room)
        if len(dealing.dealt_in(tx.session, room, game)) >= GAMES[game].rules.min_players:
            _deal_or_wait(tx, room, running, game)


def _deal_or_wait(tx: Transaction, room: Room, running: Series, game: str) -> None:
    """Anybody may set a round off, so past its owner's limits it waits and refuses nobody."""
    owner = running.owner_id = running.owner_id or room.keeper
    assert owner, "a series ends when nobody is left in its room"
    try:
        owners.require_allowance(tx, owner, dealing.tables_needed(tx.session, room, game))
    except Refusal:
        room.row.due_at = min(tx.now + ASK_AGAIN_AFTER, room.row.due_at or tx.now + ASK_AGAIN_AFTER)
    else:
        dealing.deal(tx, room, running, game, running.plan.options[game])


def _charge(tx: Transaction, room: Room, game: str | None) -> str:
    """For a round or a series that a player asks for, before any work is done. Returns its owner."""
    owner = owners.acting(tx)
    if tx.limited:
        owners.require_rate(tx, owner, dealing.tables_needed(tx.session, room, game) if game else 0)
        NEW_ROUNDS.spend(tx.session, owner, tx.now)
    return owner


def unseat(tx: Transaction, room: Room, member_ids: Collection[str], *, in_play: bool) -> None:
    """They leave the room's lobbies and, if `in_play`, its games too."""
    in_charge = tx.acting_as(Actor(tx.actor.player, in_charge=True))
    event_log.lock(tx.session, [table.table_id for table in series.open_tables(tx.session, room.id)])
    for table in series.open_tables(tx.session, room.id):
        for number, member in reversed(list(enumerate(table.lineup.players))):
            if member in member_ids and table.status == "lobby":
                seats.vacate(in_charge, table.table_id, number)
            elif member in member_ids and in_play:
                seats.leave_for_good(in_charge, table.table_id, member, expelled=member != tx.actor.player)


def _has_begun(tables: Sequence[RoomTable]) -> bool:
    return any(table.has_begun for table in tables)


def _rounds_begun(running: Series, latest: Sequence[RoomTable]) -> int:
    return running.round - (bool(latest) and not _has_begun(latest))


def _is_complete(running: Series, latest: Sequence[RoomTable]) -> bool:
    games = running.plan.games
    return games is not None and _rounds_begun(running, latest) >= len(games) and status(latest) == "finished"


def _could_ever_play(room: Room, game: str) -> bool:
    """Those who sit out may come back. Bots that are left to themselves have nobody to play for."""
    able = sum(dealing.can_play(member, game) for member in room.members)
    return able >= GAMES[game].rules.min_players and bool(room.group.insiders)


def _locked_round(tx: Transaction, room: Room) -> list[RoomTable]:
    latest = series.latest_round(tx.session, room.series)
    event_log.lock(tx.session, [table.table_id for table in latest if not table.over])
    return series.latest_round(tx.session, room.series)


def _withdraw_lobby(tx: Transaction, room: Room) -> None:
    """A round that has not begun is as if it had never been dealt. One that has loses its last lobbies."""
    running, tables = room.open_series, _locked_round(tx, room)
    if not running:
        return
    dealing.carry_handicaps(tx.session, room, tables)
    if tables and not _has_begun(tables):
        discarding.clear_room(tx, room.id)
        running.round -= 1
        series.save(tx.session, running)
        for table in tables:
            series.drop_table(tx.session, table.table_id)
    for table in tables:
        if table.status == "lobby":
            lobby.close(tx.acting_as(SERVER), table.table_id)
