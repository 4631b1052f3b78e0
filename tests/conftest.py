import pytest

from tests.support import Player, Server
from tests.support.backends import Postgres
from tests.support.local import Local


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One real `tableside serve` for every test that can share it."""
    with Server(tmp_path_factory.mktemp("server") / "data", env={"TABLESIDE_LOG_LEVEL": "debug"}) as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    """One PostgreSQL for every test that leaves it running. Each takes a `fresh_database()`."""
    with Postgres() as running:
        yield running


@pytest.fixture
def ala(server):
    return Player(server.url, "Ala")


@pytest.fixture
def bo(server):
    return Player(server.url, "Bo")


@pytest.fixture
def cy(server):
    return Player(server.url, "Cy")


@pytest.fixture
def spectator(server):
    return Player(server.url)


@pytest.fixture
def local(tmp_path, monkeypatch):
    with Local(tmp_path / "data", monkeypatch) as running:
        yield running
