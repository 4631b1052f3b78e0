"""The embedded back end."""

import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from sqlalchemy import Column, Integer, Table, Text, make_url
from sqlalchemy.dialects import sqlite

from tableside.core.features import Features
from tableside.store import commits, topics
from tableside.store.database import Conflict, Database, Session, Unavailable
from tableside.store.schema import metadata
from tableside.store.sqlite_lock import RETRY_SECONDS, WriteLock
from tableside.store.topics.sockets import WakeupSockets

# The topics of the latest commits, separated by spaces. PostgreSQL has NOTIFY, and leaves this empty.
wakeups = Table(
    "wakeups",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("commit_id", Text, nullable=False),
    Column("topics", Text, nullable=False),
)


DIALECT = sqlite.dialect(paramstyle="named")
BUSY_SECONDS = 3.0
LOOK_SECONDS = 1.0
"""How late a wake-up comes if its process was killed between committing and notifying."""
WAKEUPS_KEPT = 1000


@dataclass(slots=True)
class _Batch:
    """Transactions that share one sync to disk."""

    woken: topics.Woken = field(default_factory=dict)
    error: sqlite3.Error | None = None


class SqliteDatabase(Database):
    def __init__(self, url: str, features: Features) -> None:
        super().__init__(features)
        self.url = make_url(url)
        self.path = Path(self.url.database or "").absolute()
        self._readers: list[sqlite3.Connection] = []
        self._writer: sqlite3.Connection | None = None
        self._write_lock = threading.Lock()
        self._batch: _Batch | None = None
        self._batch_lock = WriteLock(self.path)
        """Held while there is a batch."""
        self._sockets = WakeupSockets(Path(f"{self.path.resolve()}-listeners"), self.topics.process_id)

    def _connect(self, busy_seconds: float) -> sqlite3.Connection:
        connection = sqlite3.connect(
            f"{self.path.as_uri()}?mode=rw", uri=True, isolation_level=None, check_same_thread=False
        )
        connection.execute("PRAGMA synchronous = FULL")
        # On macOS a plain fsync leaves the data in the drive's cache. Elsewhere this changes nothing.
        connection.execute("PRAGMA fullfsync = ON")
        connection.execute("PRAGMA secure_delete = ON")
        connection.execute(f"PRAGMA busy_timeout = {int(busy_seconds * 1000)}")
        return connection

    @contextmanager
    def read(self) -> Iterator[Session]:
        try:
            try:
                connection = self._readers.pop()
            except IndexError:
                connection = self._connect(BUSY_SECONDS)
            try:
                yield Session(connection, DIALECT, self.features)
            finally:
                self._readers.append(connection)
        except sqlite3.OperationalError as error:
            raise Unavailable(str(error)) from error

    @contextmanager
    def write(self) -> Iterator[Session]:
        """Each transaction is a savepoint in a batch, which the first to finish commits for all."""
        give_up_at = time.monotonic() + BUSY_SECONDS
        batch = None
        try:
            with self._write_lock:
                writer, batch = self._join_batch(give_up_at)
                session = Session(writer, DIALECT, self.features)
                writer.execute("SAVEPOINT one")
                try:
                    yield session
                    writer.execute("RELEASE one")
                except BaseException:
                    self._undo(writer, batch)
                    raise
                topics.gather(batch.woken, session.woken)
        except sqlite3.IntegrityError as error:
            raise Conflict from error
        except sqlite3.OperationalError as error:
            raise Unavailable(str(error)) from error
        finally:
            # A refusal waits too, since it may rest on what an earlier member of the batch wrote.
            if batch is not None:
                self._commit(writer, batch)

    def _join_batch(self, give_up_at: float) -> tuple[sqlite3.Connection, _Batch]:
        # SQLite's own busy wait would stop every greenlet in the process, so the writer has none.
        writer = self._writer = self._writer or self._connect(busy_seconds=0)
        if self._batch is None:
            self._batch_lock.acquire(give_up_at)
            try:
                _begin(writer, give_up_at)
            except BaseException:
                self._batch_lock.release()
                raise
            self._batch = _Batch()
        return writer, self._batch

    def _undo(self, writer: sqlite3.Connection, batch: _Batch) -> None:
        try:
            writer.execute("ROLLBACK TO one")
            writer.execute("RELEASE one")
        except sqlite3.Error:
            # After a full disk or an I/O error, SQLite may have undone the whole batch by itself.
            self._abort(
                writer, batch, sqlite3.OperationalError("the database or its disk is full or failing")
            )

    def _abort(self, writer: sqlite3.Connection, batch: _Batch, error: sqlite3.Error) -> None:
        batch.error, self._batch = error, None
        with suppress(sqlite3.Error):
            writer.rollback()
        self._batch_lock.release()

    def _commit(self, writer: sqlite3.Connection, batch: _Batch) -> None:
        time.sleep(0)  # Lets the requests that have already arrived join the batch.
        if self._batch is batch:
            with self._write_lock:
                if self._batch is batch:
                    try:
                        commit_id = self._record(writer, batch.woken) if batch.woken else None
                        writer.execute("COMMIT")
                    except sqlite3.Error as error:
                        self._abort(writer, batch, error)
                    else:
                        self._batch = None
                        self._batch_lock.release()
                        if commit_id:
                            self.topics.announce_commit(commit_id, batch.woken)
                            self._sockets.notify(set(map(topics.channel, batch.woken)))
        if batch.error:
            raise Unavailable(str(batch.error))

    def _record(self, writer: sqlite3.Connection, woken: topics.Woken) -> str:
        """Wake-ups are part of the commit, so no crash can come between the two."""
        commit_id = commits.record(Session(writer, DIALECT, self.features), self.topics.process_id)
        insert = "INSERT INTO wakeups (commit_id, topics) VALUES (?, ?)"
        newest = writer.execute(insert, (commit_id, " ".join(woken))).lastrowid or 0
        if newest % WAKEUPS_KEPT == 0:
            writer.execute("DELETE FROM wakeups WHERE id <= ?", (newest - WAKEUPS_KEPT,))
        return commit_id

    def _listen(self, channel: str) -> None:
        # SQLite has one writer at a time and the newest row is never deleted, so ids count the commits.
        with closing(self._connect(BUSY_SECONDS)) as connection, self._sockets.listening(channel) as wait:
            (seen,) = connection.execute("SELECT coalesce(max(id), 0) FROM wakeups").fetchone()
            self.topics.announce_all()
            while not self.topics.closed:
                wait(LOOK_SECONDS)
                query = "SELECT id, commit_id, topics FROM wakeups WHERE id > ? ORDER BY id"
                for number, commit_id, woken in connection.execute(query, (seen,)).fetchall():
                    if number > seen + 1:
                        self.topics.announce_all()
                    elif not commit_id.startswith(self.topics.process_id):
                        heard = (topic for topic in woken.split() if topics.channel(topic) == channel)
                        self.topics.announce_commit(commit_id, dict.fromkeys(heard))
                    seen = number

    def scrub(self) -> None:
        """The write-ahead log still holds earlier copies of the pages."""
        with suppress(Unavailable):
            self.checkpoint()

    def checkpoint(self) -> None:
        """Moves all that the write-ahead log holds into the store's own file, and empties the log."""
        give_up_at = time.monotonic() + BUSY_SECONDS
        try:
            with closing(self._connect(busy_seconds=0)) as connection:
                while time.monotonic() < give_up_at:
                    with WriteLock(self.path).held(give_up_at):
                        if not connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
                            return
                    time.sleep(RETRY_SECONDS)
        except sqlite3.Error as error:
            raise Unavailable(str(error)) from error
        raise Unavailable("another program is reading it")

    def damage(self) -> list[str]:
        return damage_in(lambda: closing(self._connect(BUSY_SECONDS)))

    def copy_to(self, target: Path) -> None:
        """Writes a consistent copy while other processes go on writing."""
        try:
            with closing(self._connect(BUSY_SECONDS)) as source, closing(sqlite3.connect(target)) as copy:
                source.backup(copy)
        except sqlite3.Error as error:
            raise Unavailable(str(error)) from error

    def close(self) -> None:
        self.topics.close()
        with self._write_lock:  # A thread in the background may be writing.
            for connection in filter(None, (*self._readers, self._writer)):
                connection.close()
            self._readers, self._writer = [], None
            self._batch_lock.release()


def damage_in(opened: Callable[[], closing[sqlite3.Connection]]) -> list[str]:
    try:
        with opened() as connection:
            found = [line for (line,) in connection.execute("PRAGMA integrity_check")]
    except sqlite3.DatabaseError as error:
        return [str(error)]
    return [] if found == ["ok"] else found


def _begin(writer: sqlite3.Connection, give_up_at: float) -> None:
    """Another program, which knows nothing of `WriteLock`, may be writing."""
    while True:
        try:
            writer.execute("BEGIN IMMEDIATE")
            return
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith("SQLITE_BUSY") or time.monotonic() > give_up_at:
                raise
        time.sleep(RETRY_SECONDS)
