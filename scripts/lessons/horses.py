from collections.abc import Iterator
from dataclasses import replace

from scripts.lessons.steps import CHANCE, LEARNER, Step
from tableside.core.moments import timestamp
from tableside.games.horses.moves import DiceRolled
from tableside.games.horses.state import State
from tableside.games.horses.timing import REVEAL_DELAY_MS
from tableside.games.protocol import Setup
from tableside.games.registry import GAMES

HORSES = GAMES["horses"].rules


def steps() -> Iterator[Step]:
    empty = HORSES.initial(Setup(players=2))
    start = HORSES.after(empty, HORSES.start(empty, CHANCE))

    def grab(name: str, dice: list[str], mine: list[str], rivals: list[str]) -> Step:
        number = len(mine) + len(rivals) + 1
        before: State = replace(start, won=(tuple(mine), tuple(rivals)), round=number)
        reveal_at = timestamp(REVEAL_DELAY_MS)
        roll = DiceRolled(type="dice_rolled", seat=LEARNER, round=number, dice=dice, reveal_at=reveal_at)
        state = HORSES.evolve(before, roll)
        return Step(name, state, lambda after: len(after.won[LEARNER]) > len(mine), events=[roll])

    yield Step("roll", start, lambda after: bool(after.dice))
    yield grab("pair", ["yellow", "blue"], [], [])
    yield grab("again", ["red", "green"], ["blue-yellow"], [])
    yield grab("double", ["purple", "purple"], ["blue-yellow", "green-red"], [])
    mine = ["blue-yellow", "green-red", "purple"]
    yield grab("rosette", ["orange", "blue"], mine, ["blue-orange"])
    mine = [*mine, "rosette-1", "blue-orange", "rosette-3"]
    yield grab("last", ["red", "red"], mine, ["red", "rosette-2", "green-yellow", "rosette-4"])
