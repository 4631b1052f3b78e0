"""How long the heaviest requests keep all others waiting, and what scrubbing a replay costs."""

import asyncio
import time
from contextlib import closing
from random import Random
from statistics import median

from benchmarks.speed.connection import Connection
from benchmarks.speed.contestants import tableside
from benchmarks.speed.plan import Plan
from benchmarks.speed.report import Line
from benchmarks.speed.tableside_table import API, Seat, TablesideTable

OPEN_TABLES = 200
REPEATS = 5
SCRUBBED = 300


async def measure(plan: Plan) -> list[Line]:
    async with tableside() as ours:
        reader = await _long_game(ours.port)
        path, events = reader.path, reader.view["version"]
        for _ in range(OPEN_TABLES):
            await reader.connection.ask("POST", f"{API}/tables", {"game": "kraby"})
        heavy = {
            "the first ?at": [f"{path}?at={events - 1}"],
            "a page of events": [f"{path}/events"] * REPEATS,
            "a table's feed from its start": [f"{path}/feed"] * REPEATS,
            "a record": [f"{path}/record"] * REPEATS,
            "my tables": [f"{API}/me/tables"] * REPEATS,
            "my feed": [f"{API}/me/feed"] * REPEATS,
            **{
                page: [page]
                for page in ("/", "/sw.js", "/docs", "/openapi.json", "/openapi.yaml", "/metrics")
            },
        }
        with closing(reader.connection), closing(await Connection.open(ours.port)) as probe:
            stalls = {
                name: median([await _stall_ms(probe, reader.connection, each) for each in paths])
                for name, paths in heavy.items()
            }
            versions = Random(0).sample(range(1, events), SCRUBBED)
            past = [await _ms(reader.connection, f"{path}?at={version}") for version in versions]
            plain = [await _ms(reader.connection, path) for _ in versions]
    worst = max(stalls, key=stalls.__getitem__)
    return [
        Line(
            f"The longest that a request holds up others ({worst})",
            "ms",
            stalls[worst],
            under=20,
            details=stalls,
        ),
        Line(
            f"`?at` while scrubbing a game of {events:,} events, against a plain read",
            "ms",
            sum(past) / SCRUBBED,
            against=sum(plain) / SCRUBBED,
            most_ratio=3.0,
        ),
    ]


async def _long_game(port: int) -> Seat:
    rng = Random(0)
    table = await TablesideTable.open(port, players=6, track={"goal": 60, "victory_squares": [3, 6, 9]})
    while not table.over:
        await table.move(rng)
    reader = await Seat.sign_up(port)
    await table.close()
    await reader.ask("GET", table.seats[0].path)
    return reader


async def _ms(connection: Connection, path: str) -> float:
    began = time.perf_counter()
    connection.send("GET", path)
    await connection.receive_bytes()
    return 1000 * (time.perf_counter() - began)


async def _stall_ms(probe: Connection, reader: Connection, path: str) -> float:
    """The slowest answer to the lightest request, asked again and again while the heavy one is served."""
    heavy, slowest = asyncio.create_task(_ms(reader, path)), 0.0
    while not heavy.done():
        slowest = max(slowest, await _ms(probe, "/healthz"))
    await heavy
    return slowest
