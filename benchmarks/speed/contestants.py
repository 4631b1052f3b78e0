"""The servers under test. Each is started afresh on 127.0.0.1, and leaves nothing behind."""

import asyncio
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Literal

import aiohttp
import psutil

from benchmarks.speed.boardgame_table import BoardgameTable
from benchmarks.speed.connection import HOST, BenchmarkError
from benchmarks.speed.load import Load
from benchmarks.speed.tableside_table import AppTable
from tests.support import Process, Server, free_port, wait_until
from tests.support.backends import Postgres, Redis, family

RIVAL_FOLDER = Path(__file__).parents[1] / "boardgame_io"
BASELINE = "the baseline"
RIVAL_NAMES = {
    "memory": "boardgame.io in memory",
    "file": "boardgame.io's file store",
    "postgres": "boardgame.io on PostgreSQL",
}


@dataclass(frozen=True, slots=True)
class Contestant:
    name: str
    port: int
    load: Load
    parts: Sequence[Any]
    """The server, then its database and broker if it has them."""

    def processes(self) -> list[psutil.Process]:
        return [process for part in self.parts for process in family(part)]

    def cpu_seconds(self) -> float:
        """A child that has ended, such as an idle PostgreSQL back end, counts under its parent."""
        total = 0.0
        for process in self.processes():
            with suppress(psutil.NoSuchProcess):
                times = process.cpu_times()
                total += times.user + times.system + times.children_user + times.children_system
        return total

    def api_processes(self) -> list[psutil.Process]:
        """Tableside's gunicorn: the master, then the worker."""
        return [process for process in family(self.parts[0]) if "api" in (process.name(), *process.cmdline())]

    def megabytes(self) -> float:
        """By PSS, in which processes that share a page each count their part of it."""
        return sum(process.memory_full_info().pss for process in self.processes()) / 1e6


@contextmanager
def scratch() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="tableside-bench-") as folder:
        yield Path(folder)


@asynccontextmanager
async def tableside(
    name: str = "Tableside",
    *,
    postgres: bool = False,
    data: Path | None = None,
    python: str = sys.executable,
    env: Mapping[str, str] = {},
) -> AsyncIterator[Contestant]:
    async with AsyncExitStack() as stack:
        data = data or stack.enter_context(scratch()) / "data"
        # Celery leaves a temporary folder behind, which goes with the data this way.
        backends, settings = [], {"TMPDIR": str(data.parent), **env}
        if postgres:
            database, broker = backends = [stack.enter_context(Postgres()), stack.enter_context(Redis())]
            settings["TABLESIDE_DATABASE_URL"] = database.fresh_database()
            settings["TABLESIDE_BROKER_URL"] = broker.url
        server = stack.enter_context(Server(data, env=settings, command=[python, "-m", "tableside"]))
        load = Load(partial(AppTable.open, server.port))
        stack.push_async_callback(load.close)
        yield Contestant(name, server.port, load, [server, *backends])


@asynccontextmanager
async def boardgame_io(store: Literal["memory", "file", "postgres"]) -> AsyncIterator[Contestant]:
    async with AsyncExitStack() as stack:
        folder, port = stack.enter_context(scratch()), free_port()
        backends = [stack.enter_context(Postgres())] if store == "postgres" else []
        place = backends[0].fresh_database() if backends else folder / "data"
        node = ["node", RIVAL_FOLDER / "server.js"]
        server = Process([port, store, place], folder / "log", {"NODE_ENV": "production"}, command=node)
        stack.enter_context(server)
        await asyncio.to_thread(wait_until, partial(_is_listening, server, port), "boardgame.io to listen")
        sockets = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
        await stack.enter_async_context(sockets)
        load = Load(partial(BoardgameTable.open, port, sockets))
        stack.push_async_callback(load.close)
        yield Contestant(RIVAL_NAMES[store], port, load, [server, *backends])


def install_boardgame_io() -> None:
    installed = RIVAL_FOLDER / "node_modules" / ".package-lock.json"
    if (
        installed.exists()
        and installed.stat().st_mtime >= (RIVAL_FOLDER / "package-lock.json").stat().st_mtime
    ):
        return
    if not shutil.which("npm"):
        raise BenchmarkError("boardgame.io needs Node.js and npm. Install them, or pass --no-rival.")
    install = ["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
    subprocess.run(install, cwd=RIVAL_FOLDER, stdout=subprocess.DEVNULL, check=True)


def _is_listening(server: Any, port: int) -> bool:
    if server.process.poll() is not None:
        raise BenchmarkError(f"boardgame.io exited:\n{server.log}")
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0
