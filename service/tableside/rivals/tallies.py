"""Counts each finished game towards its players' figures, and their records against each other."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import permutations

from tableside.core import Refusal, clock
from tableside.identity.rows import people
from tableside.records import rows
from tableside.rivals.rows import results
from tableside.rivals.rows.results import Meeting, Outcome, Result
from tableside.store import Database, Session
from tableside.store.pacing import paced
from tableside.store.transaction import Transaction, transaction
from tableside.tables import repository
from tableside.tables.model.places import places, uncounted, won_by
from tableside.tables.repository import Stored
from tableside.tables.rows import event_log
from tableside.tables.transactions import Change, locked_table


def follow_result(tx: Transaction, change: Change) -> None:
    if change.after.status == "finished" and change.before.status != "finished":
        _count(tx.session, change.stored)


def faults(database: Database) -> Iterator[str]:
    with database.read() as session:
        wrong = sorted(results.wrong_totals(session))
    return (f"Player {player}: their figures are not the sums of their games." for player in wrong)


def rebuild(database: Database) -> None:
    with database.read() as session:
        table_ids = list(event_log.all_ids(session))
    for table_id in paced(table_ids):
        with suppress(repository.Unreadable, Refusal), transaction(database, clock.now()) as tx:
            stored = locked_table(tx, table_id)
            if stored.table.status == "finished" and not rows.is_imported(tx.session, table_id):
                for seat in uncounted(stored.table):
                    results.forget(tx.session, stored.table.seats[seat].player or "", table_id)
                _count(tx.session, stored)
    with database.read() as session:
        wrong = results.wrong_totals(session)
    for player in paced(wrong):
        with database.write() as session:
            results.sum_afresh(session, player)


def _count(session: Session, stored: Stored) -> None:
    table, placed, winners = stored.table, places(stored.table), won_by(stored.table)
    assert placed and table.result and table.closed_at  # noqa: PT018
    # In the order of their ids, so that two games of the same people lock their totals in one order.
    seated = sorted(
        (seat.player, number)
        for number, seat in enumerate(table.seats)
        if seat.player and number not in uncounted(table) and people.keep(session, seat.player)
    )
    best_ms = table.rules.best_times(event_log.read(session, stored.id)) if table.rules.has.race else {}
    for player, seat in seated:
        won = None if winners is None else int(seat in winners)
        results.add_result(
            session, Result(player, stored.id, table.game, int(table.is_practice), won, best_ms.get(seat))
        )
    scores = table.result["scores"]
    for (player, seat), (rival, theirs) in permutations(seated, 2):
        outcome = _outcome(placed[seat], placed[theirs])
        meeting = Meeting(
            player, rival, stored.id, table.game, table.closed_at, outcome, scores[seat], scores[theirs]
        )
        results.add_meeting(session, meeting)


def _outcome(place: int, rivals_place: int) -> Outcome:
    return "level" if place == rivals_place else "ahead" if place < rivals_place else "behind"
