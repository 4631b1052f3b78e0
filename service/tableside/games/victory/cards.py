"""The deck, which cards may be played, and who takes a trick."""

from collections.abc import Iterable, Sequence

COLOURS = ("blue", "green", "orange", "purple", "red", "yellow")
VICTORY = "victory"
HAND_SIZE = 7

_FACES = {f"{colour}-{number}": (colour, number) for colour in COLOURS for number in range(1, 12)}
CARDS = (*_FACES, VICTORY)
DECK = (*_FACES, VICTORY, VICTORY, VICTORY)
_ORDER = {card: place for place, card in enumerate(CARDS)}


def colour_of(card: str) -> str | None:
    return None if card == VICTORY else _FACES[card][0]


def in_order(cards: Iterable[str]) -> list[str]:
    return sorted(cards, key=_ORDER.__getitem__)


def playable(hand: Sequence[str], led: str | None) -> list[str]:
    """The different cards of a hand that may follow the colour led."""
    cards = list(dict.fromkeys(hand))
    if led and any(colour_of(card) == led for card in cards):
        return [card for card in cards if colour_of(card) in (led, None)]
    return cards


def winning_place(cards: Sequence[str], scale: Sequence[str]) -> int:
    """Which of the cards, in the order played, takes the trick."""
    if VICTORY in cards:
        return max(place for place, card in enumerate(cards) if card == VICTORY)
    weakest_first = [colour_of(cards[0]), *scale]
    strengths = {colour: strength for strength, colour in enumerate(weakest_first)}

    def rank(place: int) -> tuple[int, int]:
        colour, number = _FACES[cards[place]]
        return strengths.get(colour, -1), number

    return max(range(len(cards)), key=rank)
