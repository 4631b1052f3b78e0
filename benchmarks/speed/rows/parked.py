"""Memory and latency while thousands of polls wait on one API process."""

import asyncio
from contextlib import closing

from prometheus_client.parser import text_string_to_metric_families

from benchmarks.speed.connection import BenchmarkError, Connection
from benchmarks.speed.contestants import tableside
from benchmarks.speed.load import together
from benchmarks.speed.plan import Plan
from benchmarks.speed.report import Line, percentile_ms, progress
from benchmarks.speed.rounds import warmed_up
from benchmarks.speed.tableside_table import POLL_SECONDS, Seat, TablesideTable

OPENED_AT_ONCE = 25
SHARE_PARKED = 0.99
"""At any moment a few polls have just run out, and are on their way back."""


async def measure(plan: Plan) -> list[Line]:
    async with warmed_up(plan, [tableside()]) as [ours]:
        alone = await ours.load.lightly(plan.seconds)
        progress(f"  Parking {plan.parked_polls:,} polls")
        seats = await _seat_players(ours.port, plan.parked_polls)
        async with asyncio.TaskGroup() as group:
            polls = [group.create_task(_keep_polling(seat, number)) for number, seat in enumerate(seats)]
            await _until_parked(ours.port, len(seats))
            crowded = await ours.load.lightly(plan.seconds)
            parked = await _until_parked(ours.port, len(seats))
            megabytes = sum(process.memory_info().rss for process in ours.api_processes()) / 1e6
            for poll in polls:
                poll.cancel()
    crowd = f"{plan.parked_polls:,} parked polls"
    return [
        Line(f"Memory of the API with {crowd}", "MB", megabytes, under=300, details={"parked": parked}),
        Line(
            f"Move to the other player, p99, with {crowd} against none",
            "ms",
            percentile_ms(crowded, 99),
            against=percentile_ms(alone, 99),
            most_ratio=2.0,
            details={"moves": [len(crowded), len(alone)]},
        ),
    ]


async def _seat_players(port: int, players: int) -> list[Seat]:
    tables: list[TablesideTable] = []
    while missing := players // 2 - len(tables):
        tables += await together(TablesideTable.open(port) for _ in range(min(missing, OPENED_AT_ONCE)))
    return [seat for table in tables for seat in table.seats]


async def _keep_polling(seat: Seat, number: int) -> None:
    """The first waits differ, so that the polls run out over the whole period and not all together."""
    with closing(seat.connection):
        await asyncio.sleep(number / 2500)
        seconds = 1 + number % POLL_SECONDS
        while True:
            await seat.connection.ask("GET", seat.poll(seconds))
            seconds = POLL_SECONDS


async def _until_parked(port: int, polls: int) -> int:
    """Goes by the server's own count."""
    with closing(await Connection.open(port)) as connection:
        for _ in range(60):
            connection.send("GET", "/metrics")
            metrics = text_string_to_metric_families((await connection.receive_bytes()).decode())
            parked = next(metric for metric in metrics if metric.name == "tableside_parked_polls")
            if (count := int(parked.samples[0].value)) >= SHARE_PARKED * polls:
                return count
            await asyncio.sleep(0.5)
    raise BenchmarkError(f"The server holds only {count} of {polls} polls.")
