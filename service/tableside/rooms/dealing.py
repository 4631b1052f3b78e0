"""Deals a room's members to the tables of a round, and starts them."""

from collections.abc import Mapping, Sequence
from random import Random

from tableside.core import Json, Refusal
from tableside.core.codes import new_id
from tableside.games.registry import GAMES
from tableside.identity.rows import people
from tableside.players import reach
from tableside.rooms import results, roster, scoring, seating
from tableside.rooms.room import Room
from tableside.rooms.rows import rooms, series, standings
from tableside.rooms.rows.rooms import Member
from tableside.rooms.rows.series import Deal, Lineup, RoomTable, Series, Terms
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


def handicap_of(running: Series, member: Member) -> int:
    """An evening's last from week to week. A tournament or a league has only those that were set in it."""
    return running.plan.handicaps_ms.get(member.id, 0) if running.plan.games else member.handicap_ms


def carry_handicaps(session: Session, room: Room, running: Series, tables: Sequence[RoomTable]) -> None:
    for table in tables:
        for member_id, ms in zip(table.lineup.players, table.lineup.handicaps_ms or (), strict=False):
            if not (member := room.listed.get(member_id)) or handicap_of(running, member) == ms:
                continue
            if running.plan.games:
                running.plan.handicaps_ms[member_id] = ms
                series.save(session, running)
            else:
                member.handicap_ms = ms
                rooms.save_member(session, room.id, member)


def can_play(member: Member, game: str) -> bool:
    declared = member.person and member.person.declared
    return not declared or game in declared["games"]


def dealt_in(
    tx: Transaction, room: Room, game: str, terms: Terms, vouched: Sequence[str] = ()
) -> list[Member]:
    willing = (each for each in room.members if room.is_playing(each) and can_play(each, game))
    present = (each for each in willing if each.is_here(tx.now) or each.id in vouched or not terms.only_here)
    return [each for each in present if not each.person or people.keep(tx.session, each.id)]


def most_at_a_table(game: str, terms: Terms) -> int:
    most = GAMES[game].rules.max_players
    return min(most, terms.table_size or most)


def tables_needed(players: Sequence[Member], game: str, terms: Terms) -> int:
    return len(seating.table_sizes(len(players), most_at_a_table(game, terms)))


def holder(tx: Transaction, member: Member) -> Member:
    """Who takes a member's seat at a live table."""
    spare = member.spare_in_use(tx.now)
    return spare if spare and people.keep(tx.session, spare.id) else member


def deal(
    tx: Transaction, room: Room, game: str, options: Json, terms: Terms, players: Sequence[Member]
) -> list[RoomTable]:
    """Lays the open series' next round. The tables are that series' owner's."""
    session, rules, running = tx.session, GAMES[game].rules, room.open_series
    assert running
    assert running.owner_id
    if len(players) < (rules.min_players if running.plan.games else 1):
        who = "here and playing" if terms.only_here else "playing"
        detail = f"{rules.name} needs at least {rules.min_players} members who are {who}."
        raise Refusal("too_few_players", detail, min_players=rules.min_players)
    if tx.actor.player and len(series.open_tables(session, room.id)) >= MOST_OPEN_TABLES:
        detail = f"This room has {MOST_OPEN_TABLES} games in play already. Finish or abandon some first."
        raise Refusal("round_open", detail, limit=MOST_OPEN_TABLES)
    owners.require_allowance(tx, running.owner_id, tables_needed(players, game, terms))
    carry_handicaps(session, room, running, series.latest_round(session, running))
    holders = {each.id: holder(tx, each) for each in players} if options["pace"] == "live" else {}
    for member in players:
        if member.spare and holders.get(member.id) is member:
            roster.depart(tx, room, member.spare, barred=False)
    groups = _groups(session, running, players, most_at_a_table(game, terms), holders)
    resting = [each.id for each in room.members if each.one_game and not room.is_aside]
    vouched = [each.id for each in players if not each.is_here(tx.now)] if terms.only_here else []
    running.round += 1
    running.plan.deal = Deal(terms, [each.id for each in players], resting, vouched)
    series.save(session, running)
    return [lay_table(tx, room, running, position, game, options, ids) for position, ids in enumerate(groups)]


def _groups(
    session: Session, running: Series, players: Sequence[Member], most: int, live: Mapping[str, Member]
) -> list[list[str]]:
    history = seating.History()
    for table in series.rounds(session, running.id, max(1, running.round - MOST_ROUNDS + 1), running.round):
        if table.status == "finished":
            history.add(table.lineup.players, table.lineup.first)
        elif len(table.lineup.players) == 1:
            history.left_over.update(table.lineup.players)
    scores = (
        standings.of_series(session, running.room_id, running.id) if running.plan.pairing == "swiss" else []
    )
    places = scoring.standing_places([score for score, _ in scores])
    # A phone shows one live game at a time.
    phones = {id_: each.person.phone for id_, each in live.items() if each.person}
    ids = [each.id for each in players]
    return seating.seat(ids, most, history, Random(new_id()), places, phones, _kept_apart(session, players))


def _kept_apart(session: Session, players: Sequence[Member]) -> set[frozenset[str]]:
    persons = [each.person for each in players if each.person]
    return {
        frozenset((sender.id, other.id))
        for sender in persons
        for other in set(persons).difference(reach.reachable(session, sender, persons))
    }


def lay_table(
    tx: Transaction, room: Room, running: Series, position: int, game: str, options: Json, ids: list[str]
) -> RoomTable:
    lineup = Lineup(list(ids))
    for id_ in ids if options["pace"] == "live" else ():
        lineup.give(id_, holder(tx, room.listed[id_]).id)
    laying = creating_table(
        tx.acting_as(SERVER), game, options, None, None, room.group, owner=running.owner_id
    )
    with laying as (stored, referee):
        for member in lineup.players:
            take_seat(referee, lineup.player_for(member))
        handicaps = (
            [handicap_of(running, room.listed[member]) for member in lineup.players]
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
        lineup,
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
