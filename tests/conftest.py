import pytest

from tests.support import Player, Server, builds, needs
from tests.support.backends import Postgres
from tests.support.local import Local

LONGEST = {"races", "faults", "deployment", "pwa"}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="Skip the tests that take long.")


def pytest_configure(config):
    needs.quick = config.getoption("quick")


def pytest_sessionstart():
    builds.fresh_app()


def pytest_collection_modifyitems(items):
    """The longest files go first, or the run would end with one process busy and the others idle."""
    items.sort(key=lambda item: LONGEST.isdisjoint(item.nodeid.split("/")))


def pytest_runtest_setup(item):
    if item.get_closest_marker("slow"):
        needs.takes_long("it is marked slow")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One real `tableside serve` for every test that can share it."""
    shared = Server(tmp_path_factory.mktemp("server") / "data", env={"TABLESIDE_LOG_LEVEL": "debug"})
    shared.is_shared = True
    with shared:
        yield shared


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
