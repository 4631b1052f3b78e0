"""The time from a move to the other player, under light load."""

from benchmarks.speed.contestants import RIVAL_NAMES
from benchmarks.speed.report import Line, percentile_ms

MOST_RATIOS = {RIVAL_NAMES["file"]: 1.0, RIVAL_NAMES["memory"]: None}


def lines(times: dict[str, list[float]]) -> list[Line]:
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
