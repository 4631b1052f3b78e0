"""Kraby on the wire."""

from tableside.api.schemas.fields import (
    Answer,
    between,
    by_name,
    choice,
    flag,
    many,
    nested,
    number,
    tag,
    tagged,
    text,
)
from tableside.api.schemas.game import AnyEvent, AnyMove, AnyResult, GameSchemas, MoveEvent
from tableside.games.kraby.board import SIDES
from tableside.games.kraby.state import BOXES, COLOURS, HOLDS

_LAST_LINE = max(box.size for box in BOXES.values()) - 1


class SlideMove(AnyMove):
    """Kraby: slide a tile in from a side."""

    type = tag("slide")
    colour = choice(COLOURS)
    side = choice(SIDES)
    line = between(0, _LAST_LINE, "The column or row, from 0.")
    end_turn = flag("Also pass any claim.", required=False)


class ClaimMove(AnyMove):
    """Kraby: claim a figure for a hold."""

    type = tag("claim")
    colour = choice(COLOURS)
    hold = between(HOLDS[0], HOLDS[-1])


class PassMove(AnyMove):
    """Kraby: claim nothing this turn."""

    type = tag("pass")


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


class TilesDrawn(AnyEvent):
    type = tag("tiles_drawn")
    seat = number()
    count = number()
    tiles = many(choice(COLOURS), "Only for the seat that drew.", null=True)


class TileSlid(MoveEvent, KrabySlide):
    type = tag("tile_slid")
    colour = choice(COLOURS)


class FigureClaimed(MoveEvent):
    type = tag("figure_claimed")
    colour = choice(COLOURS)
    hold = number()


class ClaimPassed(MoveEvent):
    type = tag("claim_passed")


SCHEMAS = GameSchemas(
    state=KrabyState,
    result=KrabyResult,
    moves=tagged("type", SlideMove, ClaimMove, PassMove),
    events=tagged("type", TilesDrawn, TileSlid, FigureClaimed, ClaimPassed),
)
