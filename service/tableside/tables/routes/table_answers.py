"""For the routes that change a table, and answer with it."""

from tableside.core import Json
from tableside.tables import repository
from tableside.tables.views import table_view
from tableside.web.call import Call
from tableside.web.writing import Outcome


def table(table_id: str, status: int = 200) -> Outcome:
    return Outcome(status, {"table_id": table_id})


def show_table(call: Call, made: Json) -> Json:
    if (stored := call.seen.get(made["table_id"])) is None:
        with call.database.read() as session:
            stored = repository.load(session, made["table_id"])
    return table_view(stored, call.viewer, call.address_of_server, call.now)
