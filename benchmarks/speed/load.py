"""Keeps many tables in play at once, in the same way on either system."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from random import Random
from typing import Any, Protocol, TypeVar

MOVES_A_GAME = 120
"""About the length of a random two-player game of Victory."""
THINK_SECONDS = 0.5

Result = TypeVar("Result")


class Table(Protocol):
    @property
    def over(self) -> bool: ...

    async def move(self, rng: Random, think_seconds: float = 0) -> float:
        """Makes a random legal move, and returns once every player holds the new state.

        The result is the seconds from sending the move until the other players held it.
        """

    async def close(self) -> None: ...


async def together(jobs: Iterable[Coroutine[Any, Any, Result]]) -> list[Result]:
    """Like gather, but one job's failure ends the others."""
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(job) for job in jobs]
    return [task.result() for task in tasks]


class Load:
    """A game that ends gives its place to a new one. Each way of playing returns the time of every move."""

    def __init__(self, open_table: Callable[[], Awaitable[Table]]) -> None:
        self._open_table = open_table
        self._tables: list[Table] = []
        self._rng = Random(0)

    async def warm_up(self, tables: int) -> list[float]:
        """Spreads the tables evenly over a game, so that a short round meets every stage of it."""
        self._tables = [await self._open_table() for _ in range(tables)]

        async def play(place: int) -> list[float]:
            return [await self._move(place) for _ in range(MOVES_A_GAME * place // tables)]

        return await self._at_every_table(play)

    async def flat_out(self, seconds: float) -> list[float]:
        until = time.monotonic() + seconds

        async def play(place: int) -> list[float]:
            times = []
            while time.monotonic() < until:
                times.append(await self._move(place))
            return times

        return await self._at_every_table(play)

    async def lightly(self, seconds: float) -> list[float]:
        until = time.monotonic() + seconds

        async def play(place: int) -> list[float]:
            times = []
            think_seconds = THINK_SECONDS * self._rng.uniform(0.1, 1.1)
            while time.monotonic() + think_seconds < until:
                times.append(await self._move(place, think_seconds))
                think_seconds = THINK_SECONDS * self._rng.uniform(0.5, 1.5)
            return times

        return await self._at_every_table(play)

    async def close(self) -> None:
        await together(table.close() for table in self._tables)

    async def _at_every_table(self, play: Callable[[int], Coroutine[Any, Any, list[float]]]) -> list[float]:
        by_table = await together(play(place) for place in range(len(self._tables)))
        return [seconds for times in by_table for seconds in times]

    async def _move(self, place: int, think_seconds: float = 0) -> float:
        table = self._tables[place]
        seconds = await table.move(self._rng, think_seconds)
        if table.over:
            await table.close()
            self._tables[place] = await self._open_table()
        return seconds
