"""What can go wrong between a process and its database server."""

from contextlib import closing

import psutil
import pytest
from sqlalchemy import text

from tableside import app
from tableside.store import Unavailable, revisions
from tableside.store import postgres as back_end
from tableside.tables.rows import event_log
from tests.store.rows import add_table, versions

_SERVER_PROCESS = text("SELECT pg_backend_pid()")


@pytest.fixture
def url(postgres):
    return postgres.fresh_database()


def test_a_connection_that_died_while_idle_costs_no_request(database, postgres):
    with database.read() as first, database.read() as second:
        servers = [session.value(_SERVER_PROCESS) for session in (first, second)]
    for server in servers:
        postgres.execute("SELECT pg_terminate_backend(%s, 30000)", [server])

    with database.write() as session:
        add_table(session, "a")
    assert versions(database, "a") == [1]


def test_a_connection_lost_before_the_commit_is_an_outage_and_leaves_nothing(database, postgres):
    def write_and_lose_the_connection():
        with database.write() as session:
            add_table(session, "a")
            postgres.execute("SELECT pg_terminate_backend(%s, 30000)", [session.value(_SERVER_PROCESS)])

    with pytest.raises(Unavailable):
        write_and_lose_the_connection()
    assert versions(database, "a") == []


def test_a_server_that_falls_silent_is_given_up_on(database, monkeypatch):
    with database.read() as session:
        server = psutil.Process(session.value(_SERVER_PROCESS))

    server.suspend()
    try:
        with monkeypatch.context() as patched:
            patched.setattr(back_end, "ANSWER_SECONDS", 0.2)
            with pytest.raises(Unavailable, match="no answer"):
                versions(database, "a")
    finally:
        server.resume()
    assert versions(database, "a") == []


def test_a_table_that_stays_locked_is_an_outage_of_that_table_alone(database, elsewhere):
    with database.write() as session:
        add_table(session, "held")
        add_table(session, "free")

    with elsewhere.write() as holder:
        event_log.find(holder, "held", lock=True)
        with pytest.raises(Unavailable, match="lock timeout"), database.write() as session:
            event_log.find(session, "held", lock=True)
        with database.write() as session:
            assert event_log.find(session, "free", lock=True)


def test_a_running_process_uses_the_database_only_while_its_schema_is_this_releases(url, postgres):
    with closing(app.connect(url)) as database:
        with pytest.raises(Unavailable):
            versions(database, "a")

        revisions.migrate(database)
        postgres.execute("UPDATE alembic_version SET version_num = '9999'", url=url)
        with pytest.raises(Unavailable, match="newer release"):
            versions(database, "a")

        postgres.execute("UPDATE alembic_version SET version_num = %s", [revisions.REVISIONS[-1]], url)
        assert versions(database, "a") == []
