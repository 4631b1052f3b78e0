import json
from pathlib import Path

from tableside.store import moving
from tableside.store.schema import metadata
from tests.operating.stores import killed_at, names
from tests.support import expect
from tests.support.local import Local

FACTS = json.loads((Path(__file__).parents[1] / "releases/format-2/facts.json").read_text())
TABLES = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"


def test_a_move_that_is_killed_leaves_nothing_and_the_next_brings_everybody_over(
    old_store, run, postgres, monkeypatch
):
    url, players = postgres.fresh_database(), names(old_store)

    killed_at("tableside.store.moving._copy", 20, "move-store", url, "--data", old_store.parent)
    assert (postgres.execute(TABLES, url=url), names(old_store)) == ([], players)

    moved = run("move-store", url)
    assert (moved.returncode, "Faults: 0" in moved.stdout) == (0, True), moved.stderr
    assert {"Copying: 100%", "Checking: 100%"} < set(moved.stderr.splitlines())
    assert "is not empty" in run("move-store", url).stderr

    def seen(**settings):
        with Local(old_store.parent, monkeypatch, now=FACTS["now"], **settings) as local:
            paths = ("/me", "/me/tables", "/server")
            return [
                expect(local.player(token=token).get(path)) for token in FACTS["tokens"] for path in paths
            ]

    assert seen(database_url=url) == seen()


def test_it_takes_a_store_that_nobody_has_used_but_no_other_database(old_store, run, postgres):
    unused, foreign = postgres.fresh_database(), postgres.fresh_database()
    run("migrate", TABLESIDE_DATABASE_URL=unused)
    postgres.execute("CREATE TABLE recipes (name text)", url=foreign)

    assert run("move-store", unused).returncode == 0
    assert "is not empty" in run("move-store", foreign).stderr
    assert postgres.execute(TABLES, url=foreign) == [("recipes",)]


def test_a_copy_that_differs_is_undone(old_store, run, postgres, monkeypatch):
    url, copy = postgres.fresh_database(), moving._copy

    def lossy(table, rows, new):
        rows = list(rows)
        copy(table, rows[1:], new)
        return sum(map(hash, rows))

    monkeypatch.setattr(moving, "_copy", lossy)

    assert "differs from the original" in run("move-store", url).stderr
    assert postgres.execute(TABLES, url=url) == []


def test_no_column_has_a_sequence_that_a_move_would_leave_behind():
    assert [table.name for table in metadata.tables.values() if table.autoincrement_column is not None] == []
