"""What a room of 64, each with a feed open, costs the server and everybody else."""

import asyncio
import sys
import time
from contextlib import AsyncExitStack, closing
from dataclasses import dataclass
from random import Random
from statistics import median

from benchmarks.speed.connection import Connection
from benchmarks.speed.contestants import BASELINE, Contestant, tableside
from benchmarks.speed.plan import Plan
from benchmarks.speed.report import Line
from benchmarks.speed.tableside_table import API, STREAM, AppTable, Seat
from tableside.core import Json

MEMBERS = 64
OTHER_ROOMS = 49
REPEATS = 3
SETTLING_SECONDS = 0.5


@dataclass(frozen=True, slots=True)
class Figures:
    votes_cpu_ms: float
    round_ending_ms: float
    many_rooms_ms: float


async def measure(plan: Plan) -> list[Line]:
    ours = await _figures(sys.executable)
    theirs = await _figures(plan.baseline) if plan.baseline else None
    return [
        Line(
            f"Server CPU for {MEMBERS} votes in a room of as many open feeds, against {BASELINE}",
            "ms",
            ours.votes_cpu_ms,
            against=theirs.votes_cpu_ms if theirs else None,
            most_ratio=0.2,
        ),
        Line(
            f"A stranger's slowest move while a round ends in that room, against {BASELINE}",
            "ms",
            ours.round_ending_ms,
            against=theirs.round_ending_ms if theirs else None,
            under=50,
        ),
        Line(
            f"The same while one of a player's 50 rooms changes under {MEMBERS} feeds, against {BASELINE}",
            "ms",
            ours.many_rooms_ms,
            against=theirs.many_rooms_ms if theirs else None,
            under=50,
        ),
    ]


class Club:
    def __init__(self, server: Contestant, stack: AsyncExitStack) -> None:
        self.server = server
        self.stack = stack
        self.members: dict[str, Connection] = {}
        self.path = ""

    @property
    def host(self) -> Connection:
        return next(iter(self.members.values()))

    async def gather(self) -> None:
        for _ in range(MEMBERS):
            member = self.stack.enter_context(closing((await Seat.sign_up(self.server.port)).connection))
            self.members[(await member.ask("GET", f"{API}/me"))["id"]] = member
        self.path = await self.new_room()

    async def new_room(self) -> str:
        path = f"{API}/rooms/{(await self.host.ask('POST', f'{API}/rooms', {}))['id']}"
        for member in self.members.values():
            member.send("POST", f"{path}/members", {})
            await member.receive_bytes()
        return path

    async def follow(self, reader: Connection, path: str) -> None:
        feed = self.stack.enter_context(closing(await Connection.open(self.server.port)))
        feed.headers = reader.headers
        await feed.follow(f"{path}?{STREAM}")
        self.stack.callback(asyncio.create_task(_drain(feed)).cancel)

    async def votes_cpu_ms(self) -> float:
        """One after another, each as soon as the last is answered."""
        await self.host.ask("PATCH", self.path, {"voting": True})
        await asyncio.sleep(SETTLING_SECONDS)
        before = self.server.cpu_seconds()
        for member_id, member in self.members.items():
            member.send("PATCH", f"{self.path}/members/{member_id}", {"vote": "kraby"})
            await member.receive_bytes()
        await asyncio.sleep(SETTLING_SECONDS)
        spent = self.server.cpu_seconds() - before
        await self.host.ask("PATCH", self.path, {"voting": False})
        return 1000 * spent

    async def round_ending_ms(self) -> float:
        """The last table of a tournament's round is conceded, and the next round is dealt."""
        room = await self.host.ask("POST", f"{self.path}/start", {})
        *others, (last, last_table) = [
            (self.members[member], table["id"])
            for table in room["series"]["round"]["tables"]
            for member in table["players"][1:]
        ]
        for member, table_id in others:
            await member.ask("POST", f"{API}/tables/{table_id}/resign", {})
        return await self.slowest_move_ms(last, "POST", f"{API}/tables/{last_table}/resign", {})

    async def slowest_move_ms(self, sender: Connection, method: str, path: str, body: Json) -> float:
        """At another table, which plays on for a second from when the request is sent."""
        table, rng = await AppTable.open(self.server.port, track={"goal": 60}), Random(0)
        await asyncio.sleep(SETTLING_SECONDS)
        sender.send(method, path, body)
        until, slowest = time.monotonic() + 2 * SETTLING_SECONDS, 0.0
        while time.monotonic() < until and not table.over:
            slowest = max(slowest, await table.move(rng, think_seconds=0.005))
        await sender.receive_bytes()
        await table.close()
        return 1000 * slowest


async def _figures(python: str) -> Figures:
    async with tableside(python=python) as server, AsyncExitStack() as stack:
        club = Club(server, stack)
        await club.gather()
        for member in club.members.values():
            await club.follow(member, f"{club.path}/feed")
        votes = [await club.votes_cpu_ms() for _ in range(REPEATS)]
        await club.host.ask("POST", f"{club.path}/series", {"games": ["kraby"] * (REPEATS + 1)})
        endings = [await club.round_ending_ms() for _ in range(REPEATS)]
        others = [await club.new_room() for _ in range(OTHER_ROOMS)]
        for _ in range(MEMBERS):
            await club.follow(club.host, f"{API}/me/feed")
        await club.host.ask("GET", f"{API}/me")
        changes = [
            await club.slowest_move_ms(club.host, "PATCH", others[0], {"name": str(n)})
            for n in range(REPEATS)
        ]
        return Figures(median(votes), median(endings), median(changes))


async def _drain(feed: Connection) -> None:
    while True:
        await feed.next_event()
