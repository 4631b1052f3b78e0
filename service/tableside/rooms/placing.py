"""Seats members in lobbies that have been dealt, and moves them. The caller has locked the round."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import product

from tableside.core import Json
from tableside.games.registry import GAMES
from tableside.players import reach
from tableside.rooms import dealing
from tableside.rooms.room import Room
from tableside.rooms.rows import series
from tableside.rooms.rows.rooms import Member
from tableside.rooms.rows.series import RoomTable
from tableside.store.transaction import SERVER, Transaction
from tableside.tables import seats
from tableside.tables.model.events import StartPlanned
from tableside.tables.transactions import editing_table, locked_table


def lobbies(tx: Transaction, room: Room) -> list[RoomTable]:
    return [table for table in series.latest_round(tx.session, room.open_series) if table.status == "lobby"]


def unseat(tx: Transaction, room: Room, member: Member) -> None:
    """Their handicap is kept for their next seat."""
    assert room.open_series
    for table in lobbies(tx, room):
        if member.id in table.lineup.players:
            dealing.carry_handicaps(tx.session, room, room.open_series, [table])
            seats.vacate(tx.acting_as(SERVER), table.table_id, table.lineup.players.index(member.id))


def seat(tx: Transaction, room: Room, member: Member, table_id: str) -> None:
    assert room.open_series
    with editing_table(tx.acting_as(SERVER), table_id) as (_, referee):
        table = referee.table
        dealing.take_seat(referee, (dealing.holder(tx, member) if table.live else member).id)
        if table.rules.has.handicaps and (ms := dealing.handicap_of(room.open_series, member)):
            first, planned = table.plan["first_seat"], [*table.plan["handicaps_ms"], ms]
            referee.announce(StartPlanned(type="start_planned", first_seat=first, handicaps_ms=planned))
        # The log cannot tell which of the room's bots has sat down.
        row = series.table(tx.session, table_id)
        assert row
        row.lineup.players.append(member.id)
        series.save_table(tx.session, row)


def places_for(tx: Transaction, room: Room, coming: Sequence[Member]) -> dict[str, str] | None:
    """A lobby's id for each, or None if there is no room for them all.

    Those who share a phone get one table, and nobody gets a table at which there is a block.
    """
    assert room.open_series
    tables = lobbies(tx, room)
    most = dealing.most_at_a_table(tables[0].game, room.open_series.plan.deal.terms)
    seated = {table.table_id: list(table.lineup.players) for table in tables}
    by_phone = defaultdict(list)
    for member in coming:
        by_phone[_phone(tx, member)].append(member.id)
    places: dict[str, str] = {}
    for phone, party in by_phone.items():
        fitting = [
            (all(_phone(tx, room.listed[id_]) != phone for id_ in ids if id_ in room.listed), len(ids), table)
            for table, ids in seated.items()
            if len(ids) + len(party) <= most and get_along(tx, room, party, ids)
        ]
        if not fitting:
            return None
        *_, best = min(fitting)
        seated[best] += party
        places |= dict.fromkeys(party, best)
    return places


def add_table(tx: Transaction, room: Room, coming: Sequence[Member]) -> None:
    """Seats them at a new lobby, and brings over no more of the others than its game needs."""
    running, tables = room.open_series, lobbies(tx, room)
    assert running
    game, position = tables[0].game, series.latest_round(tx.session, running)[-1].position + 1
    least, ids = GAMES[game].rules.min_players, [each.id for each in coming]
    new = dealing.lay_table(tx, room, running, position, game, options_of(tx, tables[0]), ids)

    def drawback(member: Member, seated: list[Member]) -> tuple[bool, bool, bool, int]:
        shares_a_phone = [_phone(tx, each) for each in seated].count(_phone(tx, member)) > 1
        fits = get_along(tx, room, [member.id], ids)
        return shares_a_phone, not fits, member.id in running.plan.deal.moved, -len(seated)

    for _ in range(least - len(coming)):
        seating = [[each for each in room.members if each.id in t.lineup.players] for t in lobbies(tx, room)]
        ample = (seated for seated in seating if len(seated) > least)
        if choices := [(drawback(member, seated), member.id) for seated in ample for member in seated]:
            unseat(tx, room, member := room.listed[min(choices)[1]])
            seat(tx, room, member, new.table_id)


def get_along(tx: Transaction, room: Room, some: Iterable[str], others: Iterable[str]) -> bool:
    persons = {member.id: member.person for member in room.members}
    pairs = product(*(filter(None, map(persons.get, ids)) for ids in (some, others)))
    return all(reach.get_along(tx.session, *pair) for pair in pairs)


def options_of(tx: Transaction, table: RoomTable) -> Json:
    return locked_table(tx, table.table_id).table.options


def _phone(tx: Transaction, member: Member) -> str:
    person = (member.spare_in_use(tx.now) or member).person
    return person.phone if person else member.id
