"""How late the timer that settles a round of Horses is, while hard bots keep the CPU busy."""

import asyncio
import time
from contextlib import closing
from random import Random

from benchmarks.speed.connection import BenchmarkError
from benchmarks.speed.contestants import tableside
from benchmarks.speed.load import together
from benchmarks.speed.plan import Plan
from benchmarks.speed.report import Line, percentile_ms
from benchmarks.speed.tableside_table import API, Seat, TablesideTable
from tableside.games.horses.tiles import target
from tableside.games.horses.timing import FORGIVEN_LAG_MS
from tests.support.games import seconds_of

THINKING_BOTS = 2
ROUND_SECONDS = 1.5
"""About as long as a round takes, from roll to roll."""


async def measure(plan: Plan) -> list[Line]:
    seconds = 2 * plan.seconds
    async with tableside() as ours, asyncio.TaskGroup() as group:
        until = time.monotonic() + seconds
        bots = [group.create_task(_keep_a_bot_thinking(ours.port, until)) for _ in range(THINKING_BOTS)]
        before = ours.cpu_seconds()
        by_table = await together(_race(ours.port, Random(seed), until) for seed in range(plan.tables))
        busy_cores = (ours.cpu_seconds() - before) / seconds
    late = [seconds for rounds in by_table for seconds in rounds]
    details = {
        "rounds": len(late),
        "p50_ms": percentile_ms(late, 50),
        "bot_moves": sum(bot.result() for bot in bots),
        "busy_cores": busy_cores,
    }
    measure = "A Horses round settling while two hard bots think, lateness at p99"
    return [Line(measure, "ms", percentile_ms(late, 99), under=50, details=details)]


async def _keep_a_bot_thinking(port: int, until: float) -> int:
    """Two hard bots play Kraby with no delay, so one of them is always thinking. Returns their moves."""
    moves = 0
    while time.monotonic() < until:
        host = await Seat.sign_up(port)
        with closing(host.connection):
            new_table = {"game": "kraby", "sit": False, "options": {"bot_delay_ms": 0}}
            await host.ask("POST", f"{API}/tables", new_table)
            for _ in range(2):
                await host.ask("POST", f"{host.path}/seats", {"bot": "hard"})
            await host.ask("POST", f"{host.path}/start", {})
            while host.view["status"] == "playing" and time.monotonic() < until:
                await host.ask("GET", host.poll())
                moves += 1
    return moves


async def _race(port: int, rng: Random, until: float) -> list[float]:
    late = []
    await asyncio.sleep(rng.uniform(0, ROUND_SECONDS))
    while time.monotonic() < until:
        table = await TablesideTable.open(port, "horses")
        while not table.over and time.monotonic() < until:
            late.append(await _play_round(table.seats[0], rng))
        await table.close()
    return late


async def _play_round(seat: Seat, rng: Random) -> float:
    """The other seat never grabs, so only the timer can settle the round."""
    seat.send_move({"type": "roll"})
    await seat.receive()
    state = seat.view["state"]
    reveal_at: float = seconds_of(state["reveal_at"])
    await asyncio.sleep(reveal_at + rng.uniform(0.1, 0.5) - time.time())
    seat.send_move({"type": "grab", "round": state["round"], "tile": target(state["dice"], state["middle"])})
    await seat.receive()
    await seat.ask("GET", seat.poll())
    seen_at = time.time()
    settled = seat.view["state"]["last_round"]
    if settled is None or settled["round"] != state["round"]:
        raise BenchmarkError(f"Round {state['round']} of Horses did not settle.")
    counted_ms: int = settled["grabs"][0]["ms"]
    return seen_at - (reveal_at + (counted_ms + FORGIVEN_LAG_MS) / 1000)
