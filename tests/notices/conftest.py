import socket

import pytest

from tableside.jobs.kind import QUEUES
from tests.notices.receiver import Receiver
from tests.support.local import Local


class Posting(Local):
    """Also sends the notices that come due, as the sweep and a worker would."""

    queues = QUEUES


@pytest.fixture(autouse=True)
def dns(monkeypatch):
    """Stands in for the resolver: a name has the addresses that the test gives it, or none.

    Connections are looked up here too, so none can be made except to 127.0.0.1.
    """
    names = {"127.0.0.1": ["127.0.0.1"]}

    def getaddrinfo(host, port, *args, **kwargs):
        if host not in names:
            raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")
        return [(socket.AF_INET, socket.SOCK_STREAM, 0, "", (address, port)) for address in names[host]]

    monkeypatch.setattr(socket, "getaddrinfo", getaddrinfo)
    return names


@pytest.fixture
def receiver():
    with Receiver() as running:
        yield running


@pytest.fixture
def local(tmp_path, monkeypatch):
    with Posting(tmp_path / "data", monkeypatch, allow_private_webhooks="on") as running:
        yield running


@pytest.fixture
def guarded(tmp_path, monkeypatch):
    """With the default settings, which refuse private addresses."""
    with Posting(tmp_path / "data", monkeypatch) as running:
        yield running


@pytest.fixture
def ala(local):
    return local.player("Ala")


@pytest.fixture
def bo(local):
    return local.player("Bo")
