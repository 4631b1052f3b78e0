"""Where the store is kept, and what a backup may replace."""

import os
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest
from sqlalchemy import text

from tableside import app
from tableside.settings import Settings
from tests.support import command, require
from tests.support.processes import COMMAND, environment


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda name, data, *args, **env: command(name, "--data", data, *args, env=env)


def files(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file())


@pytest.mark.parametrize("name", ["games?", "a?mode=ro", "My%20Games", "100%", "a%2Fb", "#1 & żółw"])
def test_the_store_is_in_the_folder_that_was_named(run, tmp_path, name):
    assert run("migrate", name).returncode == 0
    assert run("check", name).returncode == 0
    assert files(tmp_path) == [f"{name}/tableside.db"]


@pytest.mark.parametrize(
    ("name", "misplaced"), [("games?", "games"), ("My%20Games", "My Games/tableside.db")]
)
def test_a_store_that_the_first_release_misplaced_is_moved_with_its_log(run, tmp_path, name, misplaced):
    run("migrate", "first")
    with closing(sqlite3.connect("first/tableside.db")) as running:
        running.execute("INSERT INTO counters VALUES ('only in the log', 7, NULL)").connection.commit()
        (tmp_path / misplaced).parent.mkdir(exist_ok=True)
        for ending in ("", "-wal"):
            shutil.copy(f"first/tableside.db{ending}", f"{misplaced}{ending}")
    shutil.rmtree("first")

    for step in ("migrate", "check", "migrate"):
        assert run(step, name).returncode == 0

    assert files(tmp_path) == [f"{name}/tableside.db"]
    assert (tmp_path / name / "tableside.db").stat().st_mode & 0o777 == 0o600
    with closing(sqlite3.connect(f"{name}/tableside.db")) as moved:
        assert moved.execute("SELECT value FROM counters WHERE name = 'only in the log'").fetchall() == [(7,)]


def test_a_store_that_two_folders_shared_stays_in_both(run, tmp_path):
    run("migrate", "My Games")
    with closing(sqlite3.connect("My Games/tableside.db")) as shared, shared:
        shared.execute("INSERT INTO counters VALUES ('shared', 7, NULL)")
    for name in ("My Games", "My%20Games"):
        (tmp_path / name / "broker").mkdir(parents=True)

    run("migrate", "My%20Games")

    for name in ("My Games", "My%20Games"):
        with closing(sqlite3.connect(f"{name}/tableside.db")) as kept:
            assert kept.execute("SELECT value FROM counters WHERE name = 'shared'").fetchall() == [(7,)]


def test_check_finds_damage_where_no_table_lies(run, tmp_path):
    run("migrate", "data")
    with closing(sqlite3.connect("data/tableside.db")) as store:
        [(page,)] = store.execute("SELECT rootpage FROM sqlite_master WHERE name = 'receipts'")
        [(size,)] = store.execute("PRAGMA page_size")
    with (tmp_path / "data/tableside.db").open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)

    checked = run("check", "data")

    assert (checked.returncode, "The store's file is damaged" in checked.stderr) == (1, True)


def test_a_namesake_is_not_taken_for_a_misplaced_store(run, tmp_path):
    (tmp_path / "games").write_text("A list of games to buy")
    (tmp_path / "My Games" / "broker").mkdir(parents=True)
    names = ["My Games", "My%20Games", "games?"]

    for name in names:
        run("migrate", name)

    assert files(tmp_path) == sorted(["games", *(f"{name}/tableside.db" for name in names)])


@pytest.mark.parametrize(
    ("part", "locked"),
    [("serve", "."), ("serve", "tableside.db"), ("serve", "broker/timers"), ("worker", ".")],
)
def test_what_is_read_only_is_named_and_nothing_starts(run, tmp_path, part, locked):
    data = tmp_path / "data"
    run("migrate", data)
    (data / "broker" / "timers").mkdir(parents=True)
    (data / locked).chmod(0o500)
    # Root may write anywhere, unless it gives up the right to.
    as_user = []
    if os.geteuid() == 0:
        as_user = [require(shutil.which("setpriv"), "setpriv is missing"), "--bounding-set=-dac_override"]

    failed = subprocess.run(
        [*as_user, *COMMAND, part, "--data", data],
        env=environment({"TABLESIDE_HOST": "127.0.0.1", "TABLESIDE_PORT": 0}),
        capture_output=True,
        text=True,
        timeout=60,
    )

    assert (failed.returncode, failed.stdout) == (1, "")
    [message] = failed.stderr.splitlines()
    assert f"{data / locked} is read-only" in message


def test_an_old_sqlite_is_named(run, tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")

    failed = run("migrate", "data")

    assert "needs SQLite 3.35 or newer, and this Python has 3.34.1" in failed.stderr
    assert (failed.returncode, files(tmp_path)) == (1, [])


def test_a_commit_asks_macos_to_empty_the_drives_cache(run, tmp_path):
    run("migrate", "data")
    url = Settings.from_environment({"TABLESIDE_DATA": "data"}).database_url

    with closing(app.connect(url)) as database, database.write() as session:
        assert session.value(text("PRAGMA fullfsync")) == 1


@pytest.mark.parametrize("name", ["monday.db", "tableside.db"])
def test_a_backup_replaces_an_empty_file_and_an_earlier_backup(run, tmp_path, name):
    run("migrate", "data")
    file = tmp_path / name
    file.touch()

    for _ in range(2):
        before = file.stat().st_ino
        assert run("backup", "data", name).returncode == 0
        assert file.stat().st_ino != before
    assert files(tmp_path) == ["data/tableside.db", name]


def test_a_backup_replaces_nothing_else(run, tmp_path):
    for data in ("data", "other"):
        run("migrate", data)
    (tmp_path / "keep.json").write_text("{}")
    (tmp_path / "link").symlink_to("keep.json")
    with closing(sqlite3.connect("notes.db")) as notes:
        notes.execute("CREATE TABLE events (table_id)")
    (tmp_path / "restored" / "broker").mkdir(parents=True)
    run("backup", "data", "restored/tableside.db")
    before = {name: (tmp_path / name).read_bytes() for name in files(tmp_path)}

    for name in ("keep.json", "link", "notes.db", "other/tableside.db", "restored/tableside.db"):
        refused = run("backup", "data", name)
        assert (refused.returncode, "is not an earlier backup" in refused.stderr) == (1, True), name

    assert {name: (tmp_path / name).read_bytes() for name in files(tmp_path)} == before


@pytest.mark.parametrize(
    ("data", "file", "complaint"),
    [
        ("data", "data/tableside.db", "is the store itself"),
        ("data", "data/tableside.db-wal", "is the store itself"),
        ("data", "missing/copy.db", "no such folder"),
        ("elsewhere", "copy.db", "There is no store"),
    ],
)
def test_a_backup_that_cannot_be_made_says_why(run, data, file, complaint):
    run("migrate", "data")

    refused = run("backup", data, file)

    assert (refused.returncode, complaint in refused.stderr) == (1, True), refused.stderr
