"""Compares standings and ladders with the tables' results, and makes them afresh."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
from math import isclose

from tableside.core import Refusal, clock
from tableside.rooms import results, scoring
from tableside.rooms.rows import rooms, series, standings
from tableside.rooms.rows.series import RoomTable
from tableside.rooms.rows.standings import Rating, Score
from tableside.store import Database, Session
from tableside.store.transaction import transaction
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
    with database.read() as session:
        room_ids = rooms.all_ids(session)
    for room_id in room_ids:
        with transaction(database, clock.now()) as tx:
            _rebuild(tx.session, room_id)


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
    if set(scores) != set(true_scores.values()):
        found.append("its standings do not follow from its games")
    if len(ratings) != len(true_ratings) or not all(
        _same(each, true_ratings.get(each[:2])) for each in ratings
    ):
        found.append("its ladders do not follow from its games")
    return found


def _rebuild(session: Session, room_id: str) -> None:
    rooms.find(session, room_id, lock=True)
    event_log.lock(session, [row.table_id for row in series.open_tables(session, room_id)])
    truth = []
    for row in series.all_tables(session, room_id):
        truth.append(true := _from_its_table(session, row))
        if true.lineup.result and true.counted is None:
            true.counted = standings.take_turn(session, room_id)
        if true != row:
            true.due_at = clock.now() if true.over else None
            series.save_table(session, true)
    scores, ratings = _totals(truth)
    standings.clear(session, room_id)
    standings.add_scores(session, room_id, scores.values())
    standings.save_ratings(session, room_id, ratings.values())
    rooms.DUE.postpone(session, (room_id,), clock.now())
    session.wake(rooms.topic(room_id))


def _from_its_table(session: Session, row: RoomTable) -> RoomTable:
    """Where the table has been pruned or is damaged, the room's own copy is all that there is."""
    true = deepcopy(row)
    with suppress(Refusal, repository.Unreadable):
        table = repository.load(session, row.table_id).table
        results.describe(true, table)
        true.changed_at = true.changed_at if table.over else row.changed_at
        for number, seat in enumerate(table.seats):
            if seat.player:
                true.lineup.players[number : number + 1] = [seat.player]
    return true


def _totals(rows: Sequence[RoomTable]) -> tuple[dict[Key, Score], dict[Key, Rating]]:
    scores: dict[Key, Score] = {}
    ratings: dict[Key, Rating] = {}
    for row in rows:
        for new in scoring.scores(row):
            old = scores.get(new[:2], Score(*new[:2], 0, 0, 0))
            scores[new[:2]] = Score(
                *new[:2], old.points + new.points, old.played + new.played, old.won + new.won
            )
        placed = scoring.rated_places(row)
        before = {player: ratings.get((row.game, player)) for player in placed}
        ratings |= {rating[:2]: rating for rating in scoring.rated(row.game, row.changed_at, placed, before)}
    return scores, ratings


def _same(one: Rating, other: Rating | None) -> bool:
    """Another machine's arithmetic may differ in the last digit."""
    if other is None or (one.played, one.history) != (other.played, other.history):
        return False
    return isclose(one.mu, other.mu) and isclose(one.sigma, other.sigma)
