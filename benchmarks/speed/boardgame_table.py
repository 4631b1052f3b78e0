"""A table on boardgame.io, whose players send what its own client would over a Socket.IO WebSocket."""

import asyncio
import time
from contextlib import closing
from random import Random
from typing import Any

import aiohttp
import msgspec

from benchmarks.speed.connection import HOST, BenchmarkError, Connection
from tableside.core import Json

LOBBY = "/games/victory"
PING, PONG, CONNECT, EVENT = "2", "3", "40/victory,", "42/victory,"


class Seat:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse, match: str, joined: Json) -> None:
        self._socket = socket
        self._match = match
        self._player: str = joined["playerID"]
        self._credentials: str = joined["playerCredentials"]
        self._states: asyncio.Queue[Json] = asyncio.Queue()
        self.state: Json = {}

    async def connect(self) -> None:
        await self._socket.receive_str()
        await self._socket.send_str(CONNECT)
        await self._socket.receive_str()
        self._listener = asyncio.create_task(self._listen())
        await self._emit("sync", self._match, self._player, self._credentials, 2)
        self.state = await self._states.get()

    async def _listen(self) -> None:
        async for message in self._socket:
            if message.data == PING:
                await self._socket.send_str(PONG)
                continue
            name, _, news, *_ = msgspec.json.decode(message.data.removeprefix(EVENT))
            if name == "sync":
                self._states.put_nowait(news["state"])
            elif name == "update":
                self._states.put_nowait(news)

    async def _emit(self, *event: Any) -> None:
        await self._socket.send_str(EVENT + msgspec.json.encode(event).decode())

    async def send_move(self, move: Json) -> None:
        who = {"playerID": self._player, "credentials": self._credentials}
        action = {"type": "MAKE_MOVE", "payload": {"type": move["type"], "args": [move], **who}}
        await self._emit("update", action, self.state["_stateID"], self._match, self._player)

    async def receive(self) -> None:
        state = await self._states.get()
        if state["_stateID"] != self.state["_stateID"] + 1:
            raise BenchmarkError(f"boardgame.io refused a move in match {self._match}.")
        self.state = state

    async def close(self) -> None:
        self._listener.cancel()
        await self._socket.close()


class BoardgameTable:
    def __init__(self, seats: list[Seat]) -> None:
        self.seats = seats

    @classmethod
    async def open(cls, port: int, sockets: aiohttp.ClientSession) -> "BoardgameTable":
        with closing(await Connection.open(port)) as lobby:
            match = (await lobby.ask("POST", f"{LOBBY}/create", {"numPlayers": 2}))["matchID"]
            name = {"playerName": "Player"}
            players = [await lobby.ask("POST", f"{LOBBY}/{match}/join", name) for _ in range(2)]
        url = f"ws://{HOST}:{port}/socket.io/?EIO=4&transport=websocket"
        seats = [Seat(await sockets.ws_connect(url), match, joined) for joined in players]
        for seat in seats:
            await seat.connect()
        return cls(seats)

    @property
    def over(self) -> bool:
        return "gameover" in self.seats[0].state["ctx"]

    async def move(self, rng: Random, think_seconds: float = 0) -> float:
        to_act = int(self.seats[0].state["ctx"]["currentPlayer"])
        mover, other = self.seats[to_act], self.seats[1 - to_act]
        await asyncio.sleep(think_seconds)
        move = rng.choice(mover.state["G"]["legalMoves"])
        sent_at = time.perf_counter()
        await mover.send_move(move)
        await other.receive()
        seconds = time.perf_counter() - sent_at
        await mover.receive()
        return seconds

    async def close(self) -> None:
        for seat in self.seats:
            await seat.close()
