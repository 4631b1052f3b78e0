"""Server CPU a move."""

from dataclasses import asdict, replace

from benchmarks.speed.contestants import RIVAL_NAMES, boardgame_io, tableside
from benchmarks.speed.plan import Plan
from benchmarks.speed.report import Line, progress
from benchmarks.speed.rounds import Cost, costs, light_load_times, warmed_up
from benchmarks.speed.rows import latency


async def embedded(plan: Plan) -> list[Line]:
    """The latency too, which needs the same three servers."""
    rivals = [boardgame_io("file"), boardgame_io("memory")] if plan.rival else []
    async with warmed_up(plan, [tableside(), *rivals]) as contestants:
        progress(f"  To profile the API: py-spy top --pid {contestants[0].api_processes()[-1].pid}")
        found = await costs(plan, contestants)
        times = await light_load_times(replace(plan, rounds=2 * plan.rounds), contestants)
    return [
        _line("Server CPU a move, embedded", found, RIVAL_NAMES["file"], most_ratio=1.0),
        _line("Server CPU a move, embedded", found, RIVAL_NAMES["memory"]),
        *latency.lines(times),
    ]


async def postgres(plan: Plan) -> list[Line]:
    rivals = [boardgame_io("postgres")] if plan.rival else []
    async with warmed_up(plan, [tableside(postgres=True), *rivals]) as contestants:
        found = await costs(plan, contestants)
    return [_line("Server CPU a move, PostgreSQL included", found, RIVAL_NAMES["postgres"], most_ratio=1.0)]


def _line(measure: str, found: dict[str, Cost], rival: str, most_ratio: float | None = None) -> Line:
    return Line(
        f"{measure}, against {rival}",
        "ms",
        found["Tableside"].median_ms,
        against=found[rival].median_ms if rival in found else None,
        most_ratio=most_ratio,
        details={name: asdict(found[name]) for name in ("Tableside", rival) if name in found},
    )
