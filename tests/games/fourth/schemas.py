from tableside.api.schemas.fields import Answer, between, flag, number, tag, tagged
from tableside.api.schemas.game import AnyMove, AnyResult, GameOption, GameSchemas, MoveEvent


class TakeMove(AnyMove):
    type = tag("take")
    count = between(1, 2)


class SighingPass(AnyMove):
    """Kraby has a move of this type too."""

    type = tag("pass")
    sighing = flag()


class PebblesTaken(MoveEvent):
    type = tag("pebbles_taken")
    count = number()


class PebblesState(Answer):
    game = tag("pebbles")
    pebbles = number()


class PebblesResult(AnyResult):
    game = tag("pebbles")


SCHEMAS = GameSchemas(
    state=PebblesState,
    result=PebblesResult,
    moves=tagged("type", TakeMove, SighingPass),
    events=tagged("type", PebblesTaken),
    options={"heap": GameOption(between(1, 99, required=False), number(required=False), unless_given=5)},
)
