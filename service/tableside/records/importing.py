"""Makes a finished table of an uploaded record. A worker checks it, and it counts for nobody."""

import secrets
from collections.abc import Callable, Collection

from tableside.core import Json, Refusal, clock
from tableside.core.codes import new_id
from tableside.identity.rows import people
from tableside.jobs.kind import THINKING, Job, Kind
from tableside.players import names
from tableside.records import rows
from tableside.records.record import BadRecord, read_record
from tableside.records.rows import Import
from tableside.records.vetting import vetted
from tableside.store import Database, Session
from tableside.store.topics import Signal
from tableside.store.transaction import Transaction
from tableside.tables import overview, repository
from tableside.tables.model.fold import fold
from tableside.tables.model.table import AnyTable
from tableside.tables.repository import Stored
from tableside.tables.rows import event_log, members

MOST_BYTES = 4 * 1024 * 1024
MOST_KEPT = 100
PATIENCE_SECONDS = 30
UNNAMED = "Player"


def submit(tx: Transaction, upload: Import, saved: bytes) -> None:
    refused = [earlier for earlier in rows.owned(tx.session, tx.player) if earlier.fault]
    for old in refused[MOST_KEPT:]:
        _discard(tx.session, old)
    rows.add(tx.session, upload, saved, tx.now)


def await_table(database: Database, import_id: str, wait: Callable[[Signal], bool]) -> str:
    with database.topics.watch(rows.topic(import_id)) as checked:
        while True:
            with database.read() as session:
                upload = rows.find(session, import_id)
            if upload and upload.table_id:
                return upload.table_id
            if upload and upload.fault:
                raise Refusal("bad_record", f"The record does not hold: {upload.fault}.")
            if not wait(checked):
                raise Refusal(
                    "no_worker", "No worker was free to check the record. Send it again.", retry_after=5
                )
            checked.clear()


def listed(session: Session, player: str) -> list[Json]:
    """The latest to be imported comes first."""
    table_ids = (upload.table_id for upload in rows.owned(session, player) if upload.table_id)
    summaries = (overview.readable_summary(session, table_id, player) for table_id in table_ids)
    return [{**summary, "unread": 0} for summary in summaries if summary]


def erase(tx: Transaction, players: Collection[str]) -> None:
    for player in players:
        for upload in rows.owned(tx.session, player):
            _discard(tx.session, upload)


def remove_table(session: Session, table_id: str) -> None:
    """Removes any table that is over. The names that came in with a record go with it."""
    if rows.is_imported(session, table_id):
        for player in members.phones(session, table_id):
            people.erase(session, player)
    event_log.remove(session, table_id)


def _discard(session: Session, upload: Import) -> None:
    if upload.table_id:
        remove_table(session, upload.table_id)
    rows.drop(session, upload.id)


def _check(job: Job, import_id: str) -> None:
    with job.database.read() as session:
        upload, saved = rows.find(session, import_id), rows.unchecked(session, import_id)
    if upload is None or saved is None:
        return
    try:
        record = vetted(read_record(saved))
    except BadRecord as error:
        with job.database.write() as session:
            rows.settle(session, import_id, None, ascii(str(error).rstrip("."))[1:-1])
        return
    events = _with_players(record["events"])
    table = fold(events)
    with job.database.write() as session:
        people.lock(session, upload.player_id)
        if rows.settle(session, import_id, table_id := new_id(), None):
            _keep(
                session,
                table_id,
                {**record, "events": events},
                table,
                people.phone_of(session, upload.player_id),
            )
            kept = [each for each in rows.owned(session, upload.player_id) if each.table_id]
            for old in kept[MOST_KEPT:]:
                _discard(session, old)


def _with_players(events: list[Json]) -> list[Json]:
    seats_a_person = ("table_created", "seat_taken", "seat_handed_over")
    return [
        {**event, "player": new_id()} if event["type"] in seats_a_person and not event.get("bot") else event
        for event in events
    ]


def _keep(session: Session, table_id: str, record: Json, table: AnyTable, owner: str) -> None:
    """Each name becomes a player with no device, whom nobody can act as."""
    now = clock.now()
    for seat, listed in zip(table.seats, record["seats"], strict=True):
        if seat.player:
            people.insert(
                session, people.Player(seat.player, _name(listed.get("name")), None, None, seen_at=now)
            )
    stored = Stored(
        table_id,
        repository.free_code(session),
        table,
        bytes.fromhex(record["seed"]),
        secrets.token_hex(16),
        owner_id=owner,
    )
    repository.insert(session, stored, now)
    event_log.free_code(session, table_id)
    for event in record["events"]:
        event_log.append(session, table_id, [event])
    members.replace(session, table_id, table.members)


def _name(given: object) -> str:
    name = (
        given.strip()[: names.LONGEST_NAME].encode(errors="replace").decode()
        if isinstance(given, str)
        else ""
    )
    return UNNAMED if names.fault_in(name) else name


CHECKING = Kind("imports", rows.DUE, _check, THINKING, lease=clock.MINUTE)
