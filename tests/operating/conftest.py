import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support import command


@pytest.fixture
def old_store(tmp_path):
    """The store of the last release, in a data folder."""
    (store := tmp_path / "data" / "tableside.db").parent.mkdir()
    with closing(sqlite3.connect(store)) as connection:
        connection.executescript((Path(__file__).parents[1] / "releases/format-2/store.sql").read_text())
    return store


@pytest.fixture
def run(tmp_path):
    return lambda name, *args, **env: command(name, "--data", tmp_path / "data", *args, env=env)
