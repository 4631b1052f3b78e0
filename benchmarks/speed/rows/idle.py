"""What `tableside serve` costs with nobody connected, and that its bots are no later for resting."""

import asyncio
import time
from contextlib import AsyncExitStack

from benchmarks.speed.contestants import BASELINE, Contestant, tableside
from benchmarks.speed.plan import Plan
from benchmarks.speed.report import Line, percentile_ms
from benchmarks.speed.rows.backlog import seconds_for_a_bots_move
from tests.support import Player

SETTLE_SECONDS = 2
BOT_MOVES = 30


async def measure(plan: Plan) -> list[Line]:
    async with AsyncExitStack() as stack:
        servers = [await stack.enter_async_context(tableside())]
        if plan.baseline:
            servers.append(await stack.enter_async_context(tableside(BASELINE, python=plan.baseline)))
        await asyncio.sleep(SETTLE_SECONDS)
        before, began = [server.cpu_seconds() for server in servers], time.monotonic()
        await asyncio.sleep(2 * plan.seconds)
        seconds = time.monotonic() - began
        shares = [100 * (one.cpu_seconds() - at) / seconds for one, at in zip(servers, before, strict=True)]
        memory = [server.megabytes() for server in servers]
        waits = await asyncio.to_thread(_bots_move_ms, servers)
    against_share, against_memory, against_wait = (
        (shares[1], memory[1], waits[1]) if plan.baseline else (None, None, None)
    )
    return [
        Line("CPU with nobody connected", "% of a core", shares[0], against_share, under=1.5),
        Line("Memory with nobody connected, all processes", "MB", memory[0], against_memory, most_ratio=0.5),
        Line("An easy bot's move on an idle server, p50", "ms", waits[0], against_wait, most_ratio=1.0),
    ]


def _bots_move_ms(servers: list[Contestant]) -> list[float]:
    """The servers take turns, so that whatever else the machine does falls on both."""
    players = [Player(server.parts[0].url, "Ala") for server in servers]
    rounds = [[seconds_for_a_bots_move(player) for player in players] for _ in range(BOT_MOVES)]
    return [percentile_ms(seconds, 50) for seconds in zip(*rounds, strict=True)]
