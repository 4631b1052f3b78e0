"""Deals a room's members to the tables of a round, and starts them."""

from collections.abc import Sequence
from random import Random

from tableside.core import Json, Refusal
from tableside.core.codes import new_id
from tableside.games.registry import GAMES
from tableside.identity.rows import people
from tableside.notifications import outbox
from tableside.players import reach
from tableside.rooms import results, scoring, seating
from tableside.rooms.room import Room
from tableside.rooms.rows import rooms, series, standings
from tableside.rooms.rows.rooms import Member
from tableside.rooms.rows.series import Lineup, RoomTable, Series
from tableside.store import Session
from tableside.store.transaction import SERVER, Transaction
from tableside.tables import lobby, owners
from tableside.tables.model.events import StartPlanned
from tableside.tables.model.referee import Referee
from tableside.tables.transactions import creating_table

MOST_ROUNDS = 50
"""Of a series whose games are named in advance. Seating remembers as many."""
MOST_OPEN_TABLES = 100


def set_voting(tx: Transaction, room: Room, *, on: bool) -> None:
    room.row.voting = int(on)
    for member in room.members:
        if member.vote and not on:
            member.vote = None
            rooms.save_member(tx.session, room.id, member)


def carry_handicaps(session: Session, room: Room, tables: Sequence[RoomTable]) -> None:
    for table in tables:
        for member_id, ms in zip(table.lineup.players, table.lineup.handicaps_ms or (), strict=False):
            if (member := room.listed.get(member_id)) and member.handicap_ms != ms:
                member.handicap_ms = ms
                rooms.save_member(session, room.id, member)


def can_play(member: Member, game: str) -> bool:
    declared = member.person and member.person.declared
    return not declared or game in declared["games"]


def dealt_in(session: Session, room: Room, game: str) -> list[Member]:
    willing = (each for each in room.members if each.playing and can_play(each, game))
    return [each for each in willing if not each.person or people.keep(session, each.id)]


def tables_needed(session: Session, room: Room, game: str) -> int:
    return len(seating.table_sizes(len(dealt_in(session, room, game)), GAMES[game].rules.max_players))


def deal(tx: Transaction, room: Room, running: Series, game: str, options: Json) -> None:
    """The tables are the series' owner's."""
    session, rules = tx.session, GAMES[game].rules
    players = dealt_in(session, room, game)
    if len(players) < (rules.min_players if running.plan.games else 1):
        detail = f"{rules.name} needs at least {rules.min_players} members who are playing."
        raise Refusal("too_few_players", detail, min_players=rules.min_players)
    if tx.actor.player and len(series.open_tables(session, room.id)) >= MOST_OPEN_TABLES:
        detail = f"This room has {MOST_OPEN_TABLES} games in play already. Finish or abandon some first."
        raise Refusal("round_open", detail, limit=MOST_OPEN_TABLES)
    assert running.owner_id
    owners.require_allowance(tx, running.owner_id, tables_needed(session, room, game))
    carry_handicaps(session, room, series.latest_round(session, running))
    groups = _groups(session, running, players, rules.max_players, live=options["pace"] == "live")
    running.round += 1
    series.save(session, running)
    set_voting(tx, room, on=False)
    tables = [
        _lay_table(tx, room, running, position, game, options, ids) for position, ids in enumerate(groups)
    ]
    if running.plan.games and options["pace"] != "live":
        start(tx, tables)
        for table in tables:
            stored = tx.seen[table.table_id]
            outbox.send(tx, stored, "round", list(stored.people.values()), occasion=running.round)


def _groups(
    session: Session, running: Series, players: list[Member], most: int, *, live: bool
) -> list[list[str]]:
    history = seating.History()
    for table in series.rounds(session, running.id, running.round - MOST_ROUNDS + 1, running.round):
        if table.status == "finished":
            history.add(table.lineup.players, table.lineup.first)
    scores = (
        standings.of_series(session, running.room_id, running.id) if running.plan.pairing == "swiss" else []
    )
    places = scoring.standing_places([score for score, _ in scores])
    # A phone shows one live game at a time.
    phones = {each.id: each.person.phone for each in players if each.person and live}
    ids = [each.id for each in players]
    return seating.seat(ids, most, history, Random(new_id()), places, phones, _kept_apart(session, players))


def _kept_apart(session: Session, players: list[Member]) -> set[frozenset[str]]:
    persons = [each.person for each in players if each.person]
    return {
        frozenset((sender.id, other.id))
        for sender in persons
        for other in set(persons).difference(reach.reachable(session, sender, persons))
    }


def _lay_table(
    tx: Transaction, room: Room, running: Series, position: int, game: str, options: Json, players: list[str]
) -> RoomTable:
    laying = creating_table(
        tx.acting_as(SERVER), game, options, None, None, room.group, owner=running.owner_id
    )
    with laying as (stored, referee):
        for member in players:
            take_seat(referee, member)
        handicaps = (
            [room.listed[member].handicap_ms for member in players]
            if GAMES[game].rules.has.handicaps
            else None
        )
        referee.announce(StartPlanned(type="start_planned", first_seat=0, handicaps_ms=handicaps))
    row = RoomTable(
        stored.id,
        room.id,
        running.id,
        running.round,
        position,
        game,
        "lobby",
        tx.now,
        None,
        None,
        Lineup(players),
    )
    results.record(tx, row, stored.table)
    return row


def take_seat(referee: Referee, member_id: str) -> None:
    level, number = rooms.bot_level(member_id), rooms.bot_number(member_id)
    lobby.take_seat(referee, player=None if level else member_id, bot=level, bot_number=number)


def can_start(table: RoomTable) -> bool:
    return table.status == "lobby" and len(table.lineup.players) >= GAMES[table.game].rules.min_players


def start(tx: Transaction, tables: Sequence[RoomTable]) -> None:
    for table in tables:
        if table.status == "lobby":
            (lobby.start if can_start(table) else lobby.close)(tx.acting_as(SERVER), table.table_id)
