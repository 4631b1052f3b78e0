"""Blunders to plant. Each is bad by a plain rule of its own, and none asks the review what it thinks."""

from collections.abc import Callable
from copy import deepcopy
from random import Random

from tableside.bots import Sight
from tableside.bots.local_game import LocalGame
from tableside.core import Json
from tableside.games.kraby.bots.position import Position
from tableside.games.victory import bots as victory
from tableside.games.victory.bots.rules_of_thumb import takes_lead
from tableside.games.victory.cards import VICTORY, colour_of

Blunder = Callable[[Sight, Json], Json | None]
"""From a sight and the sound move there, the bad move, if the position offers one."""

_GIFT_POINTS = 6
_WORSE_COLOUR_POINTS = 4
_LONG_COLOUR = 3
_SQUARES_A_TRICK = 2
"""One that the loser does not gain, and one that the winner does."""


def gift_to_the_rival(sight: Sight, sound: Json) -> Json | None:
    """A slide that at once loses six points or more on the rival, by the claims made so far."""
    if sound["type"] != "slide":
        return None
    position = Position(sight)
    stakes = position.open_stakes(sight.seat)

    def points(slide: Json) -> float:
        return stakes[slide["colour"]] * position.sea.shoals[slide["colour"]].gain(position.cell_of(slide))

    worst = min(sight.legal_moves, key=points)
    return worst if points(worst) <= -_GIFT_POINTS else None


def worst_colour_claimed(sight: Sight, sound: Json) -> Json | None:
    """A claim of the colour that is worth least, and four points or more below the sound one."""
    if sound["type"] != "claim":
        return None
    values = {colour: shoal.value for colour, shoal in Position(sight).sea.shoals.items()}
    claims = [move for move in sight.legal_moves if move.get("hold") == sound["hold"]]
    worst = min(claims, key=lambda move: values[move["colour"]])
    return worst if values[sound["colour"]] - values[worst["colour"]] >= _WORSE_COLOUR_POINTS else None


def victory_card_wasted(sight: Sight, sound: Json) -> Json | None:
    """A Victory card as the last of a trick that an ordinary card would have taken."""
    waste, state = {"type": "play", "card": VICTORY}, sight.state
    is_last = len(state["trick"]) == len(state["pawns"]) - 1
    if is_last and waste in sight.legal_moves and sound != waste and takes_lead(sound["card"], state):
        return waste
    return None


def own_colour_sunk(sight: Sight, sound: Json) -> Json | None:
    """A colour that the seat lacks put high on the scale, above one of which it holds three or more."""
    held, scale = [colour_of(card) for card in sight.state["hand"]], sight.state["scale"]
    if sound["type"] == "place" and held.count(sound["colour"]) >= _LONG_COLOUR:
        return next((move for move in sight.legal_moves if move["colour"] not in held), None)
    if sound["type"] == "swap":
        lacking = [colour for colour in scale if colour not in held]
        long = [colour for colour in scale if held.count(colour) >= _LONG_COLOUR]
        if lacking and long and scale.index(lacking[0]) < scale.index(long[-1]):
            return {"type": "swap", "colours": sorted((lacking[0], long[-1]))}
    return None


def does_harm(game: LocalGame, sound: Json, bad: Json) -> bool:
    """Kraby's blunders lose points by definition. Victory's often come to nothing, so they are played out."""
    if game.rules.id == "kraby":
        return True
    return _lead_after_the_deal(game, sound) - _lead_after_the_deal(game, bad) >= _SQUARES_A_TRICK


def _lead_after_the_deal(game: LocalGame, move: Json) -> int:
    """In squares, for the seat that makes this move in a duel, if `medium` then plays both real hands."""
    game, [seat], deal = deepcopy(game), game.to_act, game.state.deals
    game.play(seat, move)
    while not game.over and game.state.deals == deal:
        sight = game.sight(game.to_act[0])
        game.play(sight.seat, victory.medium(sight, Random(0)))
    return int(game.state.pawns[seat] - game.state.pawns[1 - seat])


BLUNDERS: dict[str, tuple[Blunder, ...]] = {
    "kraby": (gift_to_the_rival, worst_colour_claimed),
    "victory": (victory_card_wasted, own_colour_sunk),
}
