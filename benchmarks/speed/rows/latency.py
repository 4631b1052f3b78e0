"""The time from a move to the other player, under light load."""

from benchmarks.speed.contestants import RIVAL_NAMES, boardgame_io, tableside
from benchmarks.speed.plan import Plan
from benchmarks.speed.report import Line, percentile_ms
from benchmarks.speed.rounds import light_load_times, warmed_up

MOST_RATIOS = {RIVAL_NAMES["file"]: 1.0, RIVAL_NAMES["memory"]: None}


async def measure(plan: Plan) -> list[Line]:
    rivals = [boardgame_io("file"), boardgame_io("memory")] if plan.rival else []
    async with warmed_up(plan, [tableside(), *rivals]) as contestants:
        times = await light_load_times(plan, contestants)
    return [
        Line(
            f"Move to the other player, p{percent}, against {rival}",
            "ms",
            percentile_ms(times["Tableside"], percent),
            against=percentile_ms(times[rival], percent) if rival in times else None,
            most_ratio=most_ratio,
            details={"moves": {name: len(seconds) for name, seconds in times.items()}},
        )
        for rival, most_ratio in MOST_RATIOS.items()
        for percent in (50, 99)
    ]
