"""Routes that get a game going."""

from flask import Response

from tableside.api import limits
from tableside.api.call import Call, answer
from tableside.api.operation import Routes
from tableside.api.routes.changing import answer_with_table, change_table
from tableside.api.schemas.tables import NewSeat, NewTable, Nothing, PlanChange, Start, Table, TableId
from tableside.store import Session
from tableside.tables import lobby, repository
from tableside.tables.repository import Stored

routes = Routes("Lobby")


@routes("POST", "/tables", body=NewTable, answers={201: Table}, refuses=("too_many_tables",))
def create_table(call: Call) -> Response:
    """Make a table.

    You are its host, and sit in seat 0 unless `sit` is false.
    """

    def act(session: Session) -> tuple[int, Stored]:
        stored = lobby.create(session, call.player.id, call.now, **call.body)
        call.runtime.limits.check_open_tables(session, call.player.id)
        return 201, stored

    return answer_with_table(call, act)


@routes(
    "GET", "/codes/<code>", token="unused", answers={200: TableId}, refuses=("unknown_code", "rate_limited")
)
def find_table(call: Call, code: str) -> Response:
    """Find a table by its code.

    Letter case, spaces and dashes do not matter.
    """
    guessing = call.runtime.limits.guessing(limits.CODE_GUESSES, call.address, call.now)
    with guessing, call.database.read() as session:
        return answer({"table_id": repository.id_for_code(session, code)})


@routes(
    "POST",
    "/tables/<id:table_id>/seats",
    body=NewSeat,
    answers={200: Table, 201: Table},
    refuses=("not_host", "already_started", "table_full", "too_many_nonces", "too_many_tables"),
)
def take_seat(call: Call, table_id: str) -> Response:
    """Sit down, or as host seat a bot.

    If you are already seated the answer is 200, and until the start your nonce is added.
    """

    def act(session: Session) -> tuple[int, Stored]:
        with repository.editing(session, table_id, call.now) as (stored, referee):
            if call.body["bot"]:
                lobby.add_bot(referee, call.player.id, call.body["bot"])
            elif not lobby.join(referee, call.player.id, call.body["nonce"]):
                return 200, stored
        call.runtime.limits.check_open_tables(session, call.player.id)
        return 201, stored

    return answer_with_table(call, act)


@routes(
    "PATCH",
    "/tables/<id:table_id>/plan",
    body=PlanChange,
    answers={200: Table},
    refuses=("not_host", "already_started"),
)
def plan_start(call: Call, table_id: str) -> Response:
    """Choose who starts, or the handicaps, as host.

    The whole lobby sees the plan. It follows its seats when they are renumbered, and a rematch keeps
    its handicaps.
    """
    return change_table(call, table_id, lambda referee: lobby.plan_start(referee, call.player.id, call.body))


@routes(
    "POST",
    "/tables/<id:table_id>/start",
    body=Start,
    answers={200: Table},
    refuses=("not_host", "already_started", "too_few_players"),
)
def start_game(call: Call, table_id: str) -> Response:
    """Start the game, as host."""
    return change_table(call, table_id, lambda referee: lobby.start(referee, call.player.id, **call.body))


@routes(
    "POST",
    "/tables/<id:table_id>/rematch",
    body=Nothing,
    answers={200: Table, 201: Table},
    refuses=("not_seated", "not_finished"),
)
def make_rematch(call: Call, table_id: str) -> Response:
    """Play again with the same seats and options.

    The answer is the new table, in its lobby. There is only one: whoever asks later gets it with 200.
    """

    def act(session: Session) -> tuple[int, Stored]:
        stored, made_now = lobby.rematch(session, table_id, call.player.id, call.now)
        return 201 if made_now else 200, stored

    return answer_with_table(call, act)
