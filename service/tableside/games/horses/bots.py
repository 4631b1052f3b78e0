"""Horses needs no thought, so a level is a spread of reaction times and mistakes."""

from dataclasses import dataclass
from functools import partial
from random import Random

from tableside.core import Json
from tableside.core.moments import millis
from tableside.games.horses.tiles import HORSES, ROSETTES, target
from tableside.games.horses.times import rounds
from tableside.games.thinking.bots import Bots
from tableside.games.thinking.sight import Sight

SLOWEST_MS = 15_000
# Finding one horse among many takes longer than among few.
_TIME_SHARE_WITH_NO_HORSES = 0.7


@dataclass(frozen=True, slots=True)
class Reflexes:
    """These figures are a design choice, not measurements of people."""

    median_ms: int
    """With every horse still in the middle."""
    spread: float
    """The sigma of a log-normal distribution."""
    fastest_ms: int
    rosette_delay_ms: int
    """The time spent looking for a horse that has gone."""
    mistakes: float


REFLEXES = {
    "easy": Reflexes(median_ms=6000, spread=0.35, fastest_ms=2500, rosette_delay_ms=2500, mistakes=0.20),
    "medium": Reflexes(median_ms=3000, spread=0.30, fastest_ms=1300, rosette_delay_ms=1100, mistakes=0.10),
    "hard": Reflexes(median_ms=1400, spread=0.22, fastest_ms=700, rosette_delay_ms=450, mistakes=0.03),
}


def choose(level: str, sight: Sight, rng: Random) -> Json:
    if sight.legal_moves[0]["type"] != "grab":
        return sight.legal_moves[0]
    reflexes, middle = REFLEXES[level], sight.state["middle"]
    wanted = target(sight.state["dice"], middle)
    tile = _lookalike(wanted, sight, rng) if rng.random() < reflexes.mistakes else wanted
    reaction_ms = _reaction_ms(reflexes, wanted, middle, rng)
    return {"type": "grab", "round": sight.state["round"], "tile": tile, "reaction_ms": reaction_ms}


def ready_at(sight: Sight, move: Json) -> int | None:
    if move["type"] != "grab":
        return None
    return millis(sight.state["reveal_at"]) + int(move["reaction_ms"])


def _reaction_ms(reflexes: Reflexes, wanted: str, middle: list[str], rng: Random) -> int:
    crowding = sum(tile not in ROSETTES for tile in middle) / len(HORSES)
    median = reflexes.median_ms * (_TIME_SHARE_WITH_NO_HORSES + (1 - _TIME_SHARE_WITH_NO_HORSES) * crowding)
    if wanted in ROSETTES:
        median += reflexes.rosette_delay_ms
    drawn = round(median * rng.lognormvariate(0, reflexes.spread))
    return min(max(drawn, reflexes.fastest_ms), SLOWEST_MS)


def _lookalike(wanted: str, sight: Sight, rng: Random) -> str:
    """A horse with one of the dice's colours, as a hasty player would grab."""
    rolled = set(sight.state["dice"])
    wrong: list[str] = [tile for tile in sight.state["middle"] if tile != wanted]
    alike = [tile for tile in wrong if rolled.intersection(tile.split("-"))]
    return rng.choice(alike or wrong or [wanted])


BOTS = Bots(
    easy=partial(choose, "easy"),
    medium=partial(choose, "medium"),
    hard=lambda sight, rng, _budget: choose("hard", sight, rng),
    ready_at=ready_at,
    summary=lambda log: {"rounds": rounds(log)},
)
