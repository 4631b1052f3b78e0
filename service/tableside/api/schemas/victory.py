"""Victory on the wire."""

from typing import Any

from marshmallow import ValidationError, post_load, validate

from tableside.api.schemas.fields import (
    LARGEST_NUMBER,
    Answer,
    Request,
    between,
    choice,
    many,
    nested,
    number,
    tag,
    tagged,
)
from tableside.api.schemas.game import AnyEvent, AnyMove, AnyResult, GameOption, GameSchemas, MoveEvent
from tableside.core import Json
from tableside.games.victory.cards import CARDS, COLOURS
from tableside.games.victory.track import DEFAULT_GOAL, LONGEST_GOAL, SHORTEST_GOAL, default_victory_squares


class TrackOption(Request):
    goal = between(SHORTEST_GOAL, LONGEST_GOAL, load_default=DEFAULT_GOAL)
    victory_squares = many(
        between(1, LONGEST_GOAL - 1),
        "Distinct squares below the goal. By default every third, except the one next to the goal.",
        required=False,
        metadata={"uniqueItems": True},
    )

    @post_load
    def complete(self, track: Json, **_: Any) -> Json:
        goal = track["goal"]
        squares = track.get("victory_squares", default_victory_squares(goal))
        if len(set(squares)) != len(squares) or any(square >= goal for square in squares):
            raise ValidationError(f"Must be distinct squares from 1 to {goal - 1}.", "victory_squares")
        return {"goal": goal, "victory_squares": squares}


class PlayMove(AnyMove):
    """Victory: play a card."""

    type = tag("play")
    card = choice(CARDS)


class AdvanceMove(AnyMove):
    """Victory: move your own pawn rather than push."""

    type = tag("advance")


class PushMove(AnyMove):
    """Victory: push a rival back."""

    type = tag("push")
    seat = between(0, LARGEST_NUMBER)


class PlaceMove(AnyMove):
    """Victory: put a new colour on top of the scale."""

    type = tag("place")
    colour = choice(COLOURS)


class SwapMove(AnyMove):
    """Victory: swap two colours on the full scale."""

    type = tag("swap")
    colours = many(choice(COLOURS), "In either order.", validate=validate.Length(equal=2))


class Track(Answer):
    goal = number()
    victory_squares = many(number())
    red_squares = many(number(), "In the state, but not in the options.", required=False)


class PlayedCard(Answer):
    seat = number()
    card = choice(CARDS)


class Trick(Answer):
    cards = many(nested(PlayedCard))
    winner = number()


class VictoryState(Answer):
    game = tag("victory")
    track = nested(Track)
    pawns = many(number(), "Squares by seat.")
    scale = many(choice(COLOURS), "Weakest first.")
    dealer = number()
    phase = choice(["play", "advance", "scale"])
    hand = many(choice(CARDS), "By colour and number, Victory cards last. Null for a spectator.", null=True)
    hand_sizes = many(number(), "By seat.")
    trick = many(nested(PlayedCard), "Emptied when it is won.")
    last_trick = nested(Trick, null=True)


class VictoryResult(AnyResult):
    game = tag("victory")
    tricks = many(number(), "How many were won, by seat.")
    deals = number()


class CardsDealt(AnyEvent):
    type = tag("cards_dealt")
    dealer = number()
    hands = many(many(choice(CARDS), null=True), "By seat, with null for the others' hands.")


class CardPlayed(MoveEvent):
    type = tag("card_played")
    card = choice(CARDS)


class TrickWon(AnyEvent):
    type = tag("trick_won")
    seat = number()
    cards = many(nested(PlayedCard))


class AdvanceChosen(MoveEvent):
    type = tag("advance_chosen")


class PushChosen(MoveEvent):
    type = tag("push_chosen")
    rival = number()


class PawnMoved(AnyEvent):
    type = tag("pawn_moved")
    seat = number()
    from_square = number()
    to_square = number()


class ColourPlaced(MoveEvent):
    type = tag("colour_placed")
    colour = choice(COLOURS)


class ColoursSwapped(MoveEvent):
    type = tag("colours_swapped")
    colours = many(choice(COLOURS))


SCHEMAS = GameSchemas(
    state=VictoryState,
    result=VictoryResult,
    moves=tagged("type", PlayMove, AdvanceMove, PushMove, PlaceMove, SwapMove),
    events=tagged(
        "type",
        CardsDealt,
        CardPlayed,
        TrickWon,
        AdvanceChosen,
        PushChosen,
        PawnMoved,
        ColourPlaced,
        ColoursSwapped,
    ),
    options={
        "track": GameOption(
            asked=nested(TrackOption, "Victory only.", required=False),
            shown=nested(Track, "Victory only.", required=False),
            unless_given={},
        )
    },
)
