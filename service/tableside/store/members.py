"""Which tables a player belongs to."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import BigInteger, Integer, Text, bindparam, case, func, select, tuple_

from tableside.store.database import Session, insert_row
from tableside.store.schema.tables import members, tables


class Place(NamedTuple):
    """A table's place in a player's list, which runs from the highest to the lowest."""

    urgency: int
    created_at: int
    table_id: str


TOP = Place(urgency=3, created_at=0, table_id="")

_mine = members.join(tables, tables.c.id == members.c.table_id)
_is_me = members.c.player_id == bindparam("player_id")
_is_open = tables.c.open_code.is_not(None)
_waits_for_me = tables.c.to_act_bits.bitwise_rshift(members.c.seat).bitwise_and(1) == 1
_i_won = tables.c.winner_bits.bitwise_rshift(members.c.seat).bitwise_and(1)
_place = (case((_waits_for_me, 2), (_is_open, 1), else_=0), tables.c.created_at, tables.c.id)
_cursor = (
    bindparam("urgency", type_=Integer),
    bindparam("at", type_=BigInteger),
    bindparam("id", type_=Text),
)

_PAGE = (
    select(*_place)
    .select_from(_mine)
    .where(_is_me, tuple_(*_place) < tuple_(*_cursor))
    .order_by(*(column.desc() for column in _place))
    .limit(bindparam("most", type_=Integer))
)
_OPEN = select(tables.c.id, tables.c.version).select_from(_mine).where(_is_me, _is_open)
_WINS = (
    select(tables.c.game, func.count(), func.sum(_i_won))
    .select_from(_mine)
    .where(_is_me, members.c.seat.is_not(None), tables.c.winner_bits.is_not(None))
    .group_by(tables.c.game)
    .order_by(tables.c.game)
)
_CLEAR = members.delete().where(members.c.table_id == bindparam("table_id"))
_INSERT = insert_row(members)


def replace(session: Session, table_id: str, seats: Mapping[str, int | None]) -> None:
    session.run(_CLEAR, table_id=table_id)
    rows = ({"table_id": table_id, "player_id": player, "seat": seat} for player, seat in seats.items())
    session.run_each(_INSERT, rows)


def page(session: Session, player_id: str, after: Place, most: int) -> list[Place]:
    cursor = {"urgency": after.urgency, "at": after.created_at, "id": after.table_id}
    return [Place(*row) for row in session.rows(_PAGE, player_id=player_id, most=most, **cursor)]


def open_tables(session: Session, player_id: str) -> dict[str, int]:
    """The version of each table that is not over."""
    return dict(session.rows(_OPEN, player_id=player_id))


def wins(session: Session, player_id: str) -> list[tuple[str, int, int]]:
    """For each game, how many were played to the end and how many won."""
    return [(game, played, int(won)) for game, played, won in session.rows(_WINS, player_id=player_id)]
