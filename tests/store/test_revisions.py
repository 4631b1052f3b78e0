from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import NullPool, create_engine, inspect, text

from tableside import app
from tableside.store import revisions
from tableside.store.schema import metadata
from tests.support import command, tableside

pytestmark = pytest.mark.slow

LOOPBACK = ("--host", "127.0.0.1", "--port", 0)


def run_all(commands, url, folder):
    env = {"TABLESIDE_DATABASE_URL": url, "TABLESIDE_DATA": folder}
    with ThreadPoolExecutor(len(commands)) as pool:
        return list(pool.map(lambda args: tableside(*args, env=env), commands))


def test_the_migrations_make_exactly_the_schema_that_the_code_uses(database):
    with create_engine(database.url, poolclass=NullPool).connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        for table in metadata.tables.values():
            key = inspect(connection).get_pk_constraint(table.name)["constrained_columns"]
            assert key == table.primary_key.columns.keys()


def test_processes_that_migrate_at_once_all_succeed(url, tmp_path):
    results = run_all([["migrate"]] * 2, url, tmp_path)

    assert [(result.returncode, result.stderr) for result in results] == [(0, "")] * 2
    with closing(app.connect(url)) as database:
        assert revisions.known_revision(database) == revisions.REVISIONS[-1]


def test_a_store_that_was_never_made_is_refused_with_the_remedy(url):
    with closing(app.connect(url)) as database, pytest.raises(revisions.WrongRevision, match="migrate"):
        revisions.require_current(database)


def test_every_command_refuses_a_store_from_a_newer_release(database, url, tmp_path):
    with database.write() as session:
        session.run(text("UPDATE alembic_version SET version_num = '9999'"))
    env = {"TABLESIDE_DATABASE_URL": url, "TABLESIDE_DATA": tmp_path}
    results = run_all([["serve", *LOOPBACK], ["api", *LOOPBACK], ["worker"]], url, tmp_path)
    results += [
        command(*args, env=env) for args in (["migrate"], ["check"], ["backup", tmp_path / "copy.db"])
    ]

    for result in results:
        assert result.returncode != 0, result.args
        assert "written by a newer release of Tableside (schema 9999" in result.stderr, result.args
        assert "Traceback" not in result.stderr, result.stderr
    with database.read() as session:
        assert session.value(text(revisions.QUERY)) == "9999"
