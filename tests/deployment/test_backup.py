"""A backup taken while people play, and used as the store of an empty folder or database."""

import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from tests.deployment.steps import against_a_bot, end_turn, play_a_round
from tests.support import Player, Server, api_alone, command, expect, tableside, wait_until


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its own, so that `check` reads no other test's tables."""
    with Server(tmp_path_factory.mktemp("backup") / "data") as running:
        yield running


@contextmanager
def under_load(server):
    """Gives the tokens and tables that were acknowledged before the block."""
    done, acknowledged = threading.Event(), []

    def keep_playing():
        player = Player(server.url, "Ala")
        while not done.is_set():
            acknowledged.append((player.token, play_a_round(player, against_a_bot(player))))

    with ThreadPoolExecutor() as pool:
        load = [pool.submit(keep_playing) for _ in range(3)]
        try:
            wait_until(lambda: len(acknowledged) > 5, "some load")
            yield list(acknowledged)
        finally:
            done.set()
        for future in load:
            future.result()


def assert_whole(restored, acknowledged):
    checked = command("check", "--data", restored.data_dir, env=restored.env)
    assert checked.returncode == 0, checked.stderr
    for token, table in acknowledged:
        player = Player(restored.url, token=token)
        assert player.look(table)["state"] == table["state"]
    return player, table


def test_tableside_backup_restores_whole(server, tmp_path):
    file = tmp_path / "restored" / "tableside.db"
    file.parent.mkdir()

    with under_load(server) as acknowledged:
        backed_up = tableside("backup", "--data", server.data_dir, file)

    assert backed_up.returncode == 0, backed_up.stderr
    assert list(file.parent.iterdir()) == [file]
    assert file.stat().st_mode & 0o777 == 0o600
    with Server(file.parent) as restored:
        play_a_round(*assert_whole(restored, acknowledged))


def test_pg_dump_restores_whole(postgres, tmp_path):
    first, second, file = postgres.fresh_database(), postgres.fresh_database(), tmp_path / "dump"

    with (
        Server(tmp_path / "first", {"TABLESIDE_DATABASE_URL": first}) as server,
        under_load(server) as acknowledged,
    ):
        subprocess.run([postgres.programs / "pg_dump", "--format=custom", "--file", file, first], check=True)

    subprocess.run([postgres.programs / "pg_restore", "--dbname", second, file], check=True)
    with api_alone(tmp_path / "second", {"TABLESIDE_DATABASE_URL": second}) as restored:
        expect(end_turn(*assert_whole(restored, acknowledged)))
