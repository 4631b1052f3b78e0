import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest

from tableside import app
from tableside.store import Conflict, counters, revisions, sqlite
from tableside.tables.rows import event_log
from tests.store.rows import add_event, add_table, versions


class Refused(Exception):
    pass


def test_an_event_comes_back_as_it_was_written(database, elsewhere):
    fields = {"nonce": "żółw 🐢 %s %(x)s \x00 '; --", "big": 2**53, "nested": [None, {"on": True}]}
    with database.write() as session:
        add_event(session, "a", 1, **fields)

    with elsewhere.read() as session:
        assert event_log.read(session, "a") == [{"version": 1, **fields}]


def test_a_second_event_of_one_version_is_a_conflict_that_undoes_its_transaction(database):
    with database.write() as session:
        add_table(session, "a")

    def collide():
        with database.write() as session:
            add_table(session, "b")
            add_event(session, "a", 1)

    with pytest.raises(Conflict):
        collide()
    assert (versions(database, "a"), versions(database, "b")) == ([1], [])


def test_nobody_sees_a_transaction_that_is_open_or_was_undone(database, elsewhere):
    with suppress(Refused), database.write() as session:
        add_table(session, "a")
        assert versions(database, "a") == versions(elsewhere, "a") == []
        raise Refused

    with database.write() as session:
        add_table(session, "b")
    assert (versions(elsewhere, "a"), versions(elsewhere, "b")) == ([], [1])


def test_writers_at_once_each_keep_or_lose_only_their_own_work(database, elsewhere):
    def write(number):
        with suppress(Refused), database.write() as session:
            add_table(session, str(number))
            counters.add(session, "kept", 1)
            if number % 3 == 0:
                raise Refused
        return versions(elsewhere, str(number))

    with ThreadPoolExecutor(12) as pool:
        seen_on_return = list(pool.map(write, range(60)))

    assert seen_on_return == [[] if number % 3 == 0 else [1] for number in range(60)]
    with elsewhere.read() as session:
        assert counters.get(session, "kept") == 40


def test_a_locked_table_is_changed_by_one_process_at_a_time(database, elsewhere):
    with database.write() as session:
        add_table(session, "a")

    def append_next(opened):
        with opened.write() as session:
            event_log.find(session, "a", lock=True)
            add_event(session, "a", len(event_log.read(session, "a")) + 1)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(append_next, [database, elsewhere] * 15))

    assert versions(database, "a") == list(range(1, 32))


def test_on_sqlite_writers_share_a_commit_and_a_refusal_among_them_harms_no_other(tmp_path, monkeypatch):
    with closing(app.connect(f"sqlite:///{tmp_path / 'tableside.db'}")) as database:
        revisions.migrate(database)
        arrivals, statements = ["refused", "third"], []

        def write(table_id):
            with suppress(Refused), database.write() as session:
                session._connection.set_trace_callback(statements.append)
                add_table(session, table_id)
                if table_id == "refused":
                    raise Refused

        # Each writer pauses before it commits. Under gevent, that is when the next one runs.
        monkeypatch.setattr(sqlite, "time", _Pausing(lambda: arrivals and write(arrivals.pop(0))))
        write("first")

        assert statements.count("COMMIT") == 1
        assert [versions(database, name) for name in ("first", "refused", "third")] == [[1], [], [1]]


class _Pausing:
    monotonic = staticmethod(time.monotonic)

    def __init__(self, meanwhile):
        self.sleep = lambda _: meanwhile()
