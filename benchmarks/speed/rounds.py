"""Measures contestants in turn, round after round, so that a slow spell of the machine falls on all."""

import asyncio
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from statistics import median

from benchmarks.speed.contestants import Contestant
from benchmarks.speed.plan import Plan
from benchmarks.speed.report import progress

DRAIN_SECONDS = 0.2
"""boardgame.io tells the players before it stores, so its last writes come after the last move."""

Entrant = AbstractAsyncContextManager[Contestant]


@dataclass(slots=True)
class Cost:
    """One entry for each round."""

    cpu_ms_a_move: list[float] = field(default_factory=list)
    moves: list[int] = field(default_factory=list)

    @property
    def median_ms(self) -> float:
        return median(self.cpu_ms_a_move)


@asynccontextmanager
async def warmed_up(plan: Plan, entrants: Sequence[Entrant]) -> AsyncIterator[list[Contestant]]:
    async with AsyncExitStack() as stack:
        contestants = [await stack.enter_async_context(entrant) for entrant in entrants]
        for contestant in contestants:
            progress(f"  Warming up {contestant.name}")
            await contestant.load.warm_up(plan.tables)
        yield contestants


async def costs(plan: Plan, contestants: Sequence[Contestant]) -> dict[str, Cost]:
    found = {contestant.name: Cost() for contestant in contestants}
    for contestant in _in_turn(plan, contestants):
        before = contestant.cpu_seconds()
        moves = len(await contestant.load.flat_out(plan.round_seconds))
        await asyncio.sleep(DRAIN_SECONDS)
        cpu_ms = 1000 * (contestant.cpu_seconds() - before) / moves
        progress(f"  {contestant.name}: {moves} moves at {cpu_ms:.2f} ms of CPU")
        found[contestant.name].cpu_ms_a_move.append(cpu_ms)
        found[contestant.name].moves.append(moves)
    return found


async def light_load_times(plan: Plan, contestants: Sequence[Contestant]) -> dict[str, list[float]]:
    """The rounds are pooled, as one alone has too few moves for a p99."""
    found: dict[str, list[float]] = {contestant.name: [] for contestant in contestants}
    for contestant in _in_turn(plan, contestants):
        found[contestant.name] += await contestant.load.lightly(plan.round_seconds)
    return found


def _in_turn(plan: Plan, contestants: Sequence[Contestant]) -> Iterator[Contestant]:
    for number in range(plan.rounds):
        yield from reversed(contestants) if number % 2 else contestants
