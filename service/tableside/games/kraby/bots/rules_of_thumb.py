"""The easy and medium bots, which look no further than the move in front of them."""

from random import Random

from tableside.core import Json
from tableside.games.kraby.bots.position import PASS, Position
from tableside.games.kraby.bots.sea import Stakes
from tableside.games.kraby.pieces import HOLDS
from tableside.games.thinking.sight import Sight

_EASY_LAPSES = 0.3
_EASY_CLAIMS_FROM = 0.1
_MEDIUM_CLAIMS_FROM = {2: 0.35, 3: 0.3, 4: 0.2}
"""The share of the board filled, by players: with more of them, the good figures go sooner."""
_MEDIUM_CLAIMS_EVERY = 0.15
_POINTS_A_TILE_IN_HAND = 0.5
_UNCLAIMED_SHARE = 0.7
"""A colour that the bot only means to claim may yet go to a rival."""


def easy(sight: Sight, rng: Random) -> Json:
    """Matches colours whoever owns them, often overlooks a match, and claims too soon."""
    position = Position(sight)
    if sight.state["phase"] == "claim":
        if position.sea.progress < _EASY_CLAIMS_FROM:
            return PASS
        return rng.choice(sight.legal_moves) if rng.random() < _EASY_LAPSES else best_claim(sight, position)
    if rng.random() < _EASY_LAPSES:
        return rng.choice(sight.legal_moves)
    own = position.ships[sight.seat]
    return best_slide(
        sight, position, {colour: 1 + own.get(colour, 0) for colour in position.box.colours}, rng
    )


def medium(sight: Sight, rng: Random) -> Json:
    """Makes the slide that gains most on its rivals at once, and claims the best colours in mid-game."""
    position = Position(sight)
    if sight.state["phase"] == "slide":
        return best_slide(sight, position, plain_stakes(sight, position), rng)
    due = _MEDIUM_CLAIMS_FROM[position.players] + _MEDIUM_CLAIMS_EVERY * len(position.ships[sight.seat])
    return best_claim(sight, position) if position.sea.progress >= due else PASS


def best_slide(sight: Sight, position: Position, stakes: Stakes, rng: Random) -> Json:
    def merit(slide: Json) -> tuple[float, float]:
        colour = slide["colour"]
        return stakes[colour] * position.sea.shoals[colour].gain(position.cell_of(slide)), rng.random()

    return max(sight.legal_moves, key=merit)


def best_claim(sight: Sight, position: Position) -> Json:
    """The most promising colour, for the biggest hold that is open."""
    promise = _promise(position)
    claims = [move for move in sight.legal_moves if move != PASS]
    claim = max(claims, key=lambda move: (move["hold"], promise[move["colour"]]))
    return PASS if position.must_claim(sight.seat) and promise[claim["colour"]] < 0 else claim


def plain_stakes(sight: Sight, position: Position) -> Stakes:
    """The stakes of the claims made so far, and of those that the seat would make now."""
    stakes, promise = position.open_stakes(sight.seat), _promise(position)
    ship = position.ships[sight.seat]
    colours = [colour for colour, figures in sight.state["figures"].items() if figures and colour not in ship]
    free_holds = [hold for hold in reversed(HOLDS) if hold not in ship.values()]
    for hold in free_holds[: position.claims_left(sight.seat)]:
        allowed = [colour for colour in colours if all(other.get(colour) != hold for other in position.ships)]
        if allowed:
            best = max(allowed, key=promise.__getitem__)
            colours.remove(best)
            stakes[best] += hold * _UNCLAIMED_SHARE
    return stakes


def _promise(position: Position) -> dict[str, float]:
    return {
        colour: shoal.value + _POINTS_A_TILE_IN_HAND * position.hand.count(colour)
        for colour, shoal in position.sea.shoals.items()
    }
