"""The API and the workers' duties in this process, under a clock that the test moves.

It is for what takes minutes or days, and for exact milliseconds. Everything else uses the real server.
"""

import io
import secrets
from random import Random

import requests
from requests.adapters import BaseAdapter

from tableside import store
from tableside.api.app import create_app
from tableside.api.runtime import Runtime
from tableside.core import clock
from tableside.settings import Settings
from tableside.store import due, revisions
from tableside.tables.due import duties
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
    def __init__(self, data_dir, monkeypatch, now=START, **settings):
        self.data_dir = data_dir
        self.now = now
        monkeypatch.setattr(clock, "now", lambda: self.now)
        monkeypatch.setattr(clock, "sleep_until", self._skip_to)
        # Seeds, and with them whole games, are the same in every run.
        monkeypatch.setattr(secrets, "token_bytes", Random(now).randbytes)
        given = {"data": data_dir, "host": "127.0.0.1", **settings}
        self.settings = Settings.from_environment(
            {f"TABLESIDE_{k.upper()}": str(v) for k, v in given.items()}
        )
        self.database = store.connect(self.settings.database_url)
        revisions.migrate(self.database)
        self.runtime = Runtime(self.settings, self.database)
        self._app = create_app(self.runtime)

    def _skip_to(self, moment):
        self.now = max(self.now, moment)

    def player(self, name=None, token=None, address="127.0.0.1"):
        http = requests.Session()
        http.trust_env = False
        http.mount(URL, _Adapter(self._app, address))
        return Player(URL, name, token, http)

    def players(self, *names):
        return [self.player(name) for name in names]

    def take_work(self):
        """What the sweep would hand out now, as arguments for `duties.attend`."""
        with self.database.write() as session:
            return [row[:2] for row in due.take_tables(session, self.now, self.now + 4000)]

    def advance(self, ms=0):
        """Lets time pass with a worker running."""
        until = self.now + ms
        while True:
            with self.database.read() as session:
                next_at = due.earliest(session).table
            if next_at is None or next_at > until:
                return self._skip_to(until)
            self._skip_to(next_at)
            for work in self.take_work():
                duties.attend(self.runtime.tables, *work)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.database.close()
