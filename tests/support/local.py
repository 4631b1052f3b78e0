"""The API and the workers' jobs in this process, under a clock that the test moves.

It is for what takes minutes or days, and for exact milliseconds. Everything else uses the real server.
"""

import io
import secrets
from dataclasses import replace
from random import Random

import requests
from requests.adapters import BaseAdapter

from tableside import app
from tableside.core import clock
from tableside.jobs.kind import JOBS, THINKING, TIMERS, Job
from tableside.jobs.scheduler import Scheduler
from tableside.operating import upkeep
from tableside.settings import Settings
from tableside.store import uptime
from tableside.web.app import create_app
from tableside.web.runtime import Runtime
from tests.support.player import Player

START = 1_800_000_000_000
URL = "http://127.0.0.1:8420"


class _Adapter(BaseAdapter):
    def __init__(self, app, address):
        super().__init__()
        self._client = app.test_client()
        self._address = address

    def send(self, request, **_):
        answer = self._client.open(
            request.path_url,
            method=request.method,
            headers=dict(request.headers),
            data=request.body,
            environ_base={"REMOTE_ADDR": self._address},
        )
        response = requests.Response()
        response.status_code, response.raw = answer.status_code, io.BytesIO(answer.data)
        response.headers.update(answer.headers)
        return response

    def close(self):
        pass


class Local:
    queues = (TIMERS, THINKING)
    """Notices stay in the outbox, unless a subclass has somewhere to send them."""

    def __init__(self, data_dir, monkeypatch, now=START, **settings):
        self.data_dir = data_dir
        self.now = now
        monkeypatch.setattr(clock, "now", lambda: self.now)
        monkeypatch.setattr(clock, "sleep_until", self._skip_to)
        monkeypatch.setattr(clock, "not_before", self._skip_to)
        # Seeds, and with them whole games, are the same in every run.
        monkeypatch.setattr(secrets, "token_bytes", Random(now).randbytes)
        given = {"data": data_dir, "host": "127.0.0.1", **settings}
        self.settings = Settings.from_environment(
            {f"TABLESIDE_{k.upper()}": str(v) for k, v in given.items()}
        )
        self.database = app.connect(self.settings.database_url)
        upkeep.upgrade(self.database)
        self.runtime = Runtime(self.settings, self.database)
        self._app = create_app(self.runtime)
        self._kinds = [
            replace(kind, early=0) for kind in self.database.features[JOBS] if kind.queue in self.queues
        ]
        self._scheduler = Scheduler(self.database, self._kinds)

    def _skip_to(self, moment):
        self.now = max(self.now, moment)

    def player(self, name=None, token=None, address="127.0.0.1"):
        http = requests.Session()
        http.mount(URL, _Adapter(self._app, address))
        return Player(URL, name, token, http)

    def players(self, *names):
        return [self.player(name) for name in names]

    def lease(self, *kinds):
        """The jobs that the sweep would hand out now, of all kinds or of these."""
        names = [kind.name for kind in kinds or self._kinds]
        return self._scheduler.lease([kind for kind in self._kinds if kind.name in names], self.now, 100)

    def take_work(self):
        """Their keys, which for tables are arguments for `duties.attend`."""
        return [job.key for job in self.lease()]

    def run(self, leased, hurried=False):
        """As a worker does, except that a task's error fails the test."""
        leased.kind.task(Job(self.database, self.settings, hurried), *leased.key)

    def advance(self, ms=0):
        """Lets time pass with the server running."""
        until = self.now + ms
        while True:
            with self.database.read() as session:
                upcoming = self._scheduler.upcoming(session, until)
            if not upcoming:
                self._skip_to(until)
                return self._stay_up()
            self._skip_to(min(upcoming.values()))
            self._stay_up()
            for leased in self.lease(*(kind for kind, at in upcoming.items() if at <= self.now)):
                self.run(leased)

    def switch_off(self, ms):
        """Lets time pass with the server stopped, and starts it again."""
        self._stay_up()
        uptime.heartbeat(self.database)
        self.now += ms
        uptime.heartbeat(self.database)

    def _stay_up(self):
        with self.database.read() as session:
            stretch = uptime.latest(session)
        if stretch:
            with self.database.write() as session:
                uptime.extend(session, stretch, self.now)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.database.close()
