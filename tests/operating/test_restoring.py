import shutil
import sqlite3
from contextlib import closing

import pytest

from tableside.operating import backups
from tests.operating.stores import damage, killed_at, names


def add_player(connection, name):
    with connection:
        connection.execute("INSERT INTO players (id, name, created_at) VALUES (?, ?, 0)", (name, name))


@pytest.fixture
def store(tmp_path):
    return tmp_path / "data" / "tableside.db"


@pytest.fixture
def file(tmp_path, run, store):
    """A backup with Ala. Bo came later, and after a crash is still only in the write-ahead log."""
    run("migrate")
    with closing(sqlite3.connect(store)) as running:
        add_player(running, "Ala")
        run("backup", tmp_path / "monday.db")
        add_player(running, "Bo")
        shutil.copytree(store.parent, tmp_path / "crashed")
    shutil.copytree(tmp_path / "crashed", store.parent, dirs_exist_ok=True)
    return tmp_path / "monday.db"


def test_a_restore_keeps_what_was_there_and_so_can_be_undone(run, store, file):
    restored = run("restore", file, "--yes")

    [kept] = backups.listed(store)
    assert str(kept.path) in restored.stdout
    assert restored.stderr.splitlines() == ["Copying: 100%", "Checking: 0%", "Checking: 100%"]
    assert (names(store), store.stat().st_mode & 0o777) == (["Ala"], 0o600)
    assert run("restore", kept.path, "--yes").returncode == 0
    assert names(store) == ["Ala", "Bo"]
    assert len(backups.listed(store)) == 2


def test_a_new_machine_is_restored_from_the_folder_of_one_that_crashed(run, store, file, tmp_path):
    shutil.rmtree(store.parent)

    assert run("restore", tmp_path / "crashed" / "tableside.db").returncode == 0

    assert names(store) == ["Ala", "Bo"]
    assert run("check").returncode == 0


def test_a_store_that_cannot_be_opened_is_replaced_and_kept_all_the_same(run, store, file):
    names(store)
    store.write_bytes(b"\xff" * 8192)

    assert run("restore", file, "--yes").returncode == 0

    assert names(store) == ["Ala"]
    assert backups.listed(store)[0].path.read_bytes() == b"\xff" * 8192


def from_the_future(file):
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda file: file.write_text("Shopping list"), "is not a backup"),
        (lambda file: file.write_bytes(b""), "is not a backup"),
        (lambda file: file.write_bytes(file.read_bytes()[:50_000]), "only a part of one"),
        (damage, "is damaged, so nothing was changed"),
        (from_the_future, "newer release"),
    ],
)
def test_a_bad_backup_changes_nothing(run, store, file, spoil, complaint):
    spoil(file)

    refused = run("restore", file, "--yes")

    assert (refused.returncode, complaint in refused.stderr) == (1, True), refused.stderr
    assert (names(store), list(store.parent.iterdir())) == (["Ala", "Bo"], [store])


def test_it_asks_first(run, store, file):
    assert run("restore", file).returncode == 1
    assert names(store) == ["Ala", "Bo"]


def test_a_store_is_not_taken_from_under_a_running_server(server, run, file):
    for args in (["restore", file, "--yes"], ["move-store", "postgresql://127.0.0.1/unused"]):
        refused = run(*args, "--data", server.data_dir)
        assert (refused.returncode, "is in use. Stop Tableside first" in refused.stderr) == (1, True)


@pytest.mark.slow
def test_a_restore_that_is_killed_loses_nothing(run, store, file):
    for call in (1, 2):  # While the old store is set aside, and just before the new one takes its place.
        arguments = ("restore", file, "--yes", "--data", store.parent)
        killed_at("tableside.store.sqlite_files.put_in_place", call, *arguments)
        assert names(store) == ["Ala", "Bo"]

    assert run("restore", file, "--yes").returncode == 0
    assert names(store) == ["Ala"]
    assert [names(kept.path) for kept in backups.listed(store)] == [["Ala", "Bo"]] * 2
    assert list(store.parent.rglob(".draft*")) == []
