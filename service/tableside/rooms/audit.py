"""Compares standings and ladders with the tables' results, and makes them afresh."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
from math import isclose

from tableside.core import Refusal, clock
from tableside.rooms import results, scoring
from tableside.rooms.rows import rooms, series, standings
from tableside.rooms.rows.series import RoomTable
from tableside.rooms.rows.standings import Rating, Score
from tableside.store import Database, Session
from tableside.store.pacing import paced
from tableside.store.transaction import Transaction, transaction
from tableside.tables import repository
from tableside.tables.rows import event_log

Key = tuple[str, str]


def faults(database: Database) -> Iterator[str]:
    with database.read() as session:
        room_ids = rooms.all_ids(session)
    for room_id in room_ids:
        with database.read() as session:
            found = _faults_of(session, room_id)
        yield from (f"Room {room_id}: {fault}." for fault in found)


def rebuild(database: Database) -> None:
    """Tables are read with nothing locked, so that play goes on however many games a room has had."""
    with database.read() as session:
        room_ids = rooms.all_ids(session)
    for room_id in paced(room_ids):
        with database.read() as session:
            wrong = [
                row
                for row in series.all_tables(session, room_id)
                if row != _from_its_table(session, row) or (row.lineup.result and row.counted is None)
            ]
        for row in paced(wrong):
            with transaction(database, clock.now()) as tx:
                _mend_copy(tx, row)
        _mend_totals(database, room_id)


def _faults_of(session: Session, room_id: str) -> list[str]:
    while True:
        rows = series.all_tables(session, room_id)
        truth = [_from_its_table(session, row) for row in rows]
        scores, ratings = standings.all_scores(session, room_id), standings.all_ratings(session, room_id)
        if series.all_tables(session, room_id) == rows:  # Or else a game has ended meanwhile.
            break
    found = [
        f"its copy of table {row.table_id} is wrong"
        for row, true in zip(rows, truth, strict=True)
        if row != true
    ]
    true_scores, true_ratings = _totals(truth)
    if any(each.points or each.played or each.won for each in set(scores) ^ set(true_scores.values())):
        found.append("its standings do not follow from its games")
    if len(ratings) != len(true_ratings) or not all(
        _same(each, true_ratings.get(each[:2])) for each in ratings
    ):
        found.append("its ladders do not follow from its games")
    return found


def _mend_copy(tx: Transaction, row: RoomTable) -> None:
    rooms.find(tx.session, row.room_id, lock=True)
    event_log.lock(tx.session, [row.table_id])
    if (kept := series.table(tx.session, row.table_id)) is None:
        return
    true = _from_its_table(tx.session, kept)
    if true.lineup.result and true.counted is None:
        true.counted = standings.take_turn(tx.session, row.room_id)
    if true != kept:
        true.due_at = tx.now if true.over else None
        series.save_table(tx.session, true)


def _mend_totals(database: Database, room_id: str) -> None:
    """Only the games that end while the others are being summed are added under the lock."""
    with database.read() as session:
        summed = [row for row in series.all_tables(session, room_id) if scoring.gains(row)]
    scores, ratings = _totals(summed)
    with database.write() as session:
        rooms.find(session, room_id, lock=True)
        standings.lock(session, room_id)
        known = {row.table_id for row in summed}
        counted = series.counted_ids(session, room_id)
        if taken_out := {row.table_id for row in summed if row.lineup.box}.difference(counted):
            scores, _ = _totals([row for row in summed if row.table_id not in taken_out])
        later = (series.table(session, id_) for id_ in counted if id_ not in known)
        _add(filter(None, later), scores, ratings)
        standings.replace(session, room_id, scores.values(), ratings.values())
        rooms.DUE.postpone(session, (room_id,), clock.now())
        session.wake(rooms.topic(room_id))


def _from_its_table(session: Session, row: RoomTable) -> RoomTable:
    """Where the table has been pruned or is damaged, the room's own copy is all that there is."""
    true = deepcopy(row)
    with suppress(Refusal, repository.Unreadable):
        table = repository.load(session, row.table_id).table
        results.describe(true, table)
        true.changed_at = true.changed_at if table.over else row.changed_at
        members = {spare: member for member, spare in row.lineup.spares.items()}
        for number, seat in enumerate(table.seats):
            if seat.player:
                true.lineup.players[number : number + 1] = [members.get(seat.player, seat.player)]
    return true


def _totals(rows: Sequence[RoomTable]) -> tuple[dict[Key, Score], dict[Key, Rating]]:
    scores: dict[Key, Score] = {}
    ratings: dict[Key, Rating] = {}
    _add(rows, scores, ratings)
    return scores, ratings


def _add(rows: Iterable[RoomTable], scores: dict[Key, Score], ratings: dict[Key, Rating]) -> None:
    for row in rows:
        for new in scoring.scores(row):
            old = scores.get(new[:2], Score(*new[:2], 0, 0, 0))
            scores[new[:2]] = Score(
                *new[:2], old.points + new.points, old.played + new.played, old.won + new.won
            )
        placed = scoring.rated_places(row)
        before = {player: ratings.get((row.game, player)) for player in placed}
        ratings |= {rating[:2]: rating for rating in scoring.rated(row.game, row.changed_at, placed, before)}


def _same(one: Rating, other: Rating | None) -> bool:
    """Another machine's arithmetic may differ in the last digit."""
    if other is None or (one.played, one.history) != (other.played, other.history):
        return False
    return isclose(one.mu, other.mu) and isclose(one.sigma, other.sigma)
