"""Many seeded games between the same bots."""

import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from multiprocessing import get_context
from random import Random

from tableside.bots.arena.entrants import THINK_MS, find_bot
from tableside.bots.arena.playing import ArenaGame, Entrant, Step
from tableside.bots.local_game import LocalGame
from tableside.core import Json
from tableside.games.chance import Chance
from tableside.games.protocol import Setup
from tableside.games.registry import GAMES

_SEED_BYTES = 32


@dataclass(frozen=True, slots=True)
class Outcome:
    """One game's result, in the order in which the bots were named."""

    wins: tuple[float, ...]
    """A shared win is split."""
    scores: tuple[int, ...]
    steps: Sequence[Step] = ()


@dataclass(frozen=True, slots=True)
class Match:
    game: str
    bots: tuple[str, ...]
    games: int
    seed: int = 0
    think_ms: int = THINK_MS
    steps: int | None = None
    """A fixed amount of search, in place of `think_ms`."""
    options: Json = field(default_factory=dict)

    def outcomes(self, jobs: int = 1) -> Iterator[Outcome]:
        numbers = range(self.games)
        if min(jobs, self.games) == 1:
            yield from map(self.play, numbers)
            return
        # Spawned, not forked: the caller may have threads, such as a progress bar's.
        pool = ProcessPoolExecutor(min(jobs, self.games), get_context("spawn"), _leave_interrupts_to_parent)
        try:
            yield from pool.map(self.play, numbers)
        finally:
            pool.shutdown(cancel_futures=True)

    def seat_of(self, bot: int, number: int) -> int:
        return (bot + number) % len(self.bots)

    def seated(self, number: int) -> list[str]:
        return [self.bots[(seat - number) % len(self.bots)] for seat in range(len(self.bots))]

    def table_seed(self, number: int) -> bytes:
        """As long as a real table's."""
        return f"{self.seed}/{number}".encode().ljust(_SEED_BYTES, b"\0")

    def play(self, number: int) -> Outcome:
        setup = Setup(len(self.bots), options=self.options)
        game = LocalGame(GAMES[self.game].rules, setup, Chance(self.table_seed(number)))
        entrants = [
            Entrant(name, find_bot(name, self.think_ms, self.steps), Random(f"{self.seed}/{number}/{seat}"))
            for seat, name in enumerate(self.seated(number))
        ]
        played = ArenaGame(f"{game.rules.name} game {number + 1} of seed {self.seed}", game, entrants)
        played.play_to_the_end()
        result, seats = game.result(), [self.seat_of(bot, number) for bot in range(len(self.bots))]
        return Outcome(
            wins=tuple((seat in result["winners"]) / len(result["winners"]) for seat in seats),
            scores=tuple(result["scores"][seat] for seat in seats),
            steps=played.steps,
        )


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
