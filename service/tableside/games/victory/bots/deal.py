"""A fast model of one deal with every hand known, and a quick way to play it out."""

from dataclasses import dataclass

from tableside.core import Json
from tableside.games.thinking.sight import Sight
from tableside.games.victory.bots.cards import (
    CARD_NAMED,
    FIRST_VICTORY,
    ORDINARY,
    SUIT_OF,
    VICTORIES,
    Ranking,
    Scale,
    ranking_of,
    scale_after,
)
from tableside.games.victory.bots.scale import scale_to_suit
from tableside.games.victory.cards import HAND_SIZE
from tableside.games.victory.track import Track, square_ahead, square_behind

NO_CARD = -1


@dataclass(frozen=True, slots=True)
class Manner:
    """How a seat is imagined to play."""

    leads_high: bool = True
    spends_victories: bool = True


@dataclass(slots=True)
class Deal:
    track: Track
    pawns: list[int]
    ranking: Ranking
    hands: list[int]
    seat: int
    """Who plays the next card."""
    played: int = 0
    suit_led: int = 0
    best_card: int = NO_CARD
    best_seat: int = 0
    chooser: int | None = None
    """Who must change the scale."""

    @classmethod
    def seen(cls, sight: Sight) -> "Deal":
        """The deal as a seat sees it, with no cards in any hand."""
        state = sight.state
        track = Track(state["track"]["goal"], tuple(state["track"]["victory_squares"]))
        pawns = list(state["pawns"])
        deal = cls(track, pawns, ranking_of(tuple(state["scale"])), [0] * len(pawns), _leader(sight))
        for played in state["trick"]:
            deal.play(CARD_NAMED[played["card"]])
        if state["phase"] == "scale":
            deal.chooser = sight.seat
        return deal

    def with_hands(self, hands: list[int]) -> "Deal":
        return Deal(
            self.track,
            self.pawns.copy(),
            self.ranking,
            hands.copy(),
            self.seat,
            self.played,
            self.suit_led,
            self.best_card,
            self.best_seat,
            self.chooser,
        )

    def make(self, move: Json) -> None:
        match move["type"]:
            case "play":
                card = CARD_NAMED[move["card"]]
                self.play(card if card < FIRST_VICTORY else self.hands[self.seat].bit_length() - 1)
            case "advance":
                self.advance()
            case "push":
                self._move_pawn(move["seat"], square_behind(self.pawns, move["seat"]))
            case "place" | "swap":
                self.rescale(scale_after(self.ranking.scale, move))

    def play(self, card: int) -> None:
        seat = self.seat
        self.hands[seat] &= ~(1 << card)
        if not self.played:
            self.suit_led, self.best_card, self.best_seat = SUIT_OF[card], card, seat
        elif self.ranking.beaters[self.best_card] >> card & 1:
            self.best_card, self.best_seat = card, seat
        self.played += 1
        self.seat = (seat + 1) % len(self.hands)

    def close_trick(self) -> None:
        self.seat, self.played = self.best_seat, 0

    def advance(self) -> None:
        self._move_pawn(self.seat, square_ahead(self.pawns, self.seat))

    def _move_pawn(self, seat: int, square: int) -> None:
        self.pawns[seat] = square
        self.chooser = seat if square in self.track.victory_squares else None

    def rescale(self, scale: Scale) -> None:
        self.ranking, self.chooser = ranking_of(scale), None

    def play_out(self, manners: list[Manner]) -> None:
        """Plays to the end of the deal, or of the game. No seat's choice depends on another's hand."""
        hands, players, goal = self.hands, len(self.hands), self.track.goal
        while True:
            if self.played == players:
                self.close_trick()
                self.advance()
            if not hands[self.seat] or goal in self.pawns:
                return
            if self.chooser is not None:
                self.rescale(scale_to_suit(hands[self.chooser], self.ranking.scale))
            for _ in range(players - self.played):
                self.play(self.natural_card(manners[self.seat]))

    def natural_card(self, manner: Manner) -> int:
        hand, ranking = self.hands[self.seat], self.ranking
        if not self.played:
            return ranking.strongest(hand) if manner.leads_high else ranking.weakest(hand)
        ordinary = hand & self.suit_led or hand & ORDINARY
        if winners := ordinary & ranking.beaters[self.best_card]:
            return ranking.weakest(winners)
        if hand & VICTORIES and (manner.spends_victories or hand.bit_count() <= 2 or not ordinary):
            return hand.bit_length() - 1
        return ranking.weakest(ordinary)


def _leader(sight: Sight) -> int:
    """Who led the trick on the table, or else who won the last one or leads the new deal."""
    state = sight.state
    if state["trick"]:
        return int(state["trick"][0]["seat"])
    if state["phase"] != "scale":
        return sight.seat
    if len(state["hand"]) == HAND_SIZE:
        return int(state["dealer"] + 1) % len(state["pawns"])
    return int(state["last_trick"]["winner"])
