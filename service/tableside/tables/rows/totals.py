"""Counts over all tables."""

from sqlalchemy import bindparam, func, select

from tableside.store.counters import counters
from tableside.store.database import Session
from tableside.tables.rows.schema import tables

_GET = select(counters.c.value).where(counters.c.name == bindparam("name"))
CLOSED_TABLES_MOVES = "closed_tables_moves"
_MOVES = select(
    func.count(), func.coalesce(func.sum(tables.c.moves), 0) + func.coalesce(_GET.scalar_subquery(), 0)
).where(tables.c.open_code.is_not(None))
_OPEN_GAMES = select(tables.c.game).where(tables.c.open_code.is_not(None)).distinct()


def open_games(session: Session) -> set[str]:
    return {game for (game,) in session.rows(_OPEN_GAMES)}


def open_tables_and_moves(session: Session) -> tuple[int, int]:
    """How many tables are open, and how many moves were ever made at any table."""
    [(open_tables, moves)] = session.rows(_MOVES, name=CLOSED_TABLES_MOVES)
    return open_tables, int(moves)
