"""Routes that take games out and bring them in."""

import hashlib
from contextlib import suppress

from flask import Response

from tableside.core.codes import hashed, new_id
from tableside.identity.rows import people
from tableside.records import exporting, importing, record, rows
from tableside.records.rows import Import
from tableside.records.schemas import Imports, Record, RecordsQuery
from tableside.store import Conflict
from tableside.store.rates import Rate
from tableside.store.transaction import Actor, transaction
from tableside.tables import repository
from tableside.tables.schemas.tables import Table
from tableside.tables.views import table_view
from tableside.web import receipts
from tableside.web.call import Call, answer
from tableside.web.operation import Routes
from tableside.web.reading import read_bytes
from tableside.web.receipts import Receipt
from tableside.web.writing import KEPT_FOR, key_is_used

IMPORTS = Rate("imports", 30)


watching = Routes("Watch")

JSON_LINES = "application/x-ndjson"

routes = Routes("Records")


@routes("GET", "/me/records", query=RecordsQuery, answers={200: JSON_LINES})
def export_my_records(call: Call) -> Response:
    """Export your finished games.

    Each line is one record with its `table_id`, and the earliest to end comes first.
    """
    lines = exporting.lines(call.database, call.player.id, call.query.get("game"), call.query.get("since", 0))
    return Response(lines, 200, [("Cache-Control", "no-store")], content_type=JSON_LINES)


@routes("GET", "/me/imports", answers={200: Imports})
def list_my_imports(call: Call) -> Response:
    """List the tables that were made of your imported records."""
    with call.database.read() as session:
        return answer({"tables": importing.listed(session, call.player.id)})


@routes(
    "POST",
    "/records",
    body=Record,
    reads_own_body=True,
    answers={201: Table},
    refuses=("bad_record", "rate_limited", "too_many_polls", "no_worker"),
)
def import_record(call: Call) -> Response:
    """Import a record of up to 4 MiB, to replay and review it.

    A worker referees it again. The table counts for nobody, and has no rematch or messages. Your last
    hundred imports are kept.
    """
    saved, key = read_bytes(call.request, importing.MOST_BYTES), call.idempotency_key
    import_id = hashed(f"{call.player.id}/{key}") if key else new_id()
    upload = Import(import_id, call.player.id, hashlib.sha256(saved).hexdigest())
    with transaction(call.database, call.now, Actor(call.player.id)) as tx:
        people.lock(tx.session, tx.player)
        call.recognise(tx.session)
        first = rows.find(tx.session, upload.id)
        receipt = receipts.find(tx.session, tx.player, hashed(key)) if key else None
        if receipt and receipt.fingerprint != upload.fingerprint:
            raise key_is_used()
        if first is None or first.fault:
            call.runtime.limits.spend(tx.session, IMPORTS, call.address, tx.now)
            rows.drop(tx.session, upload.id)
            importing.submit(tx, upload, saved)
        elif first.fingerprint != upload.fingerprint:
            raise key_is_used()
    with call.parked(importing.PATIENCE_SECONDS) as wait:
        table_id = importing.await_table(call.database, upload.id, wait.on)
    if key and not receipt:
        # Only now, as a refusal uses no key up.
        with suppress(Conflict), call.database.write() as session:
            if people.keep(session, call.player.id):
                receipt = Receipt(upload.fingerprint, 201, {})
                receipts.keep(session, call.player.id, hashed(key), receipt, call.now + KEPT_FOR)
    with call.database.read() as session:
        stored = repository.load(session, table_id)
    return answer(table_view(stored, call.viewer, call.address_of_server, call.now), 201)


@watching(
    "GET", "/tables/<id:table_id>/record", token="optional", answers={200: Record}, refuses=("not_finished",)
)
def get_record(call: Call, table_id: str) -> Response:
    """Export a finished game, with its seed and nothing masked."""
    with call.database.read() as session:
        return answer(record.export(session, repository.load(session, table_id)))
