"""The change to the scale that suits a hand best, as the medium bot would choose it."""

from functools import cache, lru_cache
from itertools import combinations

from tableside.games.victory.bots.cards import NAMES, SUITS, Scale, swapped
from tableside.games.victory.bots.rules_of_thumb import colour_strength


@lru_cache(maxsize=1024)
def scale_to_suit(hand: int, scale: Scale) -> Scale:
    if len(scale) < len(SUITS):
        missing = (colour for colour in SUITS if colour not in scale)
        return (*scale, max(missing, key=lambda colour: _strength(hand & SUITS[colour])))
    strengths = [_strength(hand & suit) for suit in SUITS.values()]
    gains = [(strengths[one] - strengths[other]) * rise for one, other, rise, _ in _swaps(scale)]
    return _swaps(scale)[gains.index(max(gains))][-1]


@cache
def _strength(cards_of_a_colour: int) -> int:
    names = [name for card, name in enumerate(NAMES) if cards_of_a_colour >> card & 1]
    return sum(colour_strength(names, colour) for colour in SUITS)


@cache
def _swaps(scale: Scale) -> list[tuple[int, int, int, Scale]]:
    """Each pair of colours, how far the first would rise, and the new scale."""
    return [
        (one, other, scale.index(second) - scale.index(first), swapped(scale, first, second))
        for (one, first), (other, second) in combinations(enumerate(SUITS), 2)
    ]
