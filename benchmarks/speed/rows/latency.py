"""The time from a move to the other player, under light load."""

from benchmarks.speed.contestants import RIVAL_NAMES
from benchmarks.speed.report import Line, percentile_ms

RIVAL = RIVAL_NAMES["file"]


def lines(times: dict[str, list[float]]) -> list[Line]:
    return [
        Line(
            f"Move to the other player, p{percent}, against {RIVAL}",
            "ms",
            percentile_ms(times["Tableside"], percent),
            against=percentile_ms(times[RIVAL], percent) if RIVAL in times else None,
            details={"moves": {name: len(seconds) for name, seconds in times.items()}},
        )
        for percent in (50, 99)
    ]
