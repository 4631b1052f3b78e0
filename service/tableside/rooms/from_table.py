"""Turns a table that has ended into a room, whose first game it was."""

from tableside.core import Refusal
from tableside.identity.rows import people
from tableside.players import reach
from tableside.rooms import results, roster, rounds
from tableside.rooms.room import Room, creating
from tableside.rooms.rows import series
from tableside.rooms.rows.series import Lineup, Plan, RoomTable
from tableside.store import topics
from tableside.store.transaction import Transaction
from tableside.tables import admission
from tableside.tables.rows import event_log
from tableside.tables.transactions import locked_table


def topic(table_id: str) -> str:
    """It is woken when the table comes to belong to a room."""
    return f"group:{table_id}"


def make_room(tx: Transaction, table_id: str, name: str | None, screen: str | None) -> tuple[str, bool]:
    """Returns the id of the table's one room, and whether this call made it."""
    stored = locked_table(tx, table_id)
    table = stored.table
    if not table.is_host(tx.player):
        table.require_seat_of(tx.player)
    if stored.group:
        if tx.player not in stored.group.insiders:
            raise Refusal("not_member", "This table belongs to a room that you are not in.")
        return stored.group.id, False
    table.require_finished()
    with creating(tx, name) as room:
        here = {
            id_: person
            for id_, person in admission.going_on(tx, stored).items()
            if id_ == tx.player or roster.may_enter(tx, room, id_)
        }
        if table.host in here and table.seat_of(table.host) is None:
            roster.enter(tx, room, here[table.host], "screen", host=True)
        players = []
        for number, seat in enumerate(table.seats):
            players.append(roster.enter_bot(tx, room, seat.bot, number) if seat.bot else seat.player or "")
            if seat.player in here:
                is_host = seat.player == tx.player or table.is_host(seat.player)
                roster.enter(tx, room, here[seat.player], "member", host=is_host)
        for member in room.listed.values():
            member.seen_at = stored.seen_at.get(member.id, 0)
        if screen and screen not in room.listed:
            _take_along(tx, room, screen)
        evening = rounds.begin(tx, room, None, Plan())
        evening.round = 1
        series.save(tx.session, evening)
        row = RoomTable(
            table_id, room.id, evening.id, 1, 0, table.game, "finished", 0, None, None, Lineup(players)
        )
        results.record(tx, row, table)
    event_log.set_room(tx.session, table_id, room.id)
    tx.session.wake(topics.table(table_id), topic(table_id))
    return room.id, True


def _take_along(tx: Transaction, room: Room, screen: str) -> None:
    """It gets to see the room, and none of a host's powers."""
    if people.keep(tx.session, screen):
        found = people.find(tx.session, [screen, tx.player])
        if reach.may_reach(tx.session, found[tx.player], found[screen]):
            roster.enter(tx, room, found[screen], "screen")
