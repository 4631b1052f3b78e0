"""Which tables a player belongs to."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import BigInteger, Integer, Text, bindparam, case, func, select, tuple_

from tableside.identity.rows.people import ON_PHONE, PHONE
from tableside.identity.rows.schema import players
from tableside.store.database import Session, insert_row
from tableside.tables.rows.schema import members, tables


class Position(NamedTuple):
    """A table's position in a player's list, which runs from the highest to the lowest."""

    urgency: int
    order: int
    table_id: str


TOP = Position(urgency=3, order=0, table_id="")
_FAR_FUTURE = 10**14

_player_id = bindparam("player_id", type_=Text)
_mine = members.join(tables, tables.c.id == members.c.table_id)
_is_me = members.c.player_id == _player_id
_on_my_phone = members.c.player_id.in_(ON_PHONE)
_is_open = tables.c.open_code.is_not(None)
_waits = func.max(tables.c.to_act_bits.bitwise_rshift(members.c.seat).bitwise_and(1)) == 1
_i_won = tables.c.winner_bits.bitwise_rshift(members.c.seat).bitwise_and(1)
_i_count = tables.c.uncounted_bits.bitwise_rshift(members.c.seat).bitwise_and(1) == 0
_position = (
    case((_waits, 2), (_is_open, 1), else_=0),
    case(
        (_waits, _FAR_FUTURE - tables.c.wanted_by),
        else_=func.coalesce(tables.c.closed_at, tables.c.created_at),
    ),
    tables.c.id,
)
_cursor = (
    bindparam("urgency", type_=Integer),
    bindparam("order", type_=BigInteger),
    bindparam("table_id", type_=Text),
)

_PAGE = (
    select(*_position)
    .select_from(_mine)
    .where(_on_my_phone)
    .group_by(tables.c.id)
    .having(tuple_(*_position) < tuple_(*_cursor))
    .order_by(*(column.desc() for column in _position))
    .limit(bindparam("most", type_=Integer))
)
_OPEN = select(tables.c.id, tables.c.version).select_from(_mine).where(_is_open, _is_me)
_OPEN_GAMES = select(tables.c.id, tables.c.game).select_from(_mine).where(_is_open, _on_my_phone).distinct()
_WINS = (
    select(tables.c.game, func.count(), func.sum(_i_won))
    .select_from(_mine)
    .where(_is_me, _i_count, tables.c.winner_bits.is_not(None))
    .group_by(tables.c.game)
    .order_by(tables.c.game)
)
_PHONES = (
    select(PHONE)
    .join_from(members, players, players.c.id == members.c.player_id)
    .where(members.c.table_id == bindparam("table_id"))
)
_CLEAR = members.delete().where(members.c.table_id == bindparam("table_id"))
_INSERT = insert_row(members)


def replace(session: Session, table_id: str, seats: Mapping[str, int | None]) -> None:
    session.run(_CLEAR, table_id=table_id)
    rows = ({"table_id": table_id, "player_id": player, "seat": seat} for player, seat in seats.items())
    session.run_each(_INSERT, rows)


def page(session: Session, player_id: str, after: Position, most: int) -> list[Position]:
    """The tables of a player and their guests."""
    return [Position(*row) for row in session.rows(_PAGE, player_id=player_id, most=most, **after._asdict())]


def open_tables(session: Session, player_id: str) -> dict[str, int]:
    """The version of each table that is not over."""
    return dict(session.rows(_OPEN, player_id=player_id))


def open_games(session: Session, player_id: str) -> list[tuple[str, str]]:
    """The id and game of each table of a player and their guests that is not over."""
    return sorted((id_, game) for id_, game in session.rows(_OPEN_GAMES, player_id=player_id))


def phones(session: Session, table_id: str) -> set[str]:
    """The players whose devices show this table: its members, and the owners of those who are guests."""
    return {player_id for (player_id,) in session.rows(_PHONES, table_id=table_id)}


def wins(session: Session, player_id: str) -> list[tuple[str, int, int]]:
    """For each game, how many were played to the end and how many won."""
    return [(game, played, int(won)) for game, played, won in session.rows(_WINS, player_id=player_id)]
