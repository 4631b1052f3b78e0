"""What the API shows of Kraby, besides its moves and events."""

from pathlib import Path

from tableside.core.fields import (
    Answer,
    by_name,
    choice,
    many,
    nested,
    number,
    tag,
    text,
)
from tableside.games.kraby.board import SIDES
from tableside.games.kraby.pieces import COLOURS
from tableside.games.schemas import AnyResult, Schemas


class KrabySlide(Answer):
    seat = number()
    side = choice(SIDES)
    line = number()
    cell = many(number(), "Row and column.")


class KrabyState(Answer):
    game = tag("kraby")
    size = number()
    board = many(many(text(null=True)), "Rows from the top, cells from the left: null, `island` or a colour.")
    phase = choice(["slide", "claim"])
    hand = many(choice(COLOURS), "Null for a spectator.", null=True)
    hand_sizes = many(number(), "By seat.")
    bag = number()
    holds = many(many(text(null=True)), "By seat, the colours in x1, x2 and x3.")
    claims_each = number()
    figures = by_name(number(), "How many are left, by colour.")
    values = by_name(number(), "By colour, as the board stands.")
    last_slide = nested(KrabySlide, null=True)


class KrabyGroup(Answer):
    colour = choice(COLOURS)
    cells = many(many(number()))
    points = number()


class KrabyHold(Answer):
    hold = number()
    colour = choice(COLOURS)
    value = number()
    points = number()


class KrabyResult(AnyResult):
    game = tag("kraby")
    values = by_name(number(), "By colour.")
    groups = many(nested(KrabyGroup))
    holds = many(many(nested(KrabyHold)), "By seat, the holds that carry a figure.")


SCHEMAS = Schemas(state=KrabyState, result=KrabyResult, examples=Path(__file__).with_name("examples.yaml"))
