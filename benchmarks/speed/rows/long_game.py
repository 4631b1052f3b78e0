"""Whether a move gets slower as its table's log grows."""

from random import Random

from benchmarks.speed.connection import BenchmarkError
from benchmarks.speed.contestants import tableside
from benchmarks.speed.load import together
from benchmarks.speed.plan import Plan
from benchmarks.speed.report import Line, percentile_ms
from benchmarks.speed.tableside_table import AppTable

EARLY, LATE = 5, 500
PLAYERS = 6
"""Two players finish long before the 500th move, even on the longest track."""
MOVES_TIMED = 7 * PLAYERS


async def measure(plan: Plan) -> list[Line]:
    rng = Random(0)
    early, late = [], []
    async with tableside() as ours:
        for old in await together(_table_before(LATE, ours.port, rng) for _ in range(plan.long_games)):
            young = await _table_before(EARLY, ours.port, rng)
            for _ in range(MOVES_TIMED):
                early.append(await _move(young, rng, think_seconds=0.01))
                late.append(await _move(old, rng, think_seconds=0.01))
            await young.close()
            await old.close()
    return [
        Line(
            f"Move to the other players, p50, from the {LATE}th move against from the {EARLY}th",
            "ms",
            percentile_ms(late, 50),
            against=percentile_ms(early, 50),
            most_ratio=1.2,
            details={"moves": [len(late), len(early)]},
        )
    ]


async def _table_before(move: int, port: int, rng: Random) -> AppTable:
    table = await AppTable.open(port, players=PLAYERS, track={"goal": 60, "victory_squares": [3, 6, 9]})
    for _ in range(move - 1):
        await _move(table, rng)
    return table


async def _move(table: AppTable, rng: Random, think_seconds: float = 0) -> float:
    if table.over:
        raise BenchmarkError("A game ended too soon to be timed. Run this row again.")
    return await table.move(rng, think_seconds)
