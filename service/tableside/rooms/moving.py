"""Choosing somebody's seat in a round that has not started."""

from tableside.core import Refusal, invalid
from tableside.identity.rows import people
from tableside.rooms import dealing, placing, rounds, sitting_out
from tableside.rooms.room import Room, editing
from tableside.rooms.rows import series
from tableside.rooms.rows.rooms import Member
from tableside.rooms.rows.series import RoomTable
from tableside.store.transaction import Transaction
from tableside.tables.rows import admissions


def seat(tx: Transaction, room_id: str, member_id: str, table_id: str | None, swap_with: str | None) -> None:
    with editing(tx, room_id) as room:
        if table_id or swap_with or room.member_id_of(member_id) != room.member_id_of(tx.player):
            room.require(tx, "seat")
        rounds.require_lobby(tables := rounds.locked_round(tx, room))
        member, own = _found(tx, room, tables, member_id)
        was_removed = any(member.id in admissions.barred_from(tx.session, each.table_id) for each in tables)
        if was_removed and "seat" not in room.powers_of(tx.player, tx.now):
            raise Refusal("no_seat", "You were removed from this round. A host can seat you again.")
        if not dealing.can_play(member, tables[0].game):
            raise invalid("member", "That program does not play this game.")
        sitting_out.end(tx.session, room, member)
        if swap_with:
            _swap(tx, room, member, own, *_found(tx, room, tables, swap_with))
        elif table_id:
            if not (to := next((each for each in tables if each.table_id == table_id), None)):
                raise invalid("table_id", "Must be a table of the round.")
            _move(tx, room, member, to)
        elif not own:
            rounds.deal_in(tx, room, [member])
        rounds.move_on(tx, room)


def _found(tx: Transaction, room: Room, tables: list[RoomTable], id_: str) -> tuple[Member, RoomTable | None]:
    member = room.listed.get(room.member_id_of(id_))
    if not (member and member.role == "member" and (not member.person or people.keep(tx.session, member.id))):
        raise Refusal("unknown_member", "The room has no such member.")
    counting = (each for each in tables if each.status != "abandoned" or each.lineup.bye)
    own = next((each for each in counting if member.id in each.lineup.players), None)
    if own:
        rounds.require_lobby([own])
    return member, own


def _swap(
    tx: Transaction, room: Room, one: Member, here: RoomTable | None, other: Member, there: RoomTable | None
) -> None:
    if not (here and there and here is not there):
        raise invalid("swap_with", "The two must sit at different tables.")
    for member, table in ((one, here), (other, there)):
        placing.unseat(tx, room, member)
        table.lineup.players.remove(member.id)
    _move(tx, room, one, there)
    _move(tx, room, other, here)


def _move(tx: Transaction, room: Room, member: Member, to: RoomTable) -> None:
    if member.id in to.lineup.players:
        return
    rounds.require_lobby([to])
    if not placing.get_along(tx, room, [member.id], to.lineup.players):
        raise Refusal("no_seat", "There is no seat for them at that table.")
    placing.unseat(tx, room, member)
    placing.seat(tx, room, member, to.table_id)
    assert room.open_series
    if member.id not in (moved := room.open_series.plan.deal.moved):
        moved.append(member.id)
        series.save(tx.session, room.open_series)
