"""What the API shows and takes of Victory, besides its moves and events."""

from pathlib import Path
from typing import Any

from marshmallow import ValidationError, post_load

from tableside.core import Json
from tableside.core.fields import Answer, Request, between, choice, many, nested, number, tag
from tableside.core.shapes import schema_of
from tableside.games.schemas import AnyResult, GameOption, Schemas
from tableside.games.victory.cards import CARDS, COLOURS
from tableside.games.victory.moves import PlayedCard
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


class Track(Answer):
    goal = number()
    victory_squares = many(number())
    red_squares = many(number(), "In the state, but not in the options.", required=False)


class Trick(Answer):
    cards = many(nested(schema_of(PlayedCard)))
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
    trick = many(nested(schema_of(PlayedCard)), "Emptied when it is won.")
    last_trick = nested(Trick, null=True)


class VictoryResult(AnyResult):
    game = tag("victory")
    tricks = many(number(), "How many were won, by seat.")
    deals = number()


SCHEMAS = Schemas(
    state=VictoryState,
    result=VictoryResult,
    options={
        "track": GameOption(
            asked=nested(TrackOption, "Victory only.", required=False),
            shown=nested(Track, "Victory only.", required=False),
            unless_given={},
        )
    },
    examples=Path(__file__).with_name("examples.yaml"),
)
