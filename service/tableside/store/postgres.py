"""The back end that several machines share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import psycopg
from sqlalchemy import create_engine, make_url
from sqlalchemy.exc import SQLAlchemyError

from tableside.store.database import Conflict, Database, Session, Unavailable

CHANNEL = "tableside_changes"
POOL_SIZE = 10
POOL_WAIT_SECONDS = 3
LISTEN_CHECK_SECONDS = 5
_CONNECTION = {
    "autocommit": True,
    "connect_timeout": 2,
    # A link that goes silent must fail in seconds, not after the system's two hours.
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 2,
    "tcp_user_timeout": 5000,
}


class PostgresDatabase(Database):
    def __init__(self, url: str) -> None:
        super().__init__()
        self.url = make_url(url).set(drivername="postgresql+psycopg")
        self._engine = create_engine(
            self.url,
            connect_args=_CONNECTION,
            pool_size=POOL_SIZE,
            max_overflow=0,
            pool_timeout=POOL_WAIT_SECONDS,
            pool_reset_on_return=None,
            pool_use_lifo=True,
        )

    @contextmanager
    def _connection(self) -> Iterator[Any]:
        try:
            pooled = self._engine.raw_connection()
        except (SQLAlchemyError, psycopg.Error) as error:
            raise Unavailable(str(error)) from error
        connection: Any = pooled.driver_connection
        try:
            yield connection
        except psycopg.IntegrityError as error:
            raise Conflict from error
        except (psycopg.OperationalError, psycopg.errors.ReadOnlySqlTransaction) as error:
            raise Unavailable(str(error)) from error
        finally:
            lost = connection.closed
            if connection.pgconn.transaction_status != psycopg.pq.TransactionStatus.IDLE:
                pooled.invalidate()
            pooled.close()
            if lost:
                self._drop_idle_connections()

    def _drop_idle_connections(self) -> None:
        """When one connection has died, the others most likely have too."""
        self._engine.pool.dispose()

    @contextmanager
    def read(self) -> Iterator[Session]:
        with self._connection() as connection:
            yield Session(connection, self._engine.dialect)

    @contextmanager
    def write(self) -> Iterator[Session]:
        with self._connection() as connection, connection.transaction():
            session = Session(connection, self._engine.dialect)
            yield session
            for table_id, version in session.changed.items():
                connection.execute("SELECT pg_notify(%s, %s)", (CHANNEL, f"{table_id} {version}"))
        self.changes.announce(session.changed.items())

    def _follow(self) -> None:
        _, params = self._engine.dialect.create_connect_args(self.url)
        with psycopg.connect(**{**params, **_CONNECTION}) as connection:
            connection.execute(f"LISTEN {CHANNEL}")
            # Whatever was committed while nobody listened has to be looked for.
            self.changes.wake_all()
            try:
                while not self.changes.closed:
                    for notice in connection.notifies(timeout=LISTEN_CHECK_SECONDS):
                        table_id, _, version = notice.payload.partition(" ")
                        self.changes.announce([(table_id, int(version))])
            except psycopg.OperationalError:
                self._drop_idle_connections()
                raise

    def scrub(self) -> None:
        """PostgreSQL reuses the space of deleted rows when it next vacuums."""

    def close(self) -> None:
        self.changes.close()
        self._engine.dispose()
