from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from scripts.lessons.steps import LEARNER, RIVAL, Step
from tableside.games.protocol import Setup
from tableside.games.registry import GAMES
from tableside.games.victory.state import State

START: State = GAMES["victory"].rules.initial(Setup(players=2, options={"track": {"goal": 16}}))
RIVALS_CARDS = ("green-4", "green-11", "red-9", "purple-3", "orange-6", "orange-8", "purple-10")
FULL_SCALE = ("red", "yellow", "blue", "orange", "purple", "green")


def steps() -> Iterator[Step]:
    hand = "blue-3 blue-9 green-10 red-2 red-7 yellow-11"
    yield Step("follow", _position(hand, led="blue-5"), _took_the_trick)

    hand = "blue-3 green-10 red-2 red-7 yellow-1"
    jump = _position(hand, pawns=(1, 2))
    yield Step("jump", jump, lambda after: (LEARNER, "green-10") in after.last_trick, has_reply=True)

    hand = "blue-3 red-2 red-7 yellow-1"
    place = _position(hand, pawns=(3, 2), phase="scale", chooser=LEARNER)
    yield Step("place", place, lambda after: after.scale == ("red",))

    yield Step("trump", _position(hand, led="green-11", pawns=(3, 2), scale=("red",)), _took_the_trick)

    victory = _position("blue-3 red-7 victory", led="red-11", pawns=(4, 2), scale=("red",))
    yield Step("victory", victory, _took_the_trick)

    hand = "blue-2 yellow-4 yellow-6 yellow-10"
    swap = _position(hand, pawns=(12, 13), scale=FULL_SCALE, phase="scale", chooser=LEARNER)
    yield Step("swap", swap, lambda after: after.scale[-1] == "yellow")

    scale = ("red", "green", "blue", "orange", "purple", "yellow")
    push = _position(hand, pawns=(13, 15), scale=scale, phase="advance", chooser=LEARNER)
    yield Step("push", push, lambda after: after.pawns[RIVAL] < 15)

    advance = _position(hand, pawns=(14, 15), scale=scale, phase="advance", chooser=LEARNER)
    yield Step("finish", advance, lambda after: after.over)


def _position(hand: str, led: str | None = None, **fields: Any) -> State:
    cards = tuple(hand.split())
    rivals = tuple(card for card in RIVALS_CARDS if card != led)[: len(cards) - bool(led)]
    trick = ((RIVAL, led),) if led else ()
    return replace(START, hands=(cards, rivals), trick=trick, leader=RIVAL if led else LEARNER, **fields)


def _took_the_trick(after: State) -> bool:
    return after.last_winner == LEARNER
