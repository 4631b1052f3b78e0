"""What `tableside doctor` and `tableside backup` do, for owners."""

from pathlib import Path
from tempfile import TemporaryDirectory

from flask import Response, send_file

from tableside.core import Refusal
from tableside.operating import backups, doctor
from tableside.owners.routes.access import check_owner
from tableside.owners.schemas import Findings
from tableside.web.call import Call, answer
from tableside.web.operation import Routes

SQLITE = "application/vnd.sqlite3"

routes = Routes("Owners")


@routes("GET", "/owner/findings", answers={200: Findings}, refuses=("not_owner",))
def list_findings(call: Call) -> Response:
    """Read what is well with the server and what is not."""
    check_owner(call)
    findings = doctor.examine(call.runtime.settings, call.database)
    return answer({"checks": [{**finding._asdict(), "ok": finding.ok} for finding in findings]})


@routes("GET", "/owner/backup", answers={200: SQLITE}, refuses=("not_owner", "no_backup"))
def download_backup(call: Call) -> Response:
    """Download a checked copy of a SQLite store as it is now, which `tableside restore` takes."""
    from gevent import get_hub  # Only the API has a use for it.

    check_owner(call)
    with TemporaryDirectory() as scratch:
        copy = Path(scratch, "tableside.db")
        try:
            # On a thread, or every game would wait for it.
            get_hub().threadpool.apply(backups.save, (call.database, copy))
        except backups.BackupFailed as error:
            raise Refusal("no_backup", str(error)) from error
        # It is open from here on, and so outlasts its folder.
        response = send_file(copy, SQLITE, as_attachment=True, conditional=False, etag=False)
    response.headers["Cache-Control"] = "no-store"
    return response
