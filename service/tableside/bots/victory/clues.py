"""What the play so far says about the hidden hands.

Failing to follow a colour is proof. Other plays are only clues: a rival who lets a trick go probably had no
winner. Old deals, whose cards have all been shown, tell how far each kind of clue holds for each rival.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from random import Random

from tableside.bots.sight import Sight
from tableside.bots.victory.cards import (
    ALL,
    CARD_NAMED,
    NAMES,
    ORDINARY,
    SUIT_OF,
    VICTORIES,
    Ranking,
    cards_named,
    lower_in_suit,
    ranking_of,
)
from tableside.bots.victory.deal import Manner
from tableside.games.protocol import Json

_DEALS_REMEMBERED = 8
_FIRST_TRUST = 0.7
_FIRST_TRUST_WEIGHT = 1.5


class Habit(Enum):
    LEADS_HIGH = auto()
    TAKES_TRICKS = auto()
    SPENDS_VICTORIES = auto()
    THROWS_LOW = auto()


@dataclass(slots=True)
class _Record:
    """How often a rival kept a habit when they had the choice."""

    kept: int = 0
    chances: int = 0

    @property
    def trust(self) -> float:
        return (self.kept + _FIRST_TRUST * _FIRST_TRUST_WEIGHT) / (self.chances + _FIRST_TRUST_WEIGHT)


@dataclass(frozen=True, slots=True)
class _Play:
    card: int
    ranking: Ranking
    suit_led: int
    to_beat: int | None

    def expected(self, hand: int) -> Iterator[tuple[Habit, int]]:
        """The cards that each habit would have picked from this hand, where it had a real choice."""
        if self.to_beat is None:
            if (hand & ORDINARY).bit_count() > 2:
                best = self.ranking.strongest(hand)
                yield Habit.LEADS_HIGH, 1 << best | VICTORIES
            return
        ordinary = hand & self.suit_led or hand & ORDINARY
        winners = ordinary & self.ranking.beaters[self.to_beat]
        if winners and winners != ordinary:
            yield Habit.TAKES_TRICKS, winners | VICTORIES
        if not winners and hand & VICTORIES and hand.bit_count() > 2:
            yield Habit.SPENDS_VICTORIES, VICTORIES
        if not winners and (suit := hand & SUIT_OF[self.card]).bit_count() > 1:
            yield Habit.THROWS_LOW, suit & -suit

    def ruled_out(self) -> Iterator[tuple[Habit, int]]:
        """The cards that a player with each habit cannot have held."""
        card, beaters = self.card, self.ranking.beaters
        if self.to_beat is None:
            if SUIT_OF[card]:
                yield Habit.LEADS_HIGH, beaters[card] & ORDINARY
        elif not SUIT_OF[card]:
            yield Habit.SPENDS_VICTORIES, beaters[self.to_beat] & self.suit_led
        elif not beaters[self.to_beat] >> card & 1:
            allowed = self.suit_led if SUIT_OF[card] == self.suit_led else ORDINARY
            yield Habit.TAKES_TRICKS, beaters[self.to_beat] & allowed
            yield Habit.SPENDS_VICTORIES, VICTORIES
            yield Habit.THROWS_LOW, lower_in_suit(card)


@dataclass(slots=True)
class _Rival:
    plays: list[_Play] = field(default_factory=list)
    records: dict[Habit, _Record] = field(default_factory=lambda: {habit: _Record() for habit in Habit})

    def end_deal(self) -> None:
        hand = 0
        for play in reversed(self.plays):
            hand |= 1 << play.card
            for habit, cards in play.expected(hand):
                self.records[habit].chances += 1
                self.records[habit].kept += cards >> play.card & 1
        self.plays = []

    def voids(self) -> int:
        cards = 0
        for play in self.plays:
            if SUIT_OF[play.card] not in (0, play.suit_led):
                cards |= play.suit_led
        return cards

    def clues(self) -> list[tuple[float, int]]:
        """For each habit, the trust in it and the cards that it rules out."""
        unlikely = dict.fromkeys(Habit, 0)
        for play in self.plays:
            for habit, cards in play.ruled_out():
                unlikely[habit] |= cards
        return [(self.records[habit].trust, cards) for habit, cards in unlikely.items() if cards]


class Clues:
    def __init__(self, sight: Sight) -> None:
        self._seat = sight.seat
        self._hand = cards_named(sight.state["hand"])
        self._hand_sizes: list[int] = sight.state["hand_sizes"]
        rivals = _follow(sight.events, len(self._hand_sizes))
        shown = [NAMES[play.card] for rival in rivals for play in rival.plays]
        self._unseen = ALL ^ cards_named([*sight.state["hand"], *shown])
        self._possible = [self._unseen & ~rival.voids() for rival in rivals]
        self._clues = [rival.clues() for rival in rivals]
        self._leads_high = [rival.records[Habit.LEADS_HIGH].trust for rival in rivals]
        self._spends_victories = [rival.records[Habit.SPENDS_VICTORIES].trust for rival in rivals]

    def imagine_hands(self, rng: Random) -> list[int]:
        hands, free = [], self._unseen
        for seat, size in enumerate(self._hand_sizes):
            hand = self._hand if seat == self._seat else _draw(self._pool(seat, free, rng), size, rng)
            hands.append(hand)
            free &= ~hand
        return hands

    def imagine_manners(self, rng: Random) -> list[Manner]:
        manners = [
            Manner(rng.random() < leads_high, rng.random() < spends_victories)
            for leads_high, spends_victories in zip(self._leads_high, self._spends_victories, strict=True)
        ]
        manners[self._seat] = Manner()
        return manners

    def _pool(self, seat: int, free: int, rng: Random) -> int:
        """The cards to deal a rival from: as narrow as the clues allow while it still fills the hand."""
        size = self._hand_sizes[seat]
        pool = self._possible[seat] & free
        for trust, unlikely in self._clues[seat]:
            if rng.random() < trust and (pool & ~unlikely).bit_count() >= size:
                pool &= ~unlikely
        return pool if pool.bit_count() >= size else free


def _draw(pool: int, size: int, rng: Random) -> int:
    hand, deck_size = 0, len(NAMES)
    while hand.bit_count() < size:
        hand |= pool & 1 << int(rng.random() * deck_size)
    return hand


def _follow(events: Sequence[Json], players: int) -> list[_Rival]:
    """Each seat's plays in this deal, and its habits in the last few."""
    rivals = [_Rival() for _ in range(players)]
    deals_left = sum(event["type"] == "cards_dealt" for event in events)
    scale: tuple[str, ...] = ()
    suit_led, to_beat = 0, None
    for event in events:
        match event["type"]:
            case "card_played" if deals_left < _DEALS_REMEMBERED:
                card, ranking = CARD_NAMED[event["card"]], ranking_of(scale)
                if to_beat is None:
                    suit_led = SUIT_OF[card]
                rivals[event["seat"]].plays.append(_Play(card, ranking, suit_led, to_beat))
                if to_beat is None or ranking.beaters[to_beat] >> card & 1:
                    to_beat = card
            case "trick_won":
                to_beat = None
            case "colour_placed":
                scale = (*scale, event["colour"])
            case "colours_swapped":
                one, other = event["colours"]
                scale = tuple({one: other, other: one}.get(colour, colour) for colour in scale)
            case "cards_dealt":
                deals_left -= 1
                for rival in rivals:
                    rival.end_deal()
    return rivals
