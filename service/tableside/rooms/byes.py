"""In a tournament or a league, nobody loses a round because their opponents have left its lobby."""

from collections.abc import Sequence
from functools import partial
from itertools import product

from tableside.games.registry import GAMES
from tableside.players import reach
from tableside.rooms import dealing
from tableside.rooms.room import Room
from tableside.rooms.rows import series
from tableside.rooms.rows.series import RoomTable
from tableside.store.transaction import SERVER, Transaction
from tableside.tables import lobby, seats
from tableside.tables.model.events import StartPlanned
from tableside.tables.transactions import editing_table


def reseat(tx: Transaction, room: Room, tables: list[RoomTable]) -> list[RoomTable]:
    """Seats whoever is alone at another lobby that has room. Returns the round as it then stands."""
    lobbies = [table for table in tables if table.status == "lobby" and table.lineup.players]
    for alone in (table for table in lobbies if len(table.lineup.players) == 1):
        most = GAMES[alone.game].rules.max_players
        with_room = [other for other in lobbies if other is not alone and len(other.lineup.players) < most]
        if with_room:
            _move(tx.acting_as(SERVER), alone, min(with_room, key=partial(_drawback, tx, room, alone)))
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
    persons = {member.id: member.person for member in room.members}
    pairs = product(*(filter(None, map(persons.get, table.lineup.players)) for table in (alone, other)))
    return not all(reach.get_along(tx.session, *pair) for pair in pairs), len(other.lineup.players)


def _move(tx: Transaction, alone: RoomTable, to: RoomTable) -> None:
    [member], handicaps = alone.lineup.players, alone.lineup.handicaps_ms
    seats.vacate(tx, alone.table_id, 0)
    lobby.close(tx, alone.table_id)
    to.lineup.players.append(member)
    series.save_table(tx.session, to)
    with editing_table(tx, to.table_id) as (_, referee):
        plan = referee.table.plan
        dealing.take_seat(referee, member)
        if handicaps and any(handicaps):
            planned = [*plan["handicaps_ms"], *handicaps]
            referee.announce(
                StartPlanned(type="start_planned", first_seat=plan["first_seat"], handicaps_ms=planned)
            )
