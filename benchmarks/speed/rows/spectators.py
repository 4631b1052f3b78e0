"""Server CPU a move at one table that hundreds watch."""

import asyncio
import sys
import time
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, closing
from random import Random

from benchmarks.speed.connection import Connection
from benchmarks.speed.contestants import BASELINE, tableside
from benchmarks.speed.load import together
from benchmarks.speed.plan import Plan
from benchmarks.speed.report import Line
from benchmarks.speed.tableside_table import POLL_SECONDS, STREAM, TablesideTable

MOST_MOVES = 60
Watch = Callable[[Connection, str, int], Awaitable[None]]
"""Brings a spectator from a version of a table to the next."""


async def measure(plan: Plan) -> list[Line]:
    by_feed = await _cpu_ms_a_move(plan, sys.executable, _by_feed)
    by_poll = await _cpu_ms_a_move(plan, plan.baseline or sys.executable, _by_poll)
    other = f"polls on {BASELINE}" if plan.baseline else "polls"
    measure = f"Server CPU a move with {plan.spectators} spectators' feeds, against their {other}"
    return [Line(measure, "ms", by_feed, against=by_poll, most_ratio=0.2)]


async def _by_feed(spectator: Connection, path: str, version: int) -> None:
    await spectator.next_event()


async def _by_poll(spectator: Connection, path: str, version: int) -> None:
    """The table alone. A feed brings its events as well."""
    spectator.send("GET", f"{path}?after={version}&wait={POLL_SECONDS}")
    await spectator.receive_bytes()


async def _cpu_ms_a_move(plan: Plan, python: str, watch: Watch) -> float:
    async with tableside(python=python) as server:
        table, rng, moves = await TablesideTable.open(server.port), Random(0), 0
        host = table.seats[0]
        with ExitStack() as stack:
            crowd = [
                stack.enter_context(closing(await Connection.open(server.port)))
                for _ in range(plan.spectators)
            ]
            if watch is _by_feed:
                await together(_follow(spectator, host.path) for spectator in crowd)
            before, until = server.cpu_seconds(), time.monotonic() + plan.seconds / 2
            while time.monotonic() < until and moves < MOST_MOVES and not table.over:
                watching = asyncio.gather(*(watch(each, host.path, host.view["version"]) for each in crowd))
                await asyncio.gather(watching, table.move(rng, think_seconds=0.02))
                moves += 1
            cpu_seconds = server.cpu_seconds() - before
        await table.close()
    return 1000 * cpu_seconds / moves


async def _follow(spectator: Connection, path: str) -> None:
    await spectator.follow(f"{path}/feed?{STREAM}")
    for _ in ("table", "presence"):
        await spectator.next_event()
