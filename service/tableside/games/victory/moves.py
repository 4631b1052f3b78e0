"""What a player can do, and what the log says of it."""

from typing import Annotated, Literal, TypedDict

from tableside.core.wire import Between, Choice, Length, Mark
from tableside.games.protocol import MoveEvent
from tableside.games.victory.cards import CARDS, COLOURS

Card = Annotated[str, Choice(CARDS)]
Colour = Annotated[str, Choice(COLOURS)]


class PlayMove(TypedDict):
    """Victory: play a card."""

    type: Literal["play"]
    card: Card


class AdvanceMove(TypedDict):
    """Victory: move your own pawn rather than push."""

    type: Literal["advance"]


class PushMove(TypedDict):
    """Victory: push a rival back."""

    type: Literal["push"]
    seat: Annotated[int, Between(0)]


class PlaceMove(TypedDict):
    """Victory: put a new colour on top of the scale."""

    type: Literal["place"]
    colour: Colour


class SwapMove(TypedDict):
    """Victory: swap two colours on the full scale."""

    type: Literal["swap"]
    colours: Annotated[list[Colour], Length(2), "In either order."]


Move = PlayMove | AdvanceMove | PushMove | PlaceMove | SwapMove


class PlayedCard(TypedDict):
    seat: int
    card: Card


class CardsDealt(TypedDict):
    type: Literal["cards_dealt"]
    dealer: int
    hands: Annotated[list[Annotated[list[Card], Mark.MASKED]], "By seat, with null for the others' hands."]


class CardPlayed(MoveEvent):
    type: Literal["card_played"]
    card: Card


class TrickWon(TypedDict):
    type: Literal["trick_won"]
    seat: int
    cards: list[PlayedCard]


class AdvanceChosen(MoveEvent):
    type: Literal["advance_chosen"]


class PushChosen(MoveEvent):
    type: Literal["push_chosen"]
    rival: int


class PawnMoved(TypedDict):
    type: Literal["pawn_moved"]
    seat: int
    from_square: int
    to_square: int


class ColourPlaced(MoveEvent):
    type: Literal["colour_placed"]
    colour: Colour


class ColoursSwapped(MoveEvent):
    type: Literal["colours_swapped"]
    colours: list[Colour]


Event = (
    CardsDealt
    | CardPlayed
    | TrickWon
    | AdvanceChosen
    | PushChosen
    | PawnMoved
    | ColourPlaced
    | ColoursSwapped
)
