"""Many seeded games between the same bots."""

import signal
import traceback
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context
from random import Random

from tableside.bots import Sight, ready_at
from tableside.bots.arena.entrants import THINK_MS, BotError, find_bot
from tableside.bots.game_bots import Bot
from tableside.bots.local_game import LocalGame
from tableside.core import Json
from tableside.games import GAMES
from tableside.games.chance import Chance
from tableside.games.protocol import Setup

MOST_MOVES = 20_000
UNSTATED_REACTION_MS = 2000


@dataclass(frozen=True, slots=True)
class Outcome:
    """One game's result, in the order in which the bots were named."""

    wins: tuple[float, ...]
    """A shared win is split."""
    scores: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Match:
    game: str
    bots: tuple[str, ...]
    games: int
    seed: int = 0
    think_ms: int = THINK_MS
    steps: int | None = None
    """A fixed amount of search, in place of `think_ms`."""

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

    def play(self, number: int) -> Outcome:
        seats = [self.seat_of(bot, number) for bot in range(len(self.bots))]
        names = [self.bots[seats.index(seat)] for seat in range(len(seats))]
        chance = Chance(f"{self.seed}/{number}".encode())
        game = LocalGame(GAMES[self.game], Setup(len(seats)), chance)
        entrants = [
            _Entrant(name, find_bot(name, self.think_ms, self.steps), Random(f"{self.seed}/{number}/{seat}"))
            for seat, name in enumerate(names)
        ]
        _play_to_the_end(game, entrants)
        result = game.result()
        return Outcome(
            wins=tuple((seat in result["winners"]) / len(result["winners"]) for seat in seats),
            scores=tuple(result["scores"][seat] for seat in seats),
        )


class _Entrant:
    def __init__(self, name: str, bot: Bot, rng: Random) -> None:
        self.name = name
        self._bot = bot
        self._rng = rng

    def choose(self, sight: Sight) -> Json:
        legal_moves = [dict(move) for move in sight.legal_moves]
        try:
            move = self._bot(sight, self._rng)
        except Exception as error:
            raise BotError(f"{self.name} failed:\n{traceback.format_exc(limit=-3).rstrip()}") from error
        if not isinstance(move, dict) or _bare(move) not in legal_moves:
            raise BotError(f"{self.name} returned {move!r}, which is not one of sight.legal_moves.")
        if move["type"] != "grab":
            return move
        reaction_ms = move.get("reaction_ms", UNSTATED_REACTION_MS)
        if not isinstance(reaction_ms, int) or reaction_ms < 0:
            raise BotError(f"{self.name} gave reaction_ms={reaction_ms!r}. It must be a whole number from 0.")
        return {**move, "reaction_ms": reaction_ms}


def _bare(move: Json) -> Json:
    """The move without the optional fields that legal moves do not list."""
    bare = {key: value for key, value in move.items() if key not in ("reaction_ms", "end_turn")}
    if isinstance(colours := bare.get("colours"), list):
        bare["colours"] = sorted(colours, key=str)
    return bare


def _play_to_the_end(game: LocalGame, entrants: list[_Entrant]) -> None:
    for _ in range(MOST_MOVES):
        if game.over:
            return
        if game.rules.is_racing(game.state):
            _race(game, entrants)
        else:
            seat = game.to_act[0]
            game.play(seat, entrants[seat].choose(game.sight(seat)))
    raise BotError(f"A game was still going after {MOST_MOVES:,} moves: these bots do not finish it.")


def _race(game: LocalGame, entrants: list[_Entrant]) -> None:
    """Runs one round on an imagined clock, so nobody really waits."""
    grabs = []
    for seat in game.to_act:
        sight = game.sight(seat)
        move = entrants[seat].choose(sight)
        grabs.append((ready_at(sight, move) or 0, seat, move))
    for arrival, seat, move in sorted(grabs, key=lambda grab: grab[:2]):
        due = game.rules.due(game.state)
        if due is not None and arrival > due:
            game.wait_until(due)
            return
        game.play(seat, move, arrival)


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
