"""One game between bots, on a simulated clock, so that nobody really waits."""

import json
import traceback
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from tableside.bots import Sight, ready_at
from tableside.bots.arena.entrants import BotError
from tableside.bots.local_game import LocalGame
from tableside.core import Json, Refusal
from tableside.games.thinking.bots import Bot

MOST_MOVES = 20_000
UNSTATED_REACTION_MS = 2000


class Step(NamedTuple):
    """A seat's move or, with neither, the game moving on by itself."""

    at: int
    seat: int | None = None
    move: Json | None = None


@dataclass(frozen=True, slots=True)
class Entrant:
    name: str
    bot: Bot
    rng: Random


class ArenaGame:
    def __init__(self, title: str, game: LocalGame, entrants: list[Entrant]) -> None:
        self._title = title
        self._game = game
        self._entrants = entrants
        self._now = 0
        self.steps: list[Step] = []

    def play_to_the_end(self) -> None:
        game = self._game
        while not game.over:
            if len(self.steps) >= MOST_MOVES:
                raise BotError(f"{self._title} was still going after {MOST_MOVES:,} moves.")
            if game.rules.is_racing(game.state):
                self._race()
            else:
                self._take(self._plan(game.to_act[0]))

    def _race(self) -> None:
        """Runs one round, which may be over before the slower hands arrive."""
        game, rules = self._game, self._game.rules
        this_round, plans = rules.turn(game.state), dict[int, Step]()
        while rules.turn(game.state) == this_round:
            plans = {seat: plans.get(seat) or self._plan(seat) for seat in game.to_act}
            first = min(plans, key=lambda seat: plans[seat].at)
            due = rules.due(game.state)
            self._take(Step(due) if due is not None and due < plans[first].at else plans.pop(first))

    def _take(self, step: Step) -> None:
        self._now = step.at
        if step.seat is None or step.move is None:
            self._game.wait_until(step.at)
        else:
            try:
                self._game.play(step.seat, step.move, step.at)
            except Refusal as refusal:
                raise self._fault(step.seat, f"had {step.move!r} refused: {refusal}") from refusal
        self.steps.append(step)

    def _plan(self, seat: int) -> Step:
        sight = self._game.sight(seat)
        move = self._choose(sight)
        return Step(ready_at(sight, move) or self._now, seat, move)

    def _choose(self, sight: Sight) -> Json:
        entrant, legal_moves = self._entrants[sight.seat], [dict(move) for move in sight.legal_moves]
        try:
            move = entrant.bot(sight, entrant.rng)
        except Exception as error:
            raise self._fault(sight.seat, f"failed:\n{traceback.format_exc(limit=-3).rstrip()}") from error
        if not isinstance(move, dict) or self._game.rules.as_listed(move) not in legal_moves:
            raise self._fault(sight.seat, f"returned {move!r}, which is not one of sight.legal_moves.")
        try:
            return dict(self._game.rules.timed(move, UNSTATED_REACTION_MS))
        except ValueError as error:
            raise self._fault(sight.seat, f"gave {error}.") from error

    def _fault(self, seat: int, what: str) -> BotError:
        sight, moves_made = self._game.sight(seat), sum(step.move is not None for step in self.steps)
        return BotError(
            f"{self._title}, move {moves_made + 1}, seat {seat}: {self._entrants[seat].name} {what}\n"
            f"sight.state: {json.dumps(sight.state)}\n"
            f"sight.legal_moves: {json.dumps(sight.legal_moves)}"
        )
