"""Cards as bits, so that a hand is one integer.

Cards are numbered by face value first. The lowest bit of any set of cards is thus its lowest number.
"""

from collections.abc import Iterable
from functools import cache

from tableside.core import Json
from tableside.games.victory.cards import COLOURS, DECK, VICTORY

Scale = tuple[str, ...]

FIRST_VICTORY = len(DECK) - DECK.count(VICTORY)
NAMES = (
    *(f"{COLOURS[card % len(COLOURS)]}-{card // len(COLOURS) + 1}" for card in range(FIRST_VICTORY)),
    *(VICTORY,) * DECK.count(VICTORY),
)
ALL = (1 << len(NAMES)) - 1
ORDINARY = (1 << FIRST_VICTORY) - 1
VICTORIES = ALL ^ ORDINARY
SUITS = {
    colour: sum(1 << card for card in range(first, FIRST_VICTORY, len(COLOURS)))
    for first, colour in enumerate(COLOURS)
}
SUIT_OF = tuple(SUITS.get(name.partition("-")[0], 0) for name in NAMES)
"""All the cards of each card's colour. A Victory card has no colour."""
CARD_NAMED = {name: NAMES.index(name) for name in NAMES}


def cards_named(names: Iterable[str]) -> int:
    cards = 0
    for name in names:
        bit = 1 << CARD_NAMED[name]
        while cards & bit:
            bit <<= 1
        cards |= bit
    return cards


def lower_in_suit(card: int) -> int:
    return SUIT_OF[card] & ((1 << card) - 1)


def higher_in_suit(card: int) -> int:
    return SUIT_OF[card] >> (card + 1) << (card + 1)


_HIGHER_IN_SUIT = tuple(higher_in_suit(card) for card in range(len(NAMES)))


def swapped(scale: Scale, one: str, other: str) -> Scale:
    colours = list(scale)
    colours[scale.index(one)], colours[scale.index(other)] = other, one
    return tuple(colours)


def scale_after(scale: Scale, move: Json) -> Scale:
    return (*scale, move["colour"]) if move["type"] == "place" else swapped(scale, *move["colours"])


class Ranking:
    """What beats what under one scale."""

    def __init__(self, scale: Scale) -> None:
        self.scale = scale
        on_scale = [SUITS[colour] for colour in scale]
        trumps = sum(on_scale)
        self._weakest_first = (ORDINARY ^ trumps, *on_scale, VICTORIES)
        self._strongest_first = (*reversed(on_scale), ORDINARY ^ trumps, VICTORIES)
        stronger = dict.fromkeys(SUITS.values(), trumps | VICTORIES) | {0: VICTORIES}
        for place, suit in enumerate(on_scale):
            stronger[suit] = sum(on_scale[place + 1 :]) | VICTORIES
        self.beaters = [
            higher | stronger[suit] for higher, suit in zip(_HIGHER_IN_SUIT, SUIT_OF, strict=True)
        ]
        """The cards that take a trick from each card."""

    def weaker(self, card: int) -> int:
        """The cards that `weakest` would pick before this one."""
        below = 0
        for tier in self._weakest_first:
            if tier >> card & 1:
                break
            below |= tier
        return below | tier & ((1 << card) - 1)

    def weakest(self, cards: int) -> int:
        for tier in self._weakest_first:
            if found := cards & tier:
                return (found & -found).bit_length() - 1
        raise ValueError("There is no card to choose from.")

    def strongest(self, cards: int) -> int:
        """A Victory card only if there is nothing else."""
        for tier in self._strongest_first:
            if found := cards & tier:
                return found.bit_length() - 1
        raise ValueError("There is no card to choose from.")


@cache
def ranking_of(scale: Scale) -> Ranking:
    return Ranking(scale)
