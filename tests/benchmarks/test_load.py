import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks.speed.load import Load
from benchmarks.speed.tableside_table import AppTable, TablesideTable


@pytest.mark.parametrize("kind", [TablesideTable, AppTable])
def test_the_load_counts_exactly_the_moves_that_the_server_logged(server, spectator, kind):
    tables = []

    async def open_table():
        tables.append(await kind.open(server.port, track={"goal": 12, "victory_squares": [3]}))
        return tables[-1]

    async def play_into_a_second_game():
        load = Load(open_table)
        times = await load.warm_up(tables=2)
        while len(tables) == 2:
            times += await load.flat_out(seconds=0.1)
        await load.close()
        return times

    # Playwright keeps an event loop running in the main thread once a browser test has run.
    with ThreadPoolExecutor(1) as thread:
        times = thread.submit(asyncio.run, play_into_a_second_game()).result()

    logs = [spectator.events(table.seats[0].view) for table in tables]
    assert len(times) == sum(event.get("by") == "player" for log in logs for event in log)
    assert any(log[-1]["type"] == "game_scored" for log in logs)
    for table, log in zip(tables, logs, strict=True):
        assert [seat.view["version"] for seat in table.seats] == [log[-1]["version"]] * 2
