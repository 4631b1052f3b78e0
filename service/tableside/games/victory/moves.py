"""What a player can do, and what the log says of it."""

from typing import Literal, TypedDict


class PlayMove(TypedDict):
    type: Literal["play"]
    card: str


class AdvanceMove(TypedDict):
    type: Literal["advance"]


class PushMove(TypedDict):
    type: Literal["push"]
    seat: int


class PlaceMove(TypedDict):
    type: Literal["place"]
    colour: str


class SwapMove(TypedDict):
    type: Literal["swap"]
    colours: list[str]


Move = PlayMove | AdvanceMove | PushMove | PlaceMove | SwapMove


class PlayedCard(TypedDict):
    seat: int
    card: str


class CardsDealt(TypedDict):
    type: Literal["cards_dealt"]
    dealer: int
    hands: list[list[str]]


class CardPlayed(TypedDict):
    type: Literal["card_played"]
    seat: int
    card: str


class TrickWon(TypedDict):
    type: Literal["trick_won"]
    seat: int
    cards: list[PlayedCard]


class AdvanceChosen(TypedDict):
    type: Literal["advance_chosen"]
    seat: int


class PushChosen(TypedDict):
    type: Literal["push_chosen"]
    seat: int
    rival: int


class PawnMoved(TypedDict):
    type: Literal["pawn_moved"]
    seat: int
    from_square: int
    to_square: int


class ColourPlaced(TypedDict):
    type: Literal["colour_placed"]
    seat: int
    colour: str


class ColoursSwapped(TypedDict):
    type: Literal["colours_swapped"]
    seat: int
    colours: list[str]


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
