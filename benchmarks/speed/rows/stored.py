"""Whether a move gets slower as the store grows."""

from dataclasses import asdict, replace
from pathlib import Path
from random import Random

from benchmarks.speed.contestants import scratch, tableside
from benchmarks.speed.filling import STORE_FILE, fill
from benchmarks.speed.load import together
from benchmarks.speed.plan import Plan
from benchmarks.speed.report import Line, percentile_ms, progress
from benchmarks.speed.rounds import costs, light_load_times, warmed_up
from benchmarks.speed.tableside_table import TablesideTable

ORIGINAL_GAMES = 10


async def measure(plan: Plan) -> list[Line]:
    # Filling the stores takes much of this row's time.
    plan = replace(plan, round_seconds=0.75 * plan.round_seconds)
    sizes = {f"{tables:,} tables": tables for tables in (plan.stored_tables, plan.stored_tables // 10)}
    with scratch() as folder:
        await _play_originals(folder / "originals")
        for name, tables in sizes.items():
            progress(f"  Storing {name}")
            fill(folder / "originals", folder / str(tables), tables)
        megabytes = {name: (folder / str(n) / STORE_FILE).stat().st_size / 1e6 for name, n in sizes.items()}
        entrants = [tableside(name, data=folder / str(tables)) for name, tables in sizes.items()]
        async with warmed_up(plan, entrants) as contestants:
            cost = await costs(plan, contestants)
            times = await light_load_times(plan, contestants)
    large, small = sizes
    compared = f"with {large} stored against {small}"
    return [
        Line(
            f"Server CPU a move, {compared}",
            "ms",
            cost[large].median_ms,
            against=cost[small].median_ms,
            most_ratio=1.2,
            details={name: {**asdict(cost[name]), "store_mb": megabytes[name]} for name in sizes},
        ),
        Line(
            f"Move to the other player, p50, {compared}",
            "ms",
            percentile_ms(times[large], 50),
            against=percentile_ms(times[small], 50),
            most_ratio=1.2,
            details={"moves": {name: len(times[name]) for name in sizes}},
        ),
    ]


async def _play_originals(data: Path) -> None:
    async def play(port: int, rng: Random) -> None:
        table = await TablesideTable.open(port)
        while not table.over:
            await table.move(rng)
        await table.close()

    async with tableside(data=data) as ours:
        await together(play(ours.port, Random(seed)) for seed in range(ORIGINAL_GAMES))
