"""Follows a room's tables. It runs under a table's lock, so it never takes the room's."""

from collections.abc import Iterator

from tableside.core import Refusal
from tableside.rooms import awards, scoring
from tableside.rooms.rows import rooms, series, standings
from tableside.rooms.rows.series import RoomTable, Status
from tableside.store import Session
from tableside.store.transaction import Transaction
from tableside.tables.model.table import AnyTable
from tableside.tables.transactions import Change

_SEATING = frozenset({"seat_taken", "seat_left", "seat_handed_over", "seat_returned", "start_planned"})


def follow_table(tx: Transaction, change: Change) -> None:
    """A follower. A game is counted in the transaction that scores it, which happens once."""
    before, after = change.before, change.after
    if change.stored.group is None or before.version == 0:
        return
    if status_of(before) == status_of(after) and not any(
        event["type"] in _SEATING for event in change.events
    ):
        return
    if (row := series.table(tx.session, change.stored.id)) is None:
        return  # Its round has been replaced.
    for arriving in _reseat(tx.session, row, change):
        change.stored.require_welcome(arriving)
        _refuse_second_seat(tx.session, row, arriving)
    for event in change.events:
        if event["type"] == "game_started":
            row.lineup.first = row.lineup.players[event["first_seat"]]
    if before.status == "lobby" and (after.status != "lobby" or len(after.seats) < len(before.seats)):
        row.due_at = tx.now  # Somebody may be left with no opponent.
    record(tx, row, after)


def record(tx: Transaction, row: RoomTable, table: AnyTable) -> None:
    describe(row, table)
    if row.lineup.result and row.counted is None:
        row.lineup.feats = awards.feats_at(tx.session, row.table_id, table)
    if row.over:
        row.due_at = tx.now
    save(tx.session, row)


def save(session: Session, row: RoomTable) -> None:
    """It counts the row's result, if that is new."""
    if (scores := scoring.scores(row)) and row.counted is None:
        row.counted = standings.take_turn(session, row.room_id)
        standings.add_scores(session, row.room_id, scores)
        placed = scoring.rated_places(row)
        before = {player: standings.rating(session, row.room_id, row.game, player) for player in placed}
        standings.save_ratings(session, row.room_id, scoring.rated(row.game, row.changed_at, placed, before))
    series.save_table(session, row)
    session.wake(rooms.topic(row.room_id))


def describe(row: RoomTable, table: AnyTable) -> None:
    row.status, row.changed_at = status_of(table), table.closed_at or table.last_at
    row.lineup.result = scoring.result_of(table)
    # Those that have moved by themselves belong to that one game.
    is_chosen = (
        table.rules.has.handicaps and table.handicaps_ms and not table.rules.moves_handicaps(table.options)
    )
    row.lineup.handicaps_ms = list(table.handicaps_ms or ()) if is_chosen else table.plan["handicaps_ms"]


def status_of(table: AnyTable) -> Status:
    return "playing" if table.status == "scoring" else table.status


def _reseat(session: Session, row: RoomTable, change: Change) -> Iterator[str]:
    """Brings the row's players up to date, and yields those who take a seat."""
    lineup, players = row.lineup, row.lineup.players
    for event in change.events:
        match event["type"]:
            case "seat_left":
                lineup.spares.pop(players.pop(event["seat"]), None)
            case "seat_taken" if event["bot"]:
                pass  # Only the room seats a bot, and has listed it already.
            case "seat_taken":
                yield (member := rooms.member_id_of(session, row.room_id, event["player"]))
                if member in players[: event["seat"]]:
                    raise Refusal("already_seated", "You have a seat at this table, on another phone.")
                players[event["seat"] : event["seat"] + 1] = [member]
                lineup.give(member, event["player"])
            case "seat_handed_over":
                yield event["player"]
                lineup.give(member := players[event["seat"]], event["player"])
                if event["player"] == member:
                    rooms.drop_spare(session, row.room_id, member)
                    session.wake(rooms.members_topic(row.room_id))
            case "seat_returned":
                yield players[event["seat"]]


def _refuse_second_seat(session: Session, row: RoomTable, player: str) -> None:
    for other in series.rounds(session, row.series_id, row.round, row.round):
        counts = other.status != "abandoned" or other.lineup.bye
        is_there = player in (*other.lineup.players, *other.lineup.spares.values())
        if other.table_id != row.table_id and counts and is_there:
            raise Refusal("already_seated", "You have a seat at another table of this round.")
