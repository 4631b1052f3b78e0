"""Which figures the players will end up with, judged over many imagined final values of the colours."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import exp, sqrt
from random import Random

from tableside.core import Json
from tableside.games.kraby.bots.position import PASS, Position
from tableside.games.kraby.bots.rules_of_thumb import best_claim
from tableside.games.kraby.bots.sea import Stakes
from tableside.games.kraby.pieces import HOLDS
from tableside.games.thinking.budget import Budget
from tableside.games.thinking.search import best_by_trial
from tableside.games.thinking.sight import Sight

Values = dict[str, float]

_SMALLEST_HOLD = min(HOLDS)
_ENDINGS_FOR_STAKES = 32
_DECIDED_ENDING_WEIGHT = 0.08
NEGLIGIBLE_CHANCE = 0.003


class Draft:
    """The claims still to come, made by players who know the final values."""

    def __init__(self, position: Position, values: Values) -> None:
        self._position = position
        self._values = values
        self.ships = [dict(ship) for ship in position.ships]
        self._claims_left = list(position.claims_to_come)
        self._holds_of = {
            colour: [ship[colour] for ship in self.ships if colour in ship] for colour in position.box.colours
        }
        offers = [
            (hold * value, colour, hold) for colour, value in values.items() if value > 0 for hold in HOLDS
        ]
        self._best_first = [(colour, hold) for _, colour, hold in sorted(offers, reverse=True)]

    def may_claim(self, seat: int, colour: str, hold: int) -> bool:
        ship, holds = self.ships[seat], self._holds_of[colour]
        return (
            hold not in holds
            and colour not in ship
            and hold not in ship.values()
            and len(holds) < self._position.box.figures_of_each
            and self._claims_left[seat] > 0
        )

    def claim(self, seat: int, colour: str, hold: int) -> None:
        self.ships[seat][colour] = hold
        self._holds_of[colour].append(hold)
        self._claims_left[seat] -= 1

    def forgo(self, seat: int) -> None:
        self._claims_left[seat] -= 1

    def claim_best(self, seat: int) -> None:
        if self._claims_left[seat] > 0:
            for colour, hold in self._best_first:
                if self.may_claim(seat, colour, hold):
                    self.claim(seat, colour, hold)
                    return

    def finish(self, first: int) -> None:
        players = len(self.ships)
        for turn in range(players * max(self._claims_left)):
            self.claim_best((first + turn) % players)

    def verdict(self) -> tuple[float, int]:
        """The chance that the seat in view wins, and its strongest rival."""
        position = self._position
        tuning, to_come = position.tuning, 1 - position.sea.progress
        values = {
            colour: value + to_come * tuning.owner_bonus * (len(self._holds_of[colour]) - 1)
            for colour, value in self._values.items()
        }
        for colour in self.ships[position.seat]:
            values[colour] += to_come * tuning.own_bonus
        scores = [sum(hold * values[colour] for colour, hold in ship.items()) for ship in self.ships]
        rival = max(position.rivals, key=scores.__getitem__)
        return 1 / (1 + exp((scores[rival] - scores[position.seat]) / tuning.close_margin)), rival


@dataclass(frozen=True, slots=True)
class Outlook:
    stakes: Stakes
    chance_to_win: float


def outlook(position: Position, rng: Random) -> Outlook:
    """Each colour's stake is the hold that the seat ends up giving it, less its strongest rival's hold."""
    stakes = dict.fromkeys(position.box.colours, 0.0)
    tuning = position.tuning
    endings = _endings(position, tuning.slide_doubt, rng)
    weights = chances = 0.0
    for _ in range(_ENDINGS_FOR_STAKES):
        draft = Draft(position, next(endings))
        for rival in position.rivals:
            if rng.random() < tuning.forestalled:
                draft.claim_best(rival)
        draft.finish(position.seat)
        chance, rival = draft.verdict()
        # A point matters most in the endings that are close.
        weight = chance * (1 - chance) + _DECIDED_ENDING_WEIGHT
        for colour in stakes:
            lead = draft.ships[position.seat].get(colour, 0) - draft.ships[rival].get(colour, 0)
            stakes[colour] += weight * lead
        weights += weight
        chances += chance
    return Outlook(
        {colour: stake / weights - tuning.spite for colour, stake in stakes.items()},
        chances / _ENDINGS_FOR_STAKES,
    )


def choose_claim(sight: Sight, position: Position, rng: Random, budget: Budget) -> Json:
    moves, trial = claims_to_try(sight, position), ClaimTrial(position, rng)
    return best_by_trial(moves, trial.imagine, trial.outcome, budget, NEGLIGIBLE_CHANCE)


def claims_to_try(sight: Sight, position: Position) -> list[Json]:
    """With the first guess first."""
    last_chance = position.must_claim(position.seat)
    if not last_chance and not any(position.claims_to_come[rival] for rival in position.rivals):
        return [PASS]
    first_guess = best_claim(sight, position) if last_chance else PASS
    # The smallest hold can wait until last, unless filling it takes a colour from the rival.
    any_hold = last_chance or position.claims_left(position.seat) == 1 or _may_deny(position)
    moves = [move for move in sight.legal_moves if any_hold or move.get("hold") != _SMALLEST_HOLD]
    return sorted(moves, key=lambda move: move != first_guess)


def _may_deny(position: Position) -> bool:
    """Whether the only rival has only the smallest hold left to fill."""
    rival = position.rivals[0]
    is_last = position.claims_left(rival) == 1 and _SMALLEST_HOLD not in position.ships[rival].values()
    return position.players == 2 and is_last


class ClaimTrial:
    """Weighs what waiting would reveal against the risk that a rival claims first."""

    def __init__(self, position: Position, rng: Random) -> None:
        self._position, self._rng = position, rng
        self._tuning = position.tuning
        self._last_chance = position.must_claim(position.seat)
        self._may_deny = _may_deny(position)
        self._endings = _endings(position, self._tuning.claim_doubt, rng)

    def imagine(self) -> tuple[Values, list[int]]:
        """The final values, and the rivals who claim on their next turn."""
        position, values = self._position, next(self._endings)
        return values, [rival for rival in position.rivals if self._rng.random() < _haste(position, rival)]

    def outcome(self, world: tuple[Values, list[int]], move: Json) -> float:
        (values, hasty_rivals), seat = world, self._position.seat
        draft = Draft(self._position, values)
        if move == PASS and not self._last_chance:
            for rival in hasty_rivals:
                draft.claim_best(rival)
            draft.finish(seat)
            chance = draft.verdict()[0]
            if self._may_deny and not hasty_rivals:
                chance = max(chance, self._chance_by_denying(values))
            return chance + self._tuning.secrecy * (1 - self._position.sea.progress)
        if move == PASS:
            draft.forgo(seat)
        else:
            draft.claim(seat, move["colour"], move["hold"])
        draft.finish(seat + 1)
        return draft.verdict()[0]

    def _chance_by_denying(self, values: Values) -> float:
        """A draft fills the big holds first, so it would never take the colour that the rival is after."""
        draft, seat = Draft(self._position, values), self._position.seat
        wanted = [c for c in values if all(draft.may_claim(each, c, _SMALLEST_HOLD) for each in (0, 1))]
        if not wanted:
            return 0
        draft.claim(seat, max(wanted, key=values.__getitem__), _SMALLEST_HOLD)
        draft.finish(seat + 1)
        return draft.verdict()[0]


def _haste(position: Position, rival: int) -> float:
    if position.must_claim(rival):
        return 1
    tuning = position.tuning
    at_start, at_end = tuning.haste
    begun = tuning.haste_once_begun if position.ships[rival] else 0
    return at_start + (at_end - at_start) * position.sea.progress + begun


def _endings(position: Position, doubt: float, rng: Random) -> Iterator[Values]:
    """Final values around the forecast, in mirrored pairs so that their errors cancel."""
    sea, tuning = position.sea, position.tuning
    expected = {}
    for colour in position.box.colours:
        held = position.hand.count(colour)
        high, low = sea.forecast(colour, tuning.wanted, held), sea.forecast(colour, tuning.unwanted, held)
        bonus = tuning.hand_bonus * held + tuning.early_bonus * (1 - sea.progress)
        expected[colour] = low + tuning.optimism * (high - low) + bonus
    spread = doubt * sqrt(sea.cells_left)
    while True:
        luck = {colour: rng.gauss(0, spread) for colour in expected}
        for sign in (1, -1):
            yield {colour: value + sign * luck[colour] for colour, value in expected.items()}
