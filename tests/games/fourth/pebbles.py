"""A fourth game, with all that a game needs: two players take pebbles, and whoever takes the last wins."""

from dataclasses import dataclass, replace
from typing import Annotated, ClassVar, Literal, TypedDict

from tableside.core.fields import Answer, between, number, tag
from tableside.core.wire import Between
from tableside.games.game import Game
from tableside.games.protocol import MoveEvent, Rules, best_seats
from tableside.games.schemas import AnyResult, GameOption, Schemas
from tableside.games.thinking.bots import Bots


@dataclass(frozen=True)
class State:
    pebbles: int
    seat: int
    turns: int = 0


class TakeMove(TypedDict):
    type: Literal["take"]
    count: Annotated[int, Between(1, 2)]


class SighingPass(TypedDict):
    """Kraby has a move of this type too."""

    type: Literal["pass"]
    sighing: bool


class PebblesTaken(MoveEvent):
    type: Literal["pebbles_taken"]
    count: int


class PebblesState(Answer):
    game = tag("pebbles")
    pebbles = number()


class PebblesResult(AnyResult):
    game = tag("pebbles")


class Pebbles(Rules):
    id = "pebbles"
    name = "Pebbles"
    min_players = max_players = 2
    revision = 1
    state_type = State
    move_type = TakeMove | SighingPass
    event_type = PebblesTaken
    refusals: ClassVar = {"too_greedy": "There are only {left} left."}
    extra_pebbles = 0

    def initial(self, setup):
        return State(setup.options["heap"] + self.extra_pebbles, setup.first_seat)

    def start(self, state, chance):
        return []

    def to_act(self, state):
        return (state.seat,)

    def turn(self, state):
        return state.turns

    def legal_moves(self, state, seat):
        takes = [{"type": "take", "count": count} for count in (1, 2) if count <= state.pebbles]
        return [*takes, {"type": "pass", "sighing": True}]

    def decide(self, state, seat, move, now, chance):
        if move.get("count", 0) > state.pebbles:
            raise self.refuse("too_greedy", left=state.pebbles)
        return [{"type": "pebbles_taken", "seat": seat, "count": move.get("count", 0)}]

    def evolve(self, state, event):
        return replace(
            state, pebbles=state.pebbles - event["count"], seat=1 - state.seat, turns=state.turns + 1
        )

    def move_of(self, event):
        return (
            {"type": "take", "count": event["count"]} if event["count"] else {"type": "pass", "sighing": True}
        )

    def view(self, state, viewer):
        return {"pebbles": state.pebbles}

    def mask(self, event, viewer):
        return dict(event)

    def is_over(self, state):
        return state.pebbles == 0

    def score(self, state):
        scores = [int(seat != state.seat) for seat in (0, 1)]
        return {"winners": best_seats(scores), "scores": scores}


class RevisedPebbles(Pebbles):
    revision = 2
    extra_pebbles = 1


HEAP = GameOption(between(1, 99, required=False), number(required=False), unless_given=5)
TRACK = GameOption(between(1, 9, required=False), number(required=False))
GAME = Game(
    Pebbles(),
    Bots(lambda sight, rng: sight.legal_moves[0]),
    Schemas(PebblesState, PebblesResult, options={"heap": HEAP, "track": TRACK}),
)
