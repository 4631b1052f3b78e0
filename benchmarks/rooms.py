"""How long seating 64 takes, and whether a room gets slower to read as its games pile up.

    python -m benchmarks.rooms

It calls the API in this process, on SQLite, so the times leave out the network.
"""

import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

import pytest

from tableside.rooms import audit
from tableside.rooms.rows import series
from tests.rooms.club import Club
from tests.support import expect
from tests.support.local import Local

ROUNDS = 5
READS = 300
FEW, MANY = 100, 10_000


def timed_ms(action: Callable[[], object]) -> float:
    began = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - began)


def slowest_seating_ms(local: Any) -> float:
    """Of the requests that deal a Swiss evening's rounds, each with the earlier ones to avoid."""
    club = Club([local.player(f"Player {number}") for number in range(64)])
    club.open_series(pairing="swiss")
    times = []
    for _ in range(ROUNDS):
        times.append(timed_ms(club.deal))
        for table in club.start():
            club.finish(table)
    return max(times)


def room_with(local: Any, games: int) -> Any:
    """One game is played, and the room's copy of it is repeated as the rounds of one long series."""
    club = Club(local.players("Ala", "Bo", "Cy", "Di"))
    club.play()
    with local.database.write() as session:
        [played], evening = series.all_tables(session, club.id), series.latest(session, club.id)
        assert evening
        for number in range(2, games + 1):
            copy = replace(played, table_id=f"{club.id}-{number}", round=number, counted=number, due_at=None)
            series.save_table(session, copy)
        series.save(session, replace(evening, round=games))
    return club


def reading_ms(local: Any) -> dict[int, float]:
    clubs = {games: room_with(local, games) for games in (FEW, MANY)}
    audit.rebuild(local.database)
    times: dict[int, list[float]] = {games: [] for games in clubs}
    for _ in range(READS):
        for games, club in clubs.items():
            times[games].append(timed_ms(partial(club.host.get, club.path)))
    for games, club in clubs.items():
        assert expect(club.host.get(club.path))["series"]["standings"][0]["played"] == games
    return {games: median(each) for games, each in times.items()}


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        pytest.MonkeyPatch.context() as monkeypatch,
        Local(Path(folder), monkeypatch) as local,
    ):
        reading, seating = reading_ms(local), slowest_seating_ms(local)
    ratio = reading[MANY] / reading[FEW]
    print(f"Seating 64, slowest of {ROUNDS} rounds: {seating:.0f} ms (goal: under 1000)")
    print(
        f"Reading a room, p50: {reading[FEW]:.2f} ms with {FEW} games, {reading[MANY]:.2f} ms with {MANY:,}"
    )
    print(f"Ratio: {ratio:.2f} (goal: at most 1.2)")
    sys.exit(seating >= 1000 or ratio > 1.2)


if __name__ == "__main__":
    main()
