"""Games that were played with a real box, whose scores a host enters."""

from collections.abc import Sequence

from tableside.core import Json, Refusal, invalid
from tableside.core.codes import new_id
from tableside.rooms import results, rounds, scoring
from tableside.rooms.room import editing
from tableside.rooms.rows import series, standings
from tableside.rooms.rows.series import WITH_A_BOX, Box, Lineup, Plan, Result, RoomTable
from tableside.store import Session
from tableside.store.rates import Rate
from tableside.store.transaction import Transaction
from tableside.tables import owners

MOST_IN_A_SERIES = 200
NEW_RESULTS = Rate("entered results", 300, "you")


def enter(
    tx: Transaction, room_id: str, game: str, scores: Sequence[Json], lowest_wins: bool, replaces: str | None
) -> str:
    """Returns the result's id. A correction stays in the series of the one that it replaces."""
    session, players = tx.session, [each["member"] for each in scores]
    with editing(tx, room_id) as room:
        room.require(tx, "manage")
        old = find(session, room_id, replaces) if replaces else None
        known = {*(member.id for member in room.members), *(old.lineup.players if old else ())}
        for index, player in enumerate(players):
            if player not in known:
                raise invalid(f"scores.{index}.member", "Must be a member of the room.")
        if tx.limited:
            NEW_RESULTS.spend(session, owners.acting(tx), tx.now)
        if old:
            _take_out(session, old)
            series_id, position, at = old.series_id, old.position, old.changed_at
        else:
            series_id, at = (room.open_series or rounds.begin(tx, room, None, Plan())).id, tx.now
            position = _next_position(session, series_id)
        box = Box([each["score"] for each in scores], lowest_wins)
        places = scoring.placed_by(box.scores, lowest_wins=lowest_wins)
        result = Result(places, [seat for seat, place in enumerate(places) if place == 1], rated=False)
        lineup = Lineup(players, result=result, box=box)
        row = RoomTable(
            new_id(), room_id, series_id, WITH_A_BOX, position, game, "finished", at, None, None, lineup
        )
        results.save(session, row)
    return row.table_id


def take_out(tx: Transaction, room_id: str, result_id: str) -> None:
    with editing(tx, room_id) as room:
        room.require(tx, "manage")
        _take_out(tx.session, find(tx.session, room_id, result_id))


def find(session: Session, room_id: str, result_id: str) -> RoomTable:
    row = series.table(session, result_id)
    if not (row and row.room_id == room_id and row.lineup.box):
        raise Refusal("not_found", "The room has no such result. It may have been corrected or taken out.")
    return row


def _take_out(session: Session, row: RoomTable) -> None:
    standings.lock(session, row.room_id)
    standings.subtract_scores(session, row.room_id, row.series_id, scoring.scores(row))
    series.drop_table(session, row.table_id)


def _next_position(session: Session, series_id: str) -> int:
    earlier = series.with_a_box(session, series_id)
    if len(earlier) >= MOST_IN_A_SERIES:
        detail = f"A series takes {MOST_IN_A_SERIES} entered results. Begin another."
        raise Refusal("too_many_results", detail, limit=MOST_IN_A_SERIES)
    return earlier[-1].position + 1 if earlier else 0
