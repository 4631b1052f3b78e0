"""A PostgreSQL and a Redis of the tests' own, on 127.0.0.1, and a deployment that shares them."""

import itertools
import shutil
import signal
import subprocess
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil
import psycopg
import redis
import requests

from tests.support.commands import command
from tests.support.daemon import Daemon, unprivileged
from tests.support.needs import require
from tests.support.processes import Process, Server, wait_until


def _postgres_programs():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    initdb = require(debian[-1] if debian else shutil.which("initdb"), "PostgreSQL is not installed")
    return Path(initdb).resolve().parent


class Postgres(Daemon):
    def __init__(self):
        super().__init__()
        self.programs = _postgres_programs()
        self._numbers = itertools.count(1)

    def url_of(self, database):
        return f"postgresql://tableside@127.0.0.1:{self.port}/{database}"

    def fresh_database(self):
        """The URL of a new, empty database."""
        name = f"store_{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name}")
        return self.url_of(name)

    def execute(self, sql, params=None, url=None):
        with psycopg.connect(url or self.url_of("postgres"), autocommit=True) as connection:
            cursor = connection.execute(sql, params)
            return cursor.fetchall() if cursor.description else None

    def stop(self):
        self._signal(signal.SIGINT)

    def crash(self):
        """Stops without a checkpoint, so that the next start has to replay the write-ahead log."""
        self._signal(signal.SIGQUIT)

    def _prepare(self):
        flags = ["--username=tableside", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"]
        initdb = [self.programs / "initdb", *flags, self.folder / "data"]
        subprocess.run(initdb, cwd=self.folder, check=True, stdout=subprocess.DEVNULL, **unprivileged())

    def _command(self):
        where = ["-h", "127.0.0.1", "-p", self.port, "-k", ""]
        return [self.programs / "postgres", "-D", self.folder / "data", *where, "-c", "max_connections=200"]

    def _answers(self):
        try:
            return self.execute("SELECT 1")
        except psycopg.OperationalError:
            return False


class Redis(Daemon):
    """It saves nothing, so a restart also empties it."""

    def __init__(self):
        super().__init__()
        self.program = require(shutil.which("redis-server"), "Redis is not installed")
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def client(self):
        return redis.Redis.from_url(self.url, retry=None)

    def empty(self):
        with self.client() as client:
            client.flushall()

    def stop(self):
        self._signal(signal.SIGTERM)

    def crash(self):
        self._signal(signal.SIGKILL)

    def _command(self):
        return [self.program, "--bind", "127.0.0.1", "--port", self.port, "--save", ""]

    def _answers(self):
        with suppress(redis.ConnectionError), self.client() as client:
            return client.ping()
        return False


class Deployment:
    """`tableside api` and `tableside worker` processes on one store.

    Given a database and a broker, each has a data folder of its own, as on separate machines. Without
    them they share one, for SQLite and the embedded broker.
    """

    def __init__(self, folder, database_url=None, broker_url=None, *, apis=2, workers=2, env=None):
        self.folder = Path(folder)
        self.database_url = database_url
        shared = {"TABLESIDE_DATABASE_URL": database_url, "TABLESIDE_BROKER_URL": broker_url}
        self.env = {name: url for name, url in shared.items() if url} | (env or {})
        self.apis = [Server(self._data(f"api-{n}"), self.env, part="api") for n in range(apis)]
        self.workers = [
            Process(
                ["worker", "--data", self._data(f"worker-{n}")], self.folder / f"worker-{n}.log", self.env
            )
            for n in range(workers)
        ]
        self._running = ExitStack()

    def _data(self, part):
        return self.folder / (part if self.database_url else "data")

    def command(self, *args):
        """Runs `tableside ARGS` on this deployment's store."""
        return command(*args, "--data", self._data("command"), env=self.env)

    def is_ready(self):
        return all(requests.get(f"{api.url}/readyz", timeout=30).ok for api in self.apis)

    def __enter__(self):
        migrated = self.command("migrate")
        assert migrated.returncode == 0, migrated.stderr
        with ExitStack() as running:
            for part in (*self.workers, *self.apis):
                running.enter_context(part)
            if self.workers:
                wait_until(self.is_ready, "the deployment to be ready")
            self._running = running.pop_all()
        return self

    def __exit__(self, *_):
        for part in (*self.apis, *self.workers):
            part.process.terminate()
        self._running.close()


def family(part):
    """A running part's process and all its descendants."""
    parent = psutil.Process(part.process.pid)
    return [parent, *parent.children(recursive=True)]


def thinkers(part):
    """The processes in which a worker's bots think."""
    with suppress(psutil.NoSuchProcess):
        for child in psutil.Process(part.process.pid).children():
            if child.name() == "thinking":
                return child.children()
    return []
