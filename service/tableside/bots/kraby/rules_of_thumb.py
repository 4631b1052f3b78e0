"""The easy and medium bots, which look no further than the move in front of them."""

from random import Random

from tableside.bots.kraby.position import Position, gain
from tableside.bots.sight import Sight
from tableside.games.kraby.state import HOLDS
from tableside.games.protocol import Json

PASS = {"type": "pass"}

_EASY_LAPSES = 0.4
_EASY_CLAIMS_FROM = 0.1
_MEDIUM_CLAIMS_FROM = 0.35
_MEDIUM_CLAIMS_EVERY = 0.15
_POINTS_A_TILE_IN_HAND = 0.5
_UNCLAIMED_SHARE = 0.7
"""A colour that the bot only means to claim may yet go to a rival."""


def easy(sight: Sight, rng: Random) -> Json:
    """Matches colours whoever owns them, often overlooks a match, and claims too soon."""
    position = Position(sight)
    if sight.state["phase"] == "claim":
        if position.progress < _EASY_CLAIMS_FROM:
            return PASS
        claims = [move for move in sight.legal_moves if move != PASS]
        return rng.choice(claims) if rng.random() < _EASY_LAPSES else best_claim(sight, position)
    if rng.random() < _EASY_LAPSES:
        return rng.choice(sight.legal_moves)
    own = position.ships[sight.seat]
    return best_slide(sight, position, {colour: 1 + own.get(colour, 0) for colour in position.tiles}, rng)


def medium(sight: Sight, rng: Random) -> Json:
    """Makes the slide that gains most on its rivals at once, and claims the best colours in mid-game."""
    position = Position(sight)
    if sight.state["phase"] == "slide":
        return best_slide(sight, position, stakes(sight, position), rng)
    due = _MEDIUM_CLAIMS_FROM + _MEDIUM_CLAIMS_EVERY * len(position.ships[sight.seat])
    return best_claim(sight, position) if position.progress >= due else PASS


def best_slide(sight: Sight, position: Position, stakes: dict[str, float], rng: Random) -> Json:
    def merit(slide: Json) -> tuple[float, float]:
        colour = slide["colour"]
        return stakes[colour] * gain(position.touching(position.cell_of(slide), colour)), rng.random()

    return max(sight.legal_moves, key=merit)


def best_claim(sight: Sight, position: Position) -> Json:
    """The most promising colour, for the biggest hold that is open."""
    promise = _promise(sight, position)
    claims = [move for move in sight.legal_moves if move != PASS]
    claim = max(claims, key=lambda move: (move["hold"], promise[move["colour"]]))
    return PASS if position.must_claim and promise[claim["colour"]] < 0 else claim


def stakes(sight: Sight, position: Position) -> dict[str, float]:
    """What a point for each colour gains this seat on its rivals, counting the claims that it has in mind."""
    own: dict[str, float] = dict(position.ships[sight.seat])
    rivals = [ship for seat, ship in enumerate(position.ships) if seat != sight.seat]
    promise = _promise(sight, position)
    free_holds = [hold for hold in reversed(HOLDS) if hold not in own.values()]
    for hold in free_holds[: position.claims_left]:
        open_colours = [
            colour
            for colour, figures in sight.state["figures"].items()
            if figures and colour not in own and all(ship.get(colour) != hold for ship in rivals)
        ]
        if open_colours:
            own[max(open_colours, key=promise.__getitem__)] = hold * _UNCLAIMED_SHARE
    return {
        colour: own.get(colour, 0) - sum(ship.get(colour, 0) for ship in rivals) / len(rivals)
        for colour in position.tiles
    }


def _promise(sight: Sight, position: Position) -> dict[str, float]:
    return {
        colour: value + _POINTS_A_TILE_IN_HAND * position.hand.count(colour)
        for colour, value in sight.state["values"].items()
    }
