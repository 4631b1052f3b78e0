"""How long bots stand still when every connection to Redis dies without a word."""

import asyncio
import sys

from benchmarks.speed.contestants import scratch
from benchmarks.speed.plan import Plan
from benchmarks.speed.report import Line
from benchmarks.speed.rows.backlog import seconds_for_a_bots_move
from tests.support import Player, Server
from tests.support.backends import Redis
from tests.support.relay import Relay


async def measure(plan: Plan) -> list[Line]:
    """The servers run at once, as they spend the time waiting."""
    ours = asyncio.to_thread(_slowest, sys.executable, plan.rounds)
    theirs = [asyncio.to_thread(_slowest, plan.baseline, 1)] if plan.baseline else []
    seconds, *against = await asyncio.gather(ours, *theirs)
    measure = f"Bots again after Redis connections are silently dropped, slowest of {plan.rounds}"
    return [Line(measure, "s", seconds, against[0] if against else None, under=10)]


def _slowest(python: str, tries: int) -> float:
    with scratch() as folder, Redis() as redis, Relay(redis.port) as relay:
        settings = {"TABLESIDE_BROKER_URL": f"redis://127.0.0.1:{relay.port}", "TMPDIR": folder}
        with Server(folder / "data", settings, command=[python, "-m", "tableside"]) as server:
            player, seconds = Player(server.url, "Ala"), []
            for _ in range(tries):
                seconds_for_a_bots_move(player)
                relay.forget_connections()
                seconds.append(seconds_for_a_bots_move(player))
    return max(seconds)
