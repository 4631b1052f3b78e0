"""One-move sparring partners, each with a habit that the medium bot lacks.

They are also examples of `module:callable` bots: a function from a Sight and a Random to a legal move.
"""

from random import Random

from tableside.bots import Sight
from tableside.core import Json
from tableside.games.kraby import bots as kraby
from tableside.games.kraby.bots.position import PASS, Position
from tableside.games.kraby.bots.rules_of_thumb import best_claim, plain_stakes
from tableside.games.victory import bots as victory
from tableside.games.victory.bots.cards import scale_after
from tableside.games.victory.bots.rules_of_thumb import may_push, takes_lead, worth
from tableside.games.victory.cards import DECK, VICTORY, colour_of, winning_place


def early_claimer(sight: Sight, rng: Random) -> Json:
    """Claims on consecutive turns once a tenth of the board is filled."""
    return _claiming_from(0.1, sight, rng)


def late_claimer(sight: Sight, rng: Random) -> Json:
    """Claims on consecutive turns once four fifths of the board are filled."""
    return _claiming_from(0.8, sight, rng)


def blocker(sight: Sight, rng: Random) -> Json:
    """Also values a cell by what a rival's colour would gain there, and claims at half time."""
    if sight.state["phase"] == "claim":
        return _claiming_from(0.5, sight, rng)
    position = Position(sight)
    stake = plain_stakes(sight, position)

    def merit(slide: Json) -> tuple[float, float]:
        cell, own = position.cell_of(slide), slide["colour"]
        gains = {colour: shoal.gain(cell) for colour, shoal in position.sea.shoals.items()}
        denied = sum(max(0, -stake[colour]) * max(0, gains[colour]) for colour in stake if colour != own)
        return stake[own] * gains[own] + denied / 2, rng.random()

    return max(sight.legal_moves, key=merit)


def _claiming_from(progress: float, sight: Sight, rng: Random) -> Json:
    if sight.state["phase"] == "slide":
        return kraby.medium(sight, rng)
    position = Position(sight)
    is_due = position.sea.progress >= progress or position.must_claim(sight.seat)
    return best_claim(sight, position) if is_due else PASS


def hoarder(sight: Sight, rng: Random) -> Json:
    """Keeps its Victory cards for the last two tricks of a deal."""
    move = victory.medium(sight, rng)
    if move.get("card") != VICTORY or len(sight.state["hand"]) <= 2:
        return move
    return min(sight.legal_moves, key=lambda move: worth(move["card"], sight.state["scale"]))


def bully(sight: Sight, rng: Random) -> Json:
    """Wins with its best card, pushes any rival who is ahead, and makes its longest colour the strongest."""
    state, pawns = sight.state, sight.state["pawns"]
    if state["phase"] == "scale":
        return max(sight.legal_moves, key=lambda move: _held_on_top(state, move))
    if state["phase"] == "advance" and may_push(sight):
        for move in sight.legal_moves:
            if move["type"] == "push" and pawns[move["seat"]] > pawns[sight.seat]:
                return move
    if state["phase"] == "play" and 0 < len(state["trick"]) < len(pawns) - 1:
        ordinary = [move for move in sight.legal_moves if move["card"] != VICTORY]
        if winners := [move for move in ordinary if takes_lead(move["card"], state)]:
            return max(winners, key=lambda move: worth(move["card"], state["scale"]))
    return victory.medium(sight, rng)


def _held_on_top(state: Json, move: Json) -> int:
    top = scale_after(tuple(state["scale"]), move)[-1]
    return sum(colour_of(card) == top for card in state["hand"])


def odds_player(sight: Sight, rng: Random) -> Json:
    """Leads the card that the fewest cards in the deck can beat, counting a trump as a third of a card."""
    state = sight.state
    if state["phase"] != "play" or state["trick"]:
        return victory.medium(sight, rng)
    others = [card for card in DECK if card not in state["hand"]]

    def risk(move: Json) -> float:
        card = move["card"]
        colour = card.partition("-")[0]
        beaters = [other for other in others if winning_place([card, other], state["scale"])]
        return sum(1 if other.startswith(colour) else 1 / 3 for other in beaters)

    ordinary = [move for move in sight.legal_moves if move["card"] != VICTORY]
    return min(ordinary or sight.legal_moves, key=risk)
