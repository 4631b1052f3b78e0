"""Whether the pages about rivals get slower as finished games pile up.

    python -m benchmarks.rivals

It calls the API in this process, on SQLite, so the times leave out the network.
"""

import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Any

import pytest

from tests.support import expect
from tests.support.local import Local

READS = 300
FEW, MANY = 50, 2000
GAMES = ("horses", "kraby", "victory")


def pair_with(local: Any, games: int) -> tuple[Any, Any]:
    """The same player always wins, which makes the current run as long as it can be."""
    ala, bo = local.players("Ala", "Bo")
    for number in range(games):
        local.now += 1
        table = ala.start(ala.host(GAMES[number % len(GAMES)], guests=[bo]))
        expect(bo.post(f"/tables/{table['id']}/resign"))
    return ala, bo


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        pytest.MonkeyPatch.context() as patch,
        Local(Path(folder), patch) as local,
    ):
        pairs = {games: pair_with(local, games) for games in (FEW, MANY)}
        for path in ("/me/rivals", "/me/rivals/{id}", "/me/figures"):
            times: dict[int, list[float]] = {games: [] for games in pairs}
            for _ in range(READS):
                for games, (ala, bo) in pairs.items():
                    began = time.perf_counter()
                    expect(ala.get(path.format(id=bo.id)))
                    times[games].append(1000 * (time.perf_counter() - began))
            few, many = median(times[FEW]), median(times[MANY])
            print(f"{path}: {few:.2f} ms with {FEW} games, {many:.2f} ms with {MANY}: {many / few:.2f}x")


if __name__ == "__main__":
    main()
