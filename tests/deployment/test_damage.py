"""`tableside serve` with a store that is full or damaged."""

import resource
import sqlite3
from contextlib import closing, contextmanager

import pytest

from tests.deployment.steps import (
    against_a_bot,
    bots_only,
    end_turn,
    play_a_round,
    wait_for_the_end,
    wait_for_turn,
)
from tests.support import Server, command, expect, refused, require, wait_until
from tests.support.backends import family


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("damage") / "data") as running:
        yield running


def sql(server, statement, *params):
    with closing(sqlite3.connect(server.data_dir / "tableside.db", timeout=30)) as connection, connection:
        return connection.execute(statement, params).fetchall()


def check(server, *flags):
    return command("check", "--data", server.data_dir, *flags)


@contextmanager
def full_disk(server):
    """The kernel refuses these processes every write to a file: store, broker and log alike."""
    require(hasattr(resource, "prlimit"), "Only Linux can limit a running process")
    processes, limits = family(server), resource.getrlimit(resource.RLIMIT_FSIZE)
    for process in processes:
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        for process in processes:
            resource.prlimit(process.pid, resource.RLIMIT_FSIZE, limits)


@contextmanager
def damaged_log(server, table):
    """Garbles an event that loading the table from its snapshot does not read."""
    where = "WHERE table_id = ? AND version = 2"
    [(event,)] = sql(server, f"SELECT event FROM events {where}", table["id"])
    sql(server, f"UPDATE events SET event = 'rubbish' {where}", table["id"])
    try:
        yield
    finally:
        sql(server, f"UPDATE events SET event = ? {where}", event, table["id"])


def test_a_full_disk_refuses_writes_whole_and_play_goes_on_once_there_is_room(server, ala):
    table = play_a_round(ala, against_a_bot(ala))
    in_flight = bots_only(ala)

    with full_disk(server):
        for response in (end_turn(ala, table, key="once"), ala.post("/tables", {"game": "kraby"})):
            refused(response, 503, "unavailable")
            assert int(response.headers["Retry-After"]) > 0
        assert ala.look(table) == table

    expect(end_turn(ala, table, key="once"))
    wait_for_turn(ala, table)
    wait_for_the_end(ala, in_flight)
    assert len(expect(ala.get("/me/tables"))["tables"]) == 2
    assert check(server).returncode == 0


def test_snapshots_can_be_deleted_and_rebuilt_from_the_log(server, ala):
    tables = [
        ala.host("horses"),
        wait_for_the_end(ala, bots_only(ala)),
        play_a_round(ala, against_a_bot(ala)),
    ]
    snapshots = "SELECT id, snapshot FROM tables WHERE id IN (?, ?) ORDER BY id"
    before = sql(server, snapshots, tables[0]["id"], tables[1]["id"])

    sql(server, "UPDATE tables SET snapshot = NULL")
    assert [ala.look(table) for table in tables] == tables
    play_a_round(ala, tables[2])

    assert check(server, "--rebuild").returncode == 0
    assert sql(server, snapshots, tables[0]["id"], tables[1]["id"]) == before


def test_an_unreadable_table_harms_no_other(server, ala):
    broken, sound = against_a_bot(ala), against_a_bot(ala)

    with damaged_log(server, broken):
        sql(server, "UPDATE tables SET snapshot = 'rubbish', due_at = 0 WHERE id = ?", broken["id"])
        refused(ala.get(f"/tables/{broken['id']}"), 500, "internal_error")
        assert [table["id"] for table in expect(ala.get("/me/tables"))["tables"]] == [sound["id"]]
        play_a_round(ala, sound)
        checked = check(server, "--rebuild")
        assert checked.returncode == 1
        assert checked.stderr.count("Table ") == checked.stderr.count(f"Table {broken['id']}") == 1

    assert check(server, "--rebuild").returncode == 0
    assert ala.look(broken) == broken


def test_tasks_that_always_fail_are_put_off_and_harm_no_other(server, ala):
    failing = against_a_bot(ala)

    def failures():
        return [line for line in server.log.splitlines() if "failed" in line and failing["id"] in line]

    with damaged_log(server, failing):
        expect(end_turn(ala, failing))
        wait_until(failures, "the bot's turn to fail")
        wait_for_the_end(ala, bots_only(ala))
        assert len(failures()) < 5
