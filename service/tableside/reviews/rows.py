"""Reviews that have been asked for, and what the workers have found so far."""

from typing import NamedTuple

import msgspec
from sqlalchemy import BigInteger, Column, Integer, Table, Text, bindparam, select

from tableside.core import Json
from tableside.jobs import due
from tableside.store.database import Session, insert_row
from tableside.store.schema import TABLE, metadata, names
from tableside.tables.rows.owned import owner_of

reviews = Table(
    "reviews",
    metadata,
    Column("table_id", Text, primary_key=True, info=names(TABLE)),
    Column("judged", Integer, nullable=False),
    Column("moves", Integer, nullable=False),
    Column("findings", Text, nullable=False),
    # Null once the review is whole.
    Column("due_at", BigInteger, index=True),
)


class Review(NamedTuple):
    judged: int
    moves: int
    """How many there are to judge."""
    findings: Json
    is_whole: bool = False


DUE = due.Query(reviews, key=("table_id", "judged"), owner=owner_of(reviews.c.table_id), one_at_a_time=True)

_this_review = reviews.c.table_id == bindparam("the_table")
_INSERT = insert_row(reviews)
_FIND = select(reviews.c.judged, reviews.c.moves, reviews.c.findings, reviews.c.due_at).where(_this_review)
_ADVANCE = (
    reviews.update()
    .where(_this_review, reviews.c.judged == bindparam("before"))
    .values({name: bindparam(name) for name in ("judged", "moves", "findings", "due_at")})
)


def find(session: Session, table_id: str) -> Review | None:
    if row := session.row(_FIND, the_table=table_id):
        judged, moves, findings, due_at = row
        return Review(judged, moves, msgspec.json.decode(findings), is_whole=due_at is None)
    return None


def ask(session: Session, table_id: str, review: Review, now: int) -> None:
    if find(session, table_id) is None:
        session.run(_INSERT, table_id=table_id, **_columns(review, now))
        due.announce(session, now)


def advance(session: Session, table_id: str, before: int, review: Review, now: int) -> None:
    """Does nothing if another worker has moved the review on since `before` moves were judged."""
    session.run(_ADVANCE, the_table=table_id, before=before, **_columns(review, now))
    due.announce(session, now)


def _columns(review: Review, now: int) -> Json:
    return {
        "judged": review.judged,
        "moves": review.moves,
        "findings": msgspec.json.encode(review.findings).decode(),
        "due_at": None if review.is_whole else now,
    }
