from contextlib import closing, suppress

import pytest
from sqlalchemy import text

from tableside import app
from tableside.store import revisions, sqlite
from tableside.store.topics import sockets

PATIENCE = 30


def listening(database, topic="table:none"):
    """The store once it hears other processes' commits, which it says by waking everybody."""
    with database.topics.watch(topic) as signal:
        assert signal.wait(PATIENCE)
    return database


def wake(database, *topics):
    with database.write() as session:
        session.wake(*topics)


def test_a_commit_elsewhere_wakes_only_those_who_watch_its_topics(database, elsewhere):
    watch = listening(database).topics.watch
    with watch("table:a", "player:b") as woken, watch("table:b") as other:
        wake(elsewhere, "table:a")

        assert woken.wait(PATIENCE)
        assert (woken.clear(), woken.is_set(), other.is_set()) == ({"table:a": None}, False, False)


def test_a_transaction_that_is_undone_wakes_nobody(database, elsewhere):
    watch = listening(database).topics.watch
    with watch("table:a") as undone, watch("table:b") as later:
        with suppress(LookupError), elsewhere.write() as session:
            session.wake("table:a")
            raise LookupError
        wake(elsewhere, "table:b")

        assert later.wait(PATIENCE)
        assert not undone.is_set()


def test_a_commit_here_has_woken_its_watchers_by_the_time_it_returns_and_only_once(database, elsewhere):
    watch = listening(database).topics.watch
    with watch("table:a") as signal, watch("table:b") as later:
        wake(database, "table:a")
        assert signal.clear() == {"table:a": None}

        wake(elsewhere, "table:b")
        assert later.wait(PATIENCE)
        assert not signal.is_set()


def test_news_is_handed_over_only_where_it_is_the_whole_story(database):
    def tell(news):
        with database.write() as session:
            session.wake("table:a", news=news)

    with listening(database).topics.watch("table:a") as signal:
        tell("first")
        assert signal.clear() == {"table:a": "first"}
        tell("second")
        tell("third")
        assert signal.clear() == {"table:a": None}


def test_one_commit_may_wake_thousands_of_topics_on_several_channels(database, elsewhere):
    watch = listening(listening(database), "work").topics.watch
    many = [f"player:{number:032}" for number in range(2000)]
    with watch(many[0]) as first, watch(many[-1]) as last, watch("work") as worker:
        wake(elsewhere, *many, "work")
        assert all(signal.wait(PATIENCE) for signal in (first, last, worker))


def test_on_postgresql_a_link_that_drops_loses_no_wake_up(postgres):
    url = postgres.fresh_database()
    with closing(app.connect(url)) as database, closing(app.connect(url)) as elsewhere:
        revisions.migrate(database)
        with listening(database).topics.watch("table:a") as signal:
            listeners = "FROM pg_stat_activity WHERE query LIKE 'LISTEN%' AND datname = current_database()"
            with elsewhere.write() as session:
                assert session.value(text(f"SELECT pg_terminate_backend(pid, 30000) {listeners}"))
                session.wake("table:a")
            assert signal.wait(PATIENCE)


class TestOnSqlite:
    @pytest.fixture
    def url(self, tmp_path):
        return f"sqlite:///{tmp_path / 'tableside.db'}"

    def test_a_notification_alone_is_enough(self, database, elsewhere, monkeypatch):
        monkeypatch.setattr(sqlite, "LOOK_SECONDS", 2 * PATIENCE)
        monkeypatch.setattr(sockets, "NEWCOMER_SECONDS", 2 * PATIENCE)
        with listening(database).topics.watch("table:a") as signal:
            wake(elsewhere, "table:a")
            assert signal.wait(PATIENCE)

    def test_a_process_that_dies_before_it_notifies_still_wakes(self, database, elsewhere, monkeypatch):
        monkeypatch.setattr(sockets.WakeupSockets, "notify", lambda *_: None)
        monkeypatch.setattr(sockets, "LIST_SECONDS", 0)
        with listening(database).topics.watch("table:a") as signal:
            wake(elsewhere, "table:a")
            assert signal.wait(PATIENCE)

    def test_old_wake_ups_go_and_one_who_missed_them_looks_again(self, database, elsewhere, monkeypatch):
        monkeypatch.setattr(sqlite, "WAKEUPS_KEPT", 2)
        monkeypatch.setattr(sockets, "LIST_SECONDS", 0)
        monkeypatch.setattr(sockets.WakeupSockets, "notify", lambda *_: None)
        with listening(database).topics.watch("table:a") as signal:
            for topic in "abcd":
                wake(elsewhere, f"table:{topic}")
            assert signal.wait(PATIENCE)
        with database.read() as session:
            assert session.rows(text("SELECT topics FROM wakeups")) == [("table:c",), ("table:d",)]

    def test_a_dead_listener_is_forgotten(self, database, tmp_path):
        left_behind = tmp_path / "tableside.db-listeners" / f"changes.{database.topics.process_id}0"
        left_behind.parent.mkdir()
        left_behind.touch()
        wake(database, "table:a")
        assert not left_behind.exists()
