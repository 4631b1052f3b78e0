"""In a tournament or a league, nobody loses a round because their opponents have left its lobby."""

from collections.abc import Sequence
from functools import partial

from tableside.rooms import dealing, placing
from tableside.rooms.room import Room
from tableside.rooms.rows import series
from tableside.rooms.rows.series import RoomTable
from tableside.store.transaction import SERVER, Transaction
from tableside.tables import lobby


def reseat(tx: Transaction, room: Room, tables: list[RoomTable]) -> list[RoomTable]:
    """Seats whoever is alone at another lobby that has room. Returns the round as it then stands."""
    assert room.open_series
    lobbies = [table for table in tables if table.status == "lobby" and table.lineup.players]
    for alone in (table for table in lobbies if len(table.lineup.players) == 1):
        most = dealing.most_at_a_table(alone.game, room.open_series.plan.deal.terms)
        with_room = [other for other in lobbies if other is not alone and len(other.lineup.players) < most]
        if with_room and (member := room.listed.get(alone.lineup.players[0])):
            placing.unseat(tx, room, member)
            lobby.close(tx.acting_as(SERVER), alone.table_id)
            placing.seat(tx, room, member, min(with_room, key=partial(_drawback, tx, room, alone)).table_id)
            return reseat(tx, room, series.latest_round(tx.session, room.series))
    return tables


def give(tx: Transaction, tables: Sequence[RoomTable]) -> None:
    """Once a round is under way, its lobbies that cannot start are closed. Whoever is alone has a bye."""
    for table in tables:
        if table.status == "lobby" and not dealing.can_start(table):
            table.lineup.bye = len(table.lineup.players) == 1
            series.save_table(tx.session, table)
            lobby.close(tx.acting_as(SERVER), table.table_id)


def _drawback(tx: Transaction, room: Room, alone: RoomTable, other: RoomTable) -> tuple[bool, int]:
    """A block counts first, and then how full the table is."""
    fits = placing.get_along(tx, room, alone.lineup.players, other.lineup.players)
    return not fits, len(other.lineup.players)
