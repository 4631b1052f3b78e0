"""Imagined hands and manners for the rivals, drawn to fit what a seat has seen."""

from dataclasses import dataclass
from random import Random

from tableside.games.thinking.sight import Sight
from tableside.games.victory.bots.cards import ALL, NAMES, cards_named
from tableside.games.victory.bots.deal import Manner
from tableside.games.victory.bots.habits import Habit, Rival, watch

_NO_MORE_OF_RAISED_COLOUR = 0.75
_TRIES_TO_FIT_A_RAISE = 25


@dataclass(frozen=True, slots=True)
class World:
    hands: list[int]
    manners: list[Manner]


def unseen_cards(hand: list[str], rivals: list[Rival]) -> int:
    shown = [NAMES[play.card] for rival in rivals for play in rival.plays]
    return ALL ^ cards_named([*hand, *shown])


class Worlds:
    def __init__(self, sight: Sight) -> None:
        state = sight.state
        rivals = watch(sight.events, len(state["pawns"]))
        self._players = len(rivals)
        self._hand = cards_named(state["hand"])
        self._unseen = unseen_cards(state["hand"], rivals)
        self._guesses = {
            seat: _Guess(rival, state["hand_sizes"][seat])
            for seat, rival in enumerate(rivals)
            if seat != sight.seat
        }

    def imagine(self, rng: Random) -> World:
        world = World([self._hand] * self._players, [Manner()] * self._players)
        free = self._unseen
        for seat, guess in self._guesses.items():
            world.hands[seat] = guess.hand(free, rng)
            world.manners[seat] = guess.manner(rng)
            free ^= world.hands[seat]
        return world


class _Guess:
    def __init__(self, rival: Rival, hand_size: int) -> None:
        self._size = hand_size
        self._voids = rival.voids()
        self._unlikely = rival.unlikely()
        self._raised_suit, self._raised_cards = rival.likely(hand_size)
        self._raise, self._played_since = rival.last_raise, rival.played_since_raise()
        self._trust = {habit: rival.trust(habit) for habit in Habit}

    def manner(self, rng: Random) -> Manner:
        return Manner(
            leads_high=rng.random() < self._trust[Habit.LEADS_HIGH],
            spends_victories=rng.random() < self._trust[Habit.SPENDS_VICTORIES],
        )

    def hand(self, free: int, rng: Random) -> int:
        pool = self._without(free, self._voids)
        for trust, cards in self._unlikely:
            if rng.random() < trust:
                pool = self._without(pool, cards)
        if self._raise and rng.random() < self._trust[Habit.SUITS_THE_SCALE_TO_THE_HAND]:
            for _ in range(_TRIES_TO_FIT_A_RAISE):
                hand = _filled(0, self._size, pool, rng)
                if self._raise.suits(hand | self._played_since):
                    return hand
        hand = 0
        if self._raised_cards > 0 and rng.random() < self._trust[Habit.RAISES_OWN_COLOUR]:
            suit = pool & self._raised_suit
            hand = _filled(hand, min(self._raised_cards, self._size, suit.bit_count()), suit, rng)
            if rng.random() < _NO_MORE_OF_RAISED_COLOUR:
                pool = self._without(pool, suit)
        return _filled(hand, self._size, pool, rng)

    def _without(self, pool: int, cards: int) -> int:
        """Narrows the pool, unless that would leave too few cards for a hand."""
        narrower = pool & ~cards
        return narrower if narrower.bit_count() >= self._size else pool


def _filled(hand: int, size: int, pool: int, rng: Random) -> int:
    deck_size = len(NAMES)
    while hand.bit_count() < size:
        hand |= pool & 1 << int(rng.random() * deck_size)
    return hand
