"""In a tournament or a league, nobody loses a round because their opponents have left its lobby."""

from collections.abc import Sequence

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
        suitable = [
            each
            for each in with_room
            if placing.get_along(tx, room, alone.lineup.players, each.lineup.players)
        ]
        # A bye keeps the two sides of a block apart, but only a round that begins gives one.
        if not any(dealing.can_start(table) or table.has_begun for table in tables):
            suitable = suitable or with_room
        if suitable and (member := room.listed.get(alone.lineup.players[0])):
            placing.unseat(tx, room, member)
            lobby.close(tx.acting_as(SERVER), alone.table_id)
            placing.seat(tx, room, member, min(suitable, key=lambda each: len(each.lineup.players)).table_id)
            return reseat(tx, room, series.latest_round(tx.session, room.series))
    return tables


def give(tx: Transaction, tables: Sequence[RoomTable]) -> None:
    """Once a round is under way, its lobbies that cannot start are closed. Whoever is alone has a bye."""
    for table in tables:
        if table.status == "lobby" and not dealing.can_start(table):
            table.lineup.bye = len(table.lineup.players) == 1
            series.save_table(tx.session, table)
            lobby.close(tx.acting_as(SERVER), table.table_id)
