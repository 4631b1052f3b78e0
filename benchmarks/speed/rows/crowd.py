"""Memory and latency while thousands of feeds are open on one API process."""

import asyncio
from contextlib import ExitStack, closing

from prometheus_client.parser import text_string_to_metric_families

from benchmarks.speed.connection import BenchmarkError, Connection
from benchmarks.speed.contestants import tableside
from benchmarks.speed.load import together
from benchmarks.speed.plan import Plan
from benchmarks.speed.report import Line, percentile_ms, progress
from benchmarks.speed.rounds import warmed_up
from benchmarks.speed.tableside_table import STREAM, Seat, TablesideTable

OPENED_AT_ONCE = 25
SETTLE_SECONDS = 3


async def measure(plan: Plan) -> list[Line]:
    async with warmed_up(plan, [tableside()]) as [ours]:
        alone = await ours.load.lightly(2 * plan.seconds)
        progress(f"  Opening {plan.open_feeds:,} feeds")
        with ExitStack() as stack:
            for _ in range(plan.open_feeds // (2 * OPENED_AT_ONCE)):
                for seats in await together(_table_with_feeds(ours.port) for _ in range(OPENED_AT_ONCE)):
                    for seat in seats:
                        stack.enter_context(closing(seat.connection))
            await asyncio.sleep(SETTLE_SECONDS)
            before = ours.cpu_seconds()
            crowded = await ours.load.lightly(2 * plan.seconds)
            busy_cores = (ours.cpu_seconds() - before) / (2 * plan.seconds)
            if (feeds := await _open_feeds(ours.port)) < plan.open_feeds:
                raise BenchmarkError(f"The server holds only {feeds} of {plan.open_feeds} feeds.")
            memory = [process.memory_full_info() for process in ours.api_processes()]
    megabytes = sum(each.rss for each in memory) / 1e6
    crowd = f"{plan.open_feeds:,} open feeds"
    return [
        Line(f"Memory of the API with {crowd}", "MB", megabytes, under=400, details={"feeds": feeds}),
        Line("The same, counting shared memory once", "MB", sum(each.pss for each in memory) / 1e6),
        Line(
            f"Move to the other player, p99, with {crowd} against light load alone",
            "ms",
            percentile_ms(crowded, 99),
            against=percentile_ms(alone, 99),
            most_ratio=2.0,
            details={"moves": [len(crowded), len(alone)], "busy_cores": busy_cores},
        ),
    ]


async def _table_with_feeds(port: int) -> list[Seat]:
    """Nobody moves there. Its pings are received, and pile up unread in this process."""
    seats = (await TablesideTable.open(port)).seats
    for seat in seats:
        await seat.connection.follow(f"{seat.path}/feed?{STREAM}")
        await seat.connection.next_event()
    return seats


async def _open_feeds(port: int) -> int:
    """Goes by the server's own count."""
    with closing(await Connection.open(port)) as connection:
        connection.send("GET", "/metrics")
        metrics = text_string_to_metric_families((await connection.receive_bytes()).decode())
    return int(next(metric for metric in metrics if metric.name == "tableside_parked_polls").samples[0].value)
