"""Routes that get a game going."""

from flask import Response

from tableside.core.fields import Nothing
from tableside.store.transaction import Transaction
from tableside.tables import lobby, owners, repository
from tableside.tables.routes.table_answers import show_table, table
from tableside.tables.schemas.tables import NewSeat, NewTable, PlanChange, Start, Table, TableId
from tableside.web import limits
from tableside.web.call import Call, answer
from tableside.web.operation import Routes
from tableside.web.writing import Outcome, writes

routes = Routes("Lobby")


@routes(
    "POST",
    "/tables",
    body=NewTable,
    answers={201: Table},
    refuses=("too_many_tables", "rate_limited"),
    supplies={"table_id": "id", "code": "code", "seat": "you"},
)
@writes(shows=show_table)
def create_table(call: Call, tx: Transaction) -> Outcome:
    """Make a table.

    You are its host, and sit in seat 0 unless `sit` is false.
    """
    stored = lobby.create(tx, **call.body)
    owners.check_seats(tx)
    return table(stored.id, 201)


@routes(
    "GET",
    "/codes/<code:code>",
    token="unused",
    answers={200: TableId},
    refuses=("unknown_code", "rate_limited"),
    supplies={"table_id": "table_id"},
)
def find_table(call: Call, code: str) -> Response:
    """Find a table by its code.

    Letter case, spaces, punctuation and invisible characters do not matter.
    """
    guessing = call.runtime.limits.guessing(limits.CODE_GUESSES, call.address, call.now)
    with guessing, call.database.read() as session:
        return answer({"table_id": repository.id_for_code(session, code)})


@routes(
    "POST",
    "/tables/<id:table_id>/seats",
    body=NewSeat,
    answers={200: Table, 201: Table},
    refuses=(
        "not_host",
        "already_started",
        "table_full",
        "no_seat",
        "not_member",
        "already_seated",
        "too_many_nonces",
        "too_many_changes",
        "too_many_tables",
    ),
)
@writes(shows=show_table)
def take_seat(call: Call, tx: Transaction, table_id: str) -> Outcome:
    """Sit down, or as host seat a bot.

    If you are already seated the answer is 200, and until the start your nonce is added. Somebody whom the
    host has removed needs the host's invitation to sit down again.
    """
    if call.body["bot"]:
        lobby.add_bot(tx, table_id, call.body["bot"])
    elif not lobby.join(tx, table_id, call.body["nonce"]):
        return table(table_id)
    owners.check_seats(tx)
    return table(table_id, 201)


@routes(
    "PATCH",
    "/tables/<id:table_id>/plan",
    body=PlanChange,
    answers={200: Table},
    refuses=("not_host", "already_started", "too_many_changes"),
)
@writes(shows=show_table)
def plan_start(call: Call, tx: Transaction, table_id: str) -> Outcome:
    """Choose who starts, or the handicaps, as host.

    The whole lobby sees the plan. It follows its seats when they are renumbered, and a rematch keeps
    its handicaps.
    """
    lobby.plan_start(tx, table_id, call.body)
    return table(table_id)


@routes(
    "POST",
    "/tables/<id:table_id>/start",
    body=Start,
    answers={200: Table},
    refuses=("not_host", "already_started", "too_few_players"),
)
@writes(shows=show_table)
def start_game(call: Call, tx: Transaction, table_id: str) -> Outcome:
    """Start the game, as host."""
    lobby.start(tx, table_id, **call.body)
    return table(table_id)


@routes(
    "POST",
    "/tables/<id:table_id>/close",
    body=Nothing,
    answers={200: Table},
    refuses=("not_host", "already_started"),
)
@writes(shows=show_table)
def close_table(call: Call, tx: Transaction, table_id: str) -> Outcome:
    """Close a lobby, as host.

    At a room's table it also abandons a game in play.
    """
    lobby.close(tx, table_id)
    return table(table_id)


@routes(
    "POST",
    "/tables/<id:table_id>/rematch",
    body=Nothing,
    answers={200: Table, 201: Table},
    refuses=("not_seated", "not_finished", "no_rematch", "too_many_tables", "rate_limited"),
)
@writes(shows=show_table)
def make_rematch(call: Call, tx: Transaction, table_id: str) -> Outcome:
    """Play again with the same seats and options.

    The answer is the new table, in its lobby. There is only one: whoever asks later gets it with 200,
    unless its lobby has closed, and then a new one is made. Whoever asks has the host's powers there too.
    Players who had left are not seated.
    """
    rematch_id, made_now = lobby.rematch(tx, table_id)
    if made_now:
        owners.check_seats(tx)
    return table(rematch_id, 201 if made_now else 200)
