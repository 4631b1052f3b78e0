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
BOT_MOVES = 20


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
        waits = [await asyncio.to_thread(_bots_move_ms, server) for server in servers]
    against_share, against_wait = (shares[1], waits[1]) if plan.baseline else (None, None)
    return [
        Line("CPU with nobody connected", "% of a core", shares[0], against_share, under=1.5),
        Line("An easy bot's move on an idle server, p50", "ms", waits[0], against_wait, most_ratio=1.0),
    ]


def _bots_move_ms(server: Contestant) -> float:
    player = Player(server.parts[0].url, "Ala")
    return percentile_ms([seconds_for_a_bots_move(player) for _ in range(BOT_MOVES)], 50)
