"""What the two back ends have in common: statements, sessions and their failures."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager
from functools import cache
from typing import Any

from sqlalchemy import URL, ClauseElement, Dialect, Table, bindparam
from sqlalchemy.sql.dml import Insert

from tableside.core.features import Features
from tableside.store.topics import Topics, Woken, gather

Row = tuple[Any, ...]
Execute = Callable[[str, Mapping[str, Any]], Any]


class Unavailable(Exception):
    """The database is down, full or too busy. The transaction may be tried again."""


class Conflict(Exception):
    """Another transaction took the same unique key first."""


def insert_row(table: Table) -> Insert:
    """An insert that takes every column as a parameter of the same name."""
    return table.insert().values({column.name: bindparam(column.name) for column in table.columns})


@cache
def compiled(statement: ClauseElement, dialect: Dialect) -> tuple[str, dict[str, Any]]:
    """Its SQL, and the parameters that are the same every time."""
    sql = statement.compile(dialect=dialect)
    return str(sql), {name: value for name, value in (sql.params or {}).items() if value is not None}


class Session:
    """Runs module-level Core statements on a driver's connection.

    Each statement is compiled once, and rows are plain tuples: SQLAlchemy's own execution costs
    several times what SQLite takes to run these queries.
    """

    def __init__(
        self, connection: Any, dialect: Dialect, features: Features, execute: Execute | None = None
    ) -> None:
        self._connection = connection
        self._send = execute or connection.execute
        self._dialect = dialect
        self.features = features
        self.woken: Woken = {}

    def wake(self, *topics: str, news: object = None) -> None:
        """Wakes whoever watches these, once this transaction has been committed. A topic has no spaces.

        Watchers in this process may be handed `news`, which spares them reading what has changed.
        """
        gather(self.woken, dict.fromkeys(topics, news))

    def _execute(self, statement: ClauseElement, params: Mapping[str, Any]) -> Any:
        sql, constants = compiled(statement, self._dialect)
        return self._send(sql, {**constants, **params} if constants else params)

    def rows(self, statement: ClauseElement, /, **params: Any) -> list[Row]:
        rows: list[Row] = self._execute(statement, params).fetchall()
        return rows

    def row(self, statement: ClauseElement, /, **params: Any) -> Row | None:
        rows = self.rows(statement, **params)
        return rows[0] if rows else None

    def value(self, statement: ClauseElement, /, **params: Any) -> Any:
        row = self.row(statement, **params)
        return row[0] if row else None

    def run(self, statement: ClauseElement, /, **params: Any) -> int:
        """Returns the number of rows changed."""
        return int(self._execute(statement, params).rowcount)

    def run_each(self, statement: ClauseElement, rows: Iterable[Mapping[str, Any]]) -> None:
        sql, constants = compiled(statement, self._dialect)
        self._connection.cursor().executemany(sql, [{**constants, **params} for params in rows])


class Database(ABC):
    url: URL

    def __init__(self, features: Features) -> None:
        self.features = features
        """Those that keep rows here, and so have to hear of each other's changes."""
        self.topics = Topics(self._listen)

    @abstractmethod
    def read(self) -> AbstractContextManager[Session]:
        """A session that sees committed data. Never wait for anything while holding one."""

    @abstractmethod
    def write(self) -> AbstractContextManager[Session]:
        """A transaction: on disk when the block ends, and undone if it raises."""

    @abstractmethod
    def scrub(self) -> None:
        """Wipes deleted rows from the files, as far as the back end allows."""

    @abstractmethod
    def damage(self) -> list[str]:
        """What the back end finds wrong with its own files."""

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _listen(self, channel: str) -> None:
        """Passes other processes' wake-ups on to `topics`, until it closes or the link fails."""
