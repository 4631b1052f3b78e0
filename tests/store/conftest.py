from contextlib import closing

import pytest

from tableside import app
from tableside.store import revisions


@pytest.fixture(params=["sqlite", "postgres"])
def url(request, tmp_path):
    """Where a store has yet to be made."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'tableside.db'}"
    return request.getfixturevalue("postgres").fresh_database()


@pytest.fixture
def database(url):
    with closing(app.connect(url)) as opened:
        revisions.migrate(opened)
        yield opened


@pytest.fixture
def elsewhere(url, database):
    """The same store, as another process has it."""
    with closing(app.connect(url)) as opened:
        yield opened
