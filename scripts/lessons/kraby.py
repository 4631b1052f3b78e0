from collections.abc import Iterator
from dataclasses import replace

from scripts.lessons.steps import CHANCE, LEARNER, RIVAL, Step
from tableside.games.kraby.board import ISLAND, Board, values
from tableside.games.kraby.moves import SlideMove
from tableside.games.kraby.pieces import BOXES
from tableside.games.kraby.state import State
from tableside.games.protocol import Setup
from tableside.games.registry import GAMES

KRABY = GAMES["kraby"].rules
BOX = BOXES[2]
LEGEND = {".": None, "@": ISLAND} | {colour[0]: colour for colour in BOX.colours}

Ships = tuple[tuple[str | None, ...], ...]
LADEN: Ships = (("blue", "green", "orange"), (None, None, "pink"))
EMPTY: Ships = ((None, None, None), (None, None, None))


def steps() -> Iterator[Step]:
    yield Step("slide", _position(["....@...."], "oooooo", LADEN), lambda after: True)

    four = _position(["...oo....", "..oo@b...", "....pb..."], "bggopp", LADEN)
    yield Step("group", four, lambda after: _value(after, "orange") == 5)

    five = _position(["..ooo....", "..oo@b...", "....pb..."], "bbggpp", LADEN)
    yield Step("spoil", five, lambda after: _value(after, "pink") < _value(five, "pink"))

    apart = _position(["..gg.gg..", "..ob@pb..", "........."], "bggoop", EMPTY)
    yield Step("join", apart, lambda after: _value(after, "green") == 5)

    slide = SlideMove(type="slide", colour="green", side="top", line=4)
    slid = KRABY.decide(apart, LEARNER, slide, 0, CHANCE)
    joined = KRABY.after(apart, slid)
    yield Step("claim", joined, lambda after: after.holds[LEARNER][2] == "green", events=slid)

    later = _position(["..ggggg..", "..ob@pb..", "...op...."], "bbgoop", ((None, None, "green"), EMPTY[0]))
    yield Step("wait", replace(later, phase="claim"), lambda after: after.holds == later.holds)

    yield Step("last", _last_turn(), lambda after: after.over)


def _position(middle_rows: list[str], hand: str, holds: Ships) -> State:
    margin = ["." * BOX.size] * ((BOX.size - len(middle_rows)) // 2)
    board: Board = tuple(tuple(LEGEND[mark] for mark in row) for row in [*margin, *middle_rows, *margin])
    hands = tuple(tuple(str(LEGEND[mark]) for mark in tiles) for tiles in [hand, "bbggop"])
    out = [tile for tiles in [*board, *hands] for tile in tiles]
    bag = tuple(BOX.tiles_of_each - out.count(colour) for colour in BOX.colours)
    return State(board=board, hands=hands, bag=bag, holds=holds, seat=LEARNER)


def _last_turn() -> State:
    """A whole game of greedy slides but for the last. The learner has happened on the best cargo."""
    empty = KRABY.initial(Setup(players=2, first_seat=RIVAL))
    state: State = KRABY.after(empty, KRABY.start(empty, CHANCE))
    while sum(map(len, state.hands)) > 1:
        outcomes = [
            KRABY.after(state, KRABY.decide(state, state.seat, {**move, "end_turn": True}, 0, CHANCE))
            for move in KRABY.legal_moves(state, state.seat)[::3]
        ]
        state = max(outcomes, key=lambda after: sum(values(after.board, BOX.colours).values()))
    worst, third, second, best = sorted(BOX.colours, key=lambda colour: _value(state, colour))
    return replace(state, holds=((third, second, best), (best, worst, second)))


def _value(state: State, colour: str) -> int:
    return values(state.board, BOX.colours)[colour]
