"""Horses on the wire."""

from tableside.api.schemas.fields import (
    LARGEST_NUMBER,
    Answer,
    between,
    choice,
    flag,
    known,
    many,
    moment,
    nested,
    number,
    tag,
    tagged,
    text,
)
from tableside.api.schemas.game import AnyEvent, AnyMove, AnyResult, GameOption, GameSchemas, MoveEvent
from tableside.games.horses.tiles import COLOURS, TILES


class RollMove(AnyMove):
    """Horses, live: roll the dice."""

    type = tag("roll")


class LookMove(AnyMove):
    """Horses, async: be shown this round's dice, 800 ms from now."""

    type = tag("look")


class GrabMove(AnyMove):
    """Horses: use this round's one grab."""

    type = tag("grab")
    round = between(0, LARGEST_NUMBER)
    tile = choice(TILES)
    reaction_ms = between(0, LARGEST_NUMBER, "From showing the dice to the touch.", null=True, required=False)


class Grab(Answer):
    seat = number()
    tile = text()
    ms = number("The counted time, handicap included.")


class StolenHorse(Answer):
    tile = text()
    seat = number("Who lost it.")


class HorsesRound(Answer):
    round = number()
    dice = many(choice(COLOURS))
    target = text("The tile that was right.")
    winner = number(null=True)
    grabs = many(nested(Grab), "In order of arrival.")
    stolen = nested(StolenHorse, null=True)
    handicaps_ms = many(
        number(), "With `even_up`: those that counted in this round, by seat.", required=False
    )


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
    last_round = nested(HorsesRound, null=True)


class HorsesResult(AnyResult):
    game = tag("horses")
    horses = many(number(), "How many, by seat.")
    rosettes = many(many(number()), "Their numbers, by seat.")


class TilesLaid(AnyEvent):
    type = tag("tiles_laid")
    layout = many(text())


class DiceRolled(MoveEvent):
    type = tag("dice_rolled")
    round = number()
    dice = many(choice(COLOURS))
    reveal_at = moment()


class DiceHidden(AnyEvent):
    """The table rolled by itself, at the async pace."""

    type = tag("dice_hidden")
    round = number()
    dice = many(choice(COLOURS), "Only in the record.", null=True)


class DiceSeen(MoveEvent):
    type = tag("dice_seen")
    round = number()
    dice = many(choice(COLOURS), "Only for the seat that looked.", null=True)
    reveal_at = moment()


class TileGrabbed(MoveEvent):
    """Its tile and times are only in the record. `round_settled` tells them to everybody."""

    type = tag("tile_grabbed")
    round = number()
    tile = text(null=True)
    reaction_ms = number(null=True)
    ms = number(null=True)


class GrabMissed(AnyEvent):
    """A seat ran out of time to look or to grab, at the async pace."""

    type = tag("grab_missed")
    seat = number()
    round = number()
    by = known(["deadline"], "Present when it was the turn's deadline.", required=False)


class RoundSettled(AnyEvent, HorsesRound):
    type = tag("round_settled")
    next_handicaps_ms = many(number(), "With `even_up`: those for the next round, by seat.", required=False)


SCHEMAS = GameSchemas(
    state=HorsesState,
    result=HorsesResult,
    moves=tagged("type", RollMove, LookMove, GrabMove),
    events=tagged("type", TilesLaid, DiceRolled, DiceHidden, DiceSeen, TileGrabbed, GrabMissed, RoundSettled),
    options={
        "even_up": GameOption(
            asked=flag("Horses only. After each round, handicaps slow whoever is ahead.", required=False),
            shown=flag("Horses only.", required=False),
        )
    },
)
