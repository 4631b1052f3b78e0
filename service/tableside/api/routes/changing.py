"""What the routes that change a table share: one transaction, one receipt, and the table as the answer."""

import time
from collections.abc import Callable

from flask import Response

from tableside.api.call import Call, answer
from tableside.api.idempotency import Outcome, once
from tableside.store import Session
from tableside.tables import repository
from tableside.tables.model.referee import Referee
from tableside.tables.repository import Stored
from tableside.tables.views import table_view


def answer_with_table(call: Call, act: Callable[[Session], tuple[int, Stored]]) -> Response:
    fresh: tuple[Outcome, Stored] | None = None

    def act_and_note(session: Session) -> Outcome:
        nonlocal fresh
        status, stored = act(session)
        fresh = (status, {"table_id": stored.id}), stored
        return fresh[0]

    outcome = status, made = once(call, act_and_note)
    time.sleep(0)  # The polls that this woke go first: the others are waiting, and the mover knows the move.
    with call.database.read() as session:
        # A repeat's own work was undone, and it gets the first request's table as that now stands.
        stored = fresh[1] if fresh and fresh[0] is outcome else repository.load(session, made["table_id"])
        return answer(table_view(session, stored, call.viewer, call.runtime.address), status)


def change_table(call: Call, table_id: str, change: Callable[[Referee], None]) -> Response:
    def act(session: Session) -> tuple[int, Stored]:
        with repository.editing(session, table_id, call.now) as (stored, referee):
            change(referee)
        return 200, stored

    return answer_with_table(call, act)
