"""Puts a move of Victory into words."""

from tableside.bots.reasons import Reason
from tableside.bots.sight import Sight
from tableside.bots.victory.rules_of_thumb import colour_strength, takes_lead, worth
from tableside.core import Json
from tableside.games.victory.cards import VICTORY, colour_of
from tableside.games.victory.track import square_ahead

_HIGH_NUMBER = 8


def explain(sight: Sight, move: Json) -> Reason:
    state = sight.state
    match move["type"]:
        case "play" if len(sight.legal_moves) == 1:
            return Reason("only_card", {"card": move["card"]})
        case "play":
            return _follow(sight, move["card"]) if state["trick"] else _lead(state, move["card"])
        case "advance":
            wins = square_ahead(state["pawns"], sight.seat) == state["track"]["goal"]
            return Reason("reach_goal" if wins else "advance")
        case "push":
            return Reason("push_rival", {"seat": move["seat"]})
        case "place":
            held = colour_strength(state["hand"], move["colour"]) > 0
            return Reason("place_own_colour" if held else "place_spare_colour", {"colour": move["colour"]})
        case _:
            raised, lowered = sorted(move["colours"], key=state["scale"].index)
            helps = colour_strength(state["hand"], raised) > colour_strength(state["hand"], lowered)
            return Reason(
                "raise_own_colour" if helps else "harmless_swap", {"colour": raised, "other": lowered}
            )


def _lead(state: Json, card: str) -> Reason:
    if card == VICTORY:
        return Reason("lead_victory")
    scale = state["scale"]
    has_better = any(worth(other, scale) > worth(card, scale) for other in state["hand"])
    strong = worth(card, scale=()) >= _HIGH_NUMBER or not has_better
    return Reason("lead_strong" if strong else "lead_low", {"card": card})


def _follow(sight: Sight, card: str) -> Reason:
    state = sight.state
    if card == VICTORY:
        return Reason("play_victory")
    if not takes_lead(card, state):
        could_win = any(takes_lead(move["card"], state) for move in sight.legal_moves)
        return Reason("hold_back" if could_win else "throw_away", {"card": card})
    if colour_of(card) == colour_of(state["trick"][0]["card"]):
        return Reason("take_trick", {"card": card})
    return Reason("trump", {"colour": colour_of(card)})
