"""A table on Tableside, with all its players."""

import asyncio
import secrets
import time
from random import Random
from typing import Any, Self

import msgspec

from benchmarks.speed.connection import BenchmarkError, Connection
from tableside.core import Json

API = "/api/v1"
POLL_SECONDS = 25
STREAM = "wait=300&ping=3"
"""What the app asks for at a live table."""


class Seat:
    """One player's connection, and the table as that player last saw it."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.view: Json = {}

    @classmethod
    async def sign_up(cls, port: int) -> Self:
        connection = await Connection.open(port)
        player = await connection.ask("POST", f"{API}/players", {"name": "Player"})
        connection.headers["Authorization"] = f"Bearer {player['token']}"
        return cls(connection)

    @property
    def path(self) -> str:
        return f"{API}/tables/{self.view['id']}"

    def poll(self, seconds: int = POLL_SECONDS) -> str:
        return f"{self.path}?after={self.view['version']}&wait={seconds}"

    async def ask(self, method: str, path: str, body: Any = None) -> None:
        self.connection.send(method, path, body)
        await self.receive()

    async def open_feed(self, port: int) -> Connection:
        """As the app opens a table: the time, one plain request, and then a stream from its cursor."""
        await self.connection.ask("GET", f"{API}/time")
        cursor = (await self.connection.ask("GET", f"{self.path}/feed?after=0&wait=0"))["cursor"]
        feed = await Connection.open(port)
        feed.headers = self.connection.headers
        await feed.follow(f"{self.path}/feed?after=0&cursor={cursor}&{STREAM}")
        return feed

    def send_move(self, move: Json) -> None:
        body = {"move": move, "version": self.view["version"]}
        self.connection.send("POST", f"{self.path}/moves", body, {"Idempotency-Key": secrets.token_hex(16)})

    async def receive(self) -> None:
        """Takes an answer that must bring a newer table."""
        view = await self.connection.receive()
        if view is None or view["version"] <= self.view.get("version", 0):
            raise BenchmarkError(f"A player waited in vain for news of table {self.view['id']}.")
        self.view = view


class TablesideTable:
    """The mover learns the new state from the move's answer, and the others from their polls."""

    def __init__(self, seats: list[Seat]) -> None:
        self.seats = seats

    @classmethod
    async def open(cls, port: int, game: str = "victory", players: int = 2, **options: Any) -> Self:
        seats = [await Seat.sign_up(port) for _ in range(players)]
        host, *guests = seats
        await host.ask("POST", f"{API}/tables", {"game": game, "options": options})
        for guest in guests:
            await guest.ask("POST", f"{host.path}/seats", {})
        await host.ask("POST", f"{host.path}/start", {"first_seat": 0})
        for guest in guests:
            await guest.ask("GET", guest.poll())
        return cls(seats)

    @property
    def over(self) -> bool:
        return bool(self.seats[0].view["status"] != "playing")

    @property
    def mover(self) -> Seat:
        seat: int = self.seats[0].view["to_act"][0]
        return self.seats[seat]

    async def move(self, rng: Random, think_seconds: float = 0) -> float:
        mover = self.mover
        others = [seat for seat in self.seats if seat is not mover]
        for other in others:
            other.connection.send("GET", other.poll())
        await asyncio.sleep(think_seconds)
        move = rng.choice(mover.view["legal_moves"])
        sent_at = time.perf_counter()
        mover.send_move(move)
        for other in others:
            await other.receive()
        seconds = time.perf_counter() - sent_at
        await mover.receive()
        return seconds

    async def close(self) -> None:
        for seat in self.seats:
            if seat.view["status"] == "scoring":
                await seat.ask("GET", seat.poll())
            seat.connection.close()


class AppTable(TablesideTable):
    """Asks what the app asks: one POST a move, and each phone draws from its one open feed."""

    feeds: dict[Seat, Connection]

    @classmethod
    async def open(cls, port: int, game: str = "victory", players: int = 2, **options: Any) -> Self:
        table = await super().open(port, game, players, **options)
        table.feeds = {seat: await seat.open_feed(port) for seat in table.seats}
        return table

    async def move(self, rng: Random, think_seconds: float = 0) -> float:
        mover = self.mover
        version = mover.view["version"]
        await asyncio.sleep(think_seconds)
        move = rng.choice(mover.view["legal_moves"])
        sent_at = time.perf_counter()
        mover.send_move(move)
        for other in self.seats:
            if other is not mover:
                await self._hear(other, version + 1)
        seconds = time.perf_counter() - sent_at
        await self._hear(mover, version + 1)
        await mover.connection.receive_bytes()
        return seconds

    async def close(self) -> None:
        for seat, feed in self.feeds.items():
            while seat.view["status"] == "scoring":
                await self._hear(seat, seat.view["version"] + 1)
            feed.close()
            seat.connection.close()

    async def _hear(self, seat: Seat, version: int) -> None:
        while seat.view["version"] < version:
            item = msgspec.json.decode(await self.feeds[seat].next_event())
            seat.view = item.get("table", seat.view)
