"""What the play so far says about a rival's hand.

Failing to follow a colour is proof. Other plays are only clues: a rival who lets a trick go probably had no
winner. Old deals, whose cards have all been shown, tell how far each kind of clue holds for each rival.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto

from tableside.core import Json
from tableside.games.victory.bots.cards import (
    CARD_NAMED,
    NAMES,
    ORDINARY,
    SUIT_OF,
    SUITS,
    VICTORIES,
    Ranking,
    Scale,
    cards_named,
    lower_in_suit,
    ranking_of,
    swapped,
)
from tableside.games.victory.bots.scale import scale_to_suit

_DEALS_REMEMBERED = 8
_FIRST_TRUST = 0.8
_FIRST_TRUST_WEIGHT = 1.5
_FORCED_HAND = 2
"""With so few cards left, a play says little about habits."""
_LONG_HAND = 5


class Habit(IntEnum):
    LEADS_HIGH = auto()
    TAKES_TRICKS = auto()
    SPENDS_VICTORIES = auto()
    PLAYS_CHEAPLY = auto()
    RAISES_OWN_COLOUR = auto()
    SUITS_THE_SCALE_TO_THE_HAND = auto()


@dataclass(frozen=True, slots=True)
class Play:
    card: int
    ranking: Ranking
    suit_led: int
    to_beat: int | None

    def expected(self, hand: int) -> Iterator[tuple[Habit, int]]:
        """The cards that each habit would have picked from this hand, where there was a real choice."""
        if self.to_beat is None:
            if (hand & ORDINARY).bit_count() > _FORCED_HAND:
                yield Habit.LEADS_HIGH, 1 << self.ranking.strongest(hand) | VICTORIES
            return
        ordinary = hand & self.suit_led or hand & ORDINARY
        winners = ordinary & self.ranking.beaters[self.to_beat]
        if winners and winners != ordinary:
            yield Habit.TAKES_TRICKS, winners | VICTORIES
        if not winners and hand & VICTORIES and hand.bit_count() > _FORCED_HAND:
            yield Habit.SPENDS_VICTORIES, VICTORIES
        if (alike := winners or ordinary).bit_count() > 1 and alike >> self.card & 1:
            yield Habit.PLAYS_CHEAPLY, 1 << self.ranking.weakest(alike)

    def ruled_out(self) -> Iterator[tuple[Habit, int]]:
        """The cards that a player with each habit cannot have held."""
        card, beaters = self.card, self.ranking.beaters
        if self.to_beat is None:
            if SUIT_OF[card]:
                yield Habit.LEADS_HIGH, beaters[card] & ORDINARY
            return
        winners = beaters[self.to_beat]
        followed = SUIT_OF[card] == self.suit_led
        if not SUIT_OF[card]:
            yield Habit.SPENDS_VICTORIES, winners & self.suit_led
        elif winners >> card & 1:
            yield Habit.PLAYS_CHEAPLY, winners & lower_in_suit(card)
        else:
            yield Habit.TAKES_TRICKS, winners & (self.suit_led if followed else ORDINARY)
            yield Habit.SPENDS_VICTORIES, VICTORIES
            yield Habit.PLAYS_CHEAPLY, lower_in_suit(card) if followed else self.ranking.weaker(card)


@dataclass(frozen=True, slots=True)
class Raise:
    """A colour moved up the scale."""

    suit: int
    before: Scale
    after: Scale
    cards_played: int
    """How many cards the rival had played in the deal by then."""

    def suits(self, hand: int) -> bool:
        return scale_to_suit(hand, self.before) == self.after


class Rival:
    def __init__(self) -> None:
        self.plays: list[Play] = []
        self.last_raise: Raise | None = None
        self._kept: Counter[Habit] = Counter()
        self._chances: Counter[Habit] = Counter()

    def trust(self, habit: Habit) -> float:
        kept = self._kept[habit] + _FIRST_TRUST * _FIRST_TRUST_WEIGHT
        return kept / (self._chances[habit] + _FIRST_TRUST_WEIGHT)

    def voids(self) -> int:
        """The cards that this rival certainly does not hold."""
        cards = 0
        for play in self.plays:
            if SUIT_OF[play.card] not in (0, play.suit_led):
                cards |= play.suit_led
        return cards

    def unlikely(self) -> list[tuple[float, int]]:
        """For each habit, the trust in it and the cards that it rules out."""
        by_habit = dict.fromkeys(Habit, 0)
        for play in self.plays:
            for habit, cards in play.ruled_out():
                by_habit[habit] |= cards
        return [(self.trust(habit), cards) for habit, cards in by_habit.items() if cards]

    def likely(self, hand_size: int) -> tuple[int, int]:
        """The colour that this rival last raised, and how many of its cards they should still hold."""
        if self.last_raise is None:
            return 0, 0
        suit, since = self.last_raise.suit, self.played_since_raise()
        held_then = 2 if hand_size + since.bit_count() >= _LONG_HAND else 1
        return suit, held_then - (suit & since).bit_count()

    def played_since_raise(self) -> int:
        since = self.plays[self.last_raise.cards_played :] if self.last_raise else []
        return cards_named(NAMES[play.card] for play in since)

    def end_deal(self) -> None:
        hand = 0
        for number, play in reversed(list(enumerate(self.plays))):
            hand |= 1 << play.card
            for habit, cards in play.expected(hand):
                self._note(habit, kept=bool(cards >> play.card & 1))
            if self.last_raise and self.last_raise.cards_played == number:
                self._note(Habit.RAISES_OWN_COLOUR, kept=bool(hand & self.last_raise.suit))
                self._note(Habit.SUITS_THE_SCALE_TO_THE_HAND, kept=self.last_raise.suits(hand))
        self.plays, self.last_raise = [], None

    def _note(self, habit: Habit, kept: bool) -> None:
        self._chances[habit] += 1
        self._kept[habit] += kept


def watch(events: Sequence[Json], players: int) -> list[Rival]:
    """Each seat's plays in this deal, and its habits in the last few."""
    rivals = [Rival() for _ in range(players)]
    deals_left = sum(event["type"] == "cards_dealt" for event in events)
    scale: Scale = ()
    suit_led, to_beat = 0, None
    for event in events:
        match event["type"]:
            case "card_played" if deals_left < _DEALS_REMEMBERED:
                card, ranking = CARD_NAMED[event["card"]], ranking_of(scale)
                if to_beat is None:
                    suit_led = SUIT_OF[card]
                rivals[event["seat"]].plays.append(Play(card, ranking, suit_led, to_beat))
                if to_beat is None or ranking.beaters[to_beat] >> card & 1:
                    to_beat = card
            case "trick_won":
                to_beat = None
            case "colour_placed" | "colours_swapped":
                rescaled, raised = _rescaled(scale, event)
                rival = rivals[event["seat"]]
                rival.last_raise = Raise(SUITS[raised], scale, rescaled, len(rival.plays))
                scale = rescaled
            case "cards_dealt":
                deals_left -= 1
                for rival in rivals:
                    rival.end_deal()
    return rivals


def _rescaled(scale: Scale, event: Json) -> tuple[Scale, str]:
    """The new scale, and the colour that went up."""
    if event["type"] == "colour_placed":
        return (*scale, event["colour"]), event["colour"]
    return swapped(scale, *event["colours"]), min(event["colours"], key=scale.index)
