"""The easy and medium bots, which look no further than the move in front of them."""

from collections.abc import Sequence
from random import Random

from tableside.core import Json
from tableside.games.thinking.sight import Sight
from tableside.games.victory.bots.cards import scale_after
from tableside.games.victory.cards import VICTORY, colour_of, winning_place
from tableside.games.victory.track import square_ahead

PUSHES_A_GAME = 6
"""Bots that kept pushing each other back could hold a game up for ever."""
_EASY_LAPSES = 0.5
_HIGHEST_NUMBER = 11
_VICTORY_WORTH = 100


def easy(sight: Sight, rng: Random) -> Json:
    """Never pushes, and half the time forgets the scale and plays for the biggest number or on a whim."""
    if sight.state["phase"] == "advance":
        return {"type": "advance"}
    if rng.random() >= _EASY_LAPSES:
        return medium(sight, rng)
    if sight.state["phase"] == "play" and rng.random() < 0.5:
        return max(sight.legal_moves, key=lambda move: worth(move["card"], scale=()))
    return rng.choice(sight.legal_moves)


def medium(sight: Sight, rng: Random) -> Json:
    """Leads its best card, wins as cheaply as it can or else throws its worst, and raises its own colours."""
    match sight.state["phase"]:
        case "play":
            return {"type": "play", "card": _card(sight)}
        case "advance":
            return _advance_or_push(sight)
        case _:
            return max(sight.legal_moves, key=lambda move: _hand_worth(sight, move))


def worth(card: str, scale: Sequence[str]) -> int:
    if card == VICTORY:
        return _VICTORY_WORTH
    colour, _, number = card.partition("-")
    strength = scale.index(colour) + 1 if colour in scale else 0
    return int(number) + _HIGHEST_NUMBER * strength


def takes_lead(card: str, state: Json) -> bool:
    """Whether the card beats all that is in the trick so far."""
    trick = [played["card"] for played in state["trick"]]
    return winning_place([*trick, card], state["scale"]) == len(trick)


def colour_strength(hand: Sequence[str], colour: str) -> int:
    """Length counts for more than numbers, since any card of a strong colour beats the weaker colours."""
    return sum(_HIGHEST_NUMBER + worth(card, scale=()) for card in hand if colour_of(card) == colour)


def may_push(sight: Sight) -> bool:
    pushes = sum(event["type"] == "push_chosen" and event["seat"] == sight.seat for event in sight.events)
    return pushes < PUSHES_A_GAME


def _card(sight: Sight) -> str:
    state = sight.state
    cards: list[str] = [move["card"] for move in sight.legal_moves]
    cards.sort(key=lambda card: worth(card, state["scale"]))
    if not state["trick"]:
        return next((card for card in reversed(cards) if card != VICTORY), VICTORY)
    return next((card for card in cards if takes_lead(card, state)), cards[0])


def _advance_or_push(sight: Sight) -> Json:
    """Pushes only a rival whose next trick would win the game."""
    pawns, goal = sight.state["pawns"], sight.state["track"]["goal"]
    if square_ahead(pawns, sight.seat) != goal and may_push(sight):
        for move in sight.legal_moves:
            if move["type"] == "push" and square_ahead(pawns, move["seat"]) == goal:
                return move
    return {"type": "advance"}


def _hand_worth(sight: Sight, move: Json) -> int:
    """How well the scale that follows from the move suits the hand."""
    scale = scale_after(tuple(sight.state["scale"]), move)
    hand = sight.state["hand"]
    return sum(place * colour_strength(hand, colour) for place, colour in enumerate(scale, start=1))
