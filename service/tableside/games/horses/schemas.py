"""What the API shows of Horses, besides its moves and events."""

from pathlib import Path

from tableside.core.fields import (
    Answer,
    choice,
    flag,
    many,
    moment,
    nested,
    number,
    tag,
    text,
)
from tableside.core.shapes import schema_of
from tableside.games.horses.moves import HorsesRound
from tableside.games.horses.tiles import COLOURS
from tableside.games.schemas import AnyResult, GameOption, Schemas


class HorsesState(Answer):
    game = tag("horses")
    round = number("From 1, rising as each round settles.")
    phase = choice(["roll", "grab"])
    roller = number()
    dice = many(choice(COLOURS), "Null until the roll or, at the async pace, your look.", null=True)
    reveal_at = moment("When to show the dice.", null=True)
    closes_at = moment("When your time to grab is up.", null=True)
    layout = many(text(), "All 26 tiles in their places.")
    middle = many(text(), "The tiles that are still there.")
    won = many(many(text()), "Tiles by seat.")
    grabbed = many(number(), "The seats that are done with this round.")
    last_round = nested(schema_of(HorsesRound), null=True)


class HorsesResult(AnyResult):
    game = tag("horses")
    horses = many(number(), "How many, by seat.")
    rosettes = many(many(number()), "Their numbers, by seat.")


class ReviewedGrab(Answer):
    seat = number()
    tile = text()
    ms = number("The counted time, handicap included.")
    reaction_ms = number("The counted time without the handicap.")


class ReviewedRound(Answer):
    version = number("The table's version once the round had settled.")
    round = number()
    target = text("The tile that was right.")
    winner = number(null=True)
    grabs = many(nested(ReviewedGrab), "In order of arrival. A seat that had not grabbed by then has none.")


SCHEMAS = Schemas(
    state=HorsesState,
    result=HorsesResult,
    options={
        "even_up": GameOption(
            asked=flag("Horses only. After each round, handicaps slow whoever is ahead.", required=False),
            shown=flag("Horses only.", required=False),
        )
    },
    summary={"rounds": many(nested(ReviewedRound), "Horses only.", required=False)},
    examples=Path(__file__).with_name("examples.yaml"),
)
