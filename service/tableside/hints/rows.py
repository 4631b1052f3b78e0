"""Hints that players have asked for, and the workers' answers."""

from typing import Any, NamedTuple

import msgspec
from sqlalchemy import BigInteger, Column, Integer, Table, Text, bindparam, select

from tableside.identity.rows import people
from tableside.jobs import due
from tableside.store.database import Session, insert_row
from tableside.store.schema import EXPIRES, TABLE, metadata, names
from tableside.tables.rows.schema import members

hints = Table(
    "hints",
    metadata,
    Column("table_id", Text, primary_key=True, info=names(TABLE)),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("answer", Text),
    Column("due_at", BigInteger, index=True),
    Column("expires_at", BigInteger, nullable=False, info=EXPIRES),
)


class Question(NamedTuple):
    table_id: str
    version: int
    seat: int


_asker = select(people.phone_in(members.c.player_id)).where(
    members.c.table_id == hints.c.table_id, members.c.seat == hints.c.seat
)
DUE = due.Query(hints, key=Question._fields, owner=_asker.scalar_subquery())

_this_hint = [hints.c[name] == bindparam(f"the_{name}") for name in Question._fields]
_INSERT = insert_row(hints)
_FIND = select(hints.c.answer).where(*_this_hint)
_ANSWER = hints.update().where(*_this_hint).values(answer=bindparam("answer"), due_at=bindparam("due_at"))


def topic(question: Question) -> str:
    """It is woken by the answer."""
    return f"hint:{question.table_id}"


def _key(question: Question) -> dict[str, Any]:
    return {f"the_{name}": value for name, value in question._asdict().items()}


def ask(session: Session, question: Question, now: int, expires_at: int) -> None:
    if session.row(_FIND, **_key(question)) is None:
        session.run(_INSERT, **question._asdict(), answer=None, due_at=now, expires_at=expires_at)
        due.announce(session, now)


def put_answer(session: Session, question: Question, hint: dict[str, Any]) -> None:
    session.run(_ANSWER, **_key(question), answer=msgspec.json.encode(hint).decode(), due_at=None)
    session.wake(topic(question))


def answer(session: Session, question: Question) -> dict[str, Any] | None:
    text = session.value(_FIND, **_key(question))
    return None if text is None else msgspec.json.decode(text, type=dict[str, Any])
