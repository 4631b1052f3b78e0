"""The back end that several machines share."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import groupby, islice
from typing import Any

import psycopg
from psycopg import errors, sql
from psycopg.abc import RV, PQGen
from psycopg.pq import TransactionStatus
from sqlalchemy import make_url
from sqlalchemy.dialects.postgresql.psycopg import PGDialect_psycopg

from tableside.core.features import Features
from tableside.store import commits, revisions, topics
from tableside.store.database import Conflict, Database, Session, Unavailable
from tableside.store.fair_semaphore import FairSemaphore

DIALECT = PGDialect_psycopg(paramstyle="pyformat")  # type: ignore[no-untyped-call]
POOL_SIZE = 10
POOL_WAIT_SECONDS = 3
ANSWER_SECONDS = 5
LISTEN_CHECK_SECONDS = 5
TOPICS_A_NOTIFY = 100
"""A payload may be 8,000 bytes long."""

_LISTEN = sql.SQL("LISTEN {}")
_NOTIFY = "SELECT pg_notify(%(channel)s, %(payload)s)"
# A process that freezes, or loses its network, must not keep a table locked.
_TIME_LIMITS = "SET lock_timeout = '3s'; SET idle_in_transaction_session_timeout = '10s'"
_OUTAGES = (
    psycopg.OperationalError,
    errors.ReadOnlySqlTransaction,
    errors.IdleInTransactionSessionTimeout,
    errors.UndefinedTable,
    revisions.WrongRevision,
)


class _Connection(psycopg.Connection[Any]):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.name = os.urandom(4).hex()
        self._cursors: dict[str, psycopg.Cursor[Any]] = {}

    def execute_again(self, query: str, params: Mapping[str, Any] | None = None) -> psycopg.Cursor[Any]:
        """Each statement keeps its cursor, which spares psycopg working out its types afresh."""
        if (cursor := self._cursors.get(query)) is None:
            cursor = self._cursors[query] = self.cursor()
        return cursor.execute(query, params)

    def wait(self, gen: PQGen[RV], interval: float = 1, timeout: float | None = None) -> RV:
        """Gives up on a server that has fallen silent. psycopg itself would wait for ever."""
        if timeout is not None:
            return super().wait(gen, interval, timeout)
        try:
            return super().wait(gen, interval, ANSWER_SECONDS)
        except psycopg.OperationalError as error:
            if self.pgconn.transaction_status != TransactionStatus.ACTIVE:
                raise  # The server has answered with this, or has hung up.
            self.close()
            raise psycopg.OperationalError(f"no answer in {ANSWER_SECONDS} seconds") from error

    def is_alive(self) -> bool:
        """Finds out, with no round trip, whether the server hung up while this lay idle."""
        with suppress(psycopg.OperationalError):
            self.pgconn.consume_input()  # Reads the server's closing error message.
            self.pgconn.consume_input()  # Reads the end of the stream.
        return not self.closed


class PostgresDatabase(Database):
    """It keeps its own pool: the libraries' pools either ping before each use or back off after an outage."""

    def __init__(self, url: str, features: Features) -> None:
        super().__init__(features)
        self.url = make_url(url).set(drivername="postgresql+psycopg")
        self._slots = FairSemaphore(POOL_SIZE, POOL_WAIT_SECONDS)
        self._idle: list[_Connection] = []

    def _connect(self) -> _Connection:
        _, given = DIALECT.create_connect_args(self.url)  # type: ignore[no-untyped-call]
        connection = _Connection.connect(**{"connect_timeout": 2, **given}, autocommit=True)
        try:
            connection.execute(_TIME_LIMITS)
            # The database may have been down when this process started, or been migrated since.
            found = connection.execute(revisions.QUERY).fetchone()
            revisions.require_latest(found[0] if found else None)
        except BaseException:
            connection.close()
            raise
        return connection

    def _take(self) -> _Connection:
        with suppress(IndexError):
            while not (connection := self._idle.pop()).is_alive():
                connection.close()
            return connection
        return self._connect()

    def _put_back(self, connection: _Connection) -> None:
        if connection.pgconn.transaction_status in (TransactionStatus.INTRANS, TransactionStatus.INERROR):
            with suppress(psycopg.Error):
                connection.rollback()
        if connection.pgconn.transaction_status == TransactionStatus.IDLE:
            self._idle.append(connection)
        else:
            connection.close()

    @contextmanager
    def _borrowed(self) -> Iterator[_Connection]:
        self._slots.acquire()
        served = True
        try:
            connection = self._take()
            try:
                yield connection
            finally:
                self._put_back(connection)
        except psycopg.IntegrityError as error:
            raise Conflict from error
        except _OUTAGES as error:
            served = False
            raise Unavailable(str(error)) from error
        finally:
            self._slots.release(served=served)

    @contextmanager
    def read(self) -> Iterator[Session]:
        with self._borrowed() as connection:
            yield Session(connection, DIALECT, self.features, connection.execute_again)

    @contextmanager
    def write(self) -> Iterator[Session]:
        with self._borrowed() as connection:
            connection.execute_again("BEGIN")
            session = Session(connection, DIALECT, self.features, connection.execute_again)
            yield session
            commit_id = self._notify(connection, session) if session.woken else None
            connection.execute_again("COMMIT")
        if commit_id:
            self.topics.announce_commit(commit_id, session.woken)

    def _notify(self, connection: _Connection, session: Session) -> str:
        """Wake-ups are part of the transaction, so no crash can come between the two."""
        commit_id = commits.record(session, f"{self.topics.process_id}-{connection.name}")
        for channel, group in groupby(sorted(session.woken, key=topics.channel), topics.channel):
            while some := list(islice(group, TOPICS_A_NOTIFY)):
                payload = " ".join([commit_id, *some])
                connection.execute_again(_NOTIFY, {"channel": _channel_name(channel), "payload": payload})
        return commit_id

    def _listen(self, channel: str) -> None:
        listen = _LISTEN.format(sql.Identifier(_channel_name(channel)))
        with self._connect() as connection:
            connection.execute(listen)
            # Whatever was committed while nobody listened has to be looked for.
            self.topics.announce_all()
            while not self.topics.closed:
                for notice in connection.notifies(timeout=LISTEN_CHECK_SECONDS):
                    commit_id, *woken = notice.payload.split()
                    if not commit_id.startswith(self.topics.process_id):
                        self.topics.announce_commit(commit_id, dict.fromkeys(woken))
                # Repeating LISTEN changes nothing, but fails if the connection has died silently.
                connection.execute(listen)

    def scrub(self) -> None:
        """PostgreSQL reuses the space of deleted rows when it next vacuums."""

    def damage(self) -> list[str]:
        """PostgreSQL's files are its own to check."""
        return []

    def close(self) -> None:
        self.topics.close()
        idle, self._idle = self._idle, []
        for connection in idle:
            connection.close()


def _channel_name(channel: str) -> str:
    return f"tableside_{channel}"
