"""No checkpoint may run beside a write: see `sqlite_lock`."""

import os
from contextlib import closing

import pytest
from sqlalchemy import text

from tableside import app
from tableside.store import Unavailable, revisions, sqlite
from tableside.store.sqlite_lock import WriteLock
from tests.store.rows import add_table, versions


@pytest.fixture
def url(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite, "BUSY_SECONDS", 0.05)
    monkeypatch.setattr(revisions, "SQLITE_WAIT_SECONDS", 0.05)
    return f"sqlite:///{tmp_path / 'tableside.db'}"


def write(database, table_id):
    with database.write() as session:
        add_table(session, table_id)


def test_nothing_is_checkpointed_while_another_process_writes(database, elsewhere):
    write(database, "a")
    before = database.path.stat().st_mtime_ns

    with elsewhere.write():
        database.scrub()
        assert database.path.stat().st_mtime_ns == before
    database.scrub()

    assert database.path.with_name("tableside.db-wal").stat().st_size == 0


def test_the_lock_is_free_after_a_write_even_if_closing_is_put_off(database, elsewhere, monkeypatch):
    unclosed = []
    with monkeypatch.context() as as_gevent_does:
        as_gevent_does.setattr(os, "close", unclosed.append)
        write(database, "a")

    write(elsewhere, "b")

    assert versions(database, "b") == [1]
    os.close(*unclosed)


def test_a_commit_holds_the_lock_until_its_own_checkpoint_is_over(database, monkeypatch):
    copied, release = [], WriteLock.release

    def note_and_release(lock):
        with closing(app.connect(str(database.url))) as other, other.read() as session:
            copied.append(session.value(text("SELECT count(*) FROM tables")))
        copied.append(database.path.stat().st_size > size)
        release(lock)

    size = database.path.stat().st_size
    with monkeypatch.context() as patched, database.write() as session:
        patched.setattr(database._batch_lock, "release", lambda: note_and_release(database._batch_lock))
        add_table(session, "a")
        session.run(text("INSERT INTO counters VALUES (hex(zeroblob(3000000)), 1, NULL)"))

    assert copied == [1, True]


def test_nobody_writes_or_migrates_during_a_checkpoint(database):
    with WriteLock(database.path).held(give_up_at=0):
        for attempt in (lambda: write(database, "a"), lambda: revisions.migrate(database)):
            with pytest.raises(Unavailable, match="locked"):
                attempt()

    write(database, "a")
    assert versions(database, "a") == [1]
