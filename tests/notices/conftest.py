import socket

import pytest

from tableside.store import due
from tableside_workers.notices.delivery import deliver
from tableside_workers.sweep import DELIVERY_LEASE
from tests.notices.receiver import Receiver
from tests.support.local import Local


class Posting(Local):
    """Also sends the notices that come due, as the sweep and a worker would."""

    def take_deliveries(self):
        with self.database.write() as session:
            return due.take_deliveries(session, self.now, self.now + DELIVERY_LEASE)

    def deliver(self, work):
        deliver(self.database, self.settings, *work)

    def advance(self, ms=0):
        until = self.now + ms
        while True:
            for work in self.take_deliveries():
                self.deliver(work)
            with self.database.read() as session:
                next_at = min(filter(None, due.earliest(session)), default=None)
            if next_at is None or next_at > until:
                return super().advance(until - self.now)
            super().advance(max(next_at - self.now, 0))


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
