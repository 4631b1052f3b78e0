"""A position, and how each event changes it."""

from dataclasses import dataclass, replace
from typing import Literal, assert_never

from tableside.games.kraby.board import Board, Cell, Shore, new_board, with_tile
from tableside.games.kraby.moves import Event
from tableside.games.kraby.pieces import BOXES, HOLDS, Box
from tableside.games.protocol import Setup, with_item, without_item


@dataclass(frozen=True, slots=True)
class LastSlide:
    seat: int
    side: str
    line: int
    cell: Cell


@dataclass(frozen=True, slots=True)
class State:
    board: Board
    hands: tuple[tuple[str, ...], ...]
    bag: tuple[int, ...]
    """How many tiles of each colour are left. The bag has no order: each draw is made when it is due."""
    holds: tuple[tuple[str | None, ...], ...]
    seat: int
    phase: Literal["slide", "claim"] = "slide"
    turns_played: int = 0
    last_slide: LastSlide | None = None
    over: bool = False

    @property
    def box(self) -> Box:
        return BOXES[len(self.hands)]

    def figures_left(self, colour: str) -> int:
        return self.box.figures_of_each - sum(colour in ship for ship in self.holds)

    def claim_fault(self, colour: str, hold: int) -> str | None:
        """The rule that this claim by the seat in turn would break."""
        ship = self.holds[self.seat]
        if len(ship) - ship.count(None) >= self.box.claims_each:
            return "ship_full"
        if ship[hold - 1]:
            return "hold_taken"
        if colour in ship:
            return "colour_already_claimed"
        if colour not in self.box.colours or not self.figures_left(colour):
            return "no_figure_left"
        if any(rival[hold - 1] == colour for rival in self.holds):
            return "rival_has_same_hold"
        return None

    def claims(self) -> list[tuple[str, int]]:
        return [
            (colour, hold)
            for colour in self.box.colours
            for hold in HOLDS
            if not self.claim_fault(colour, hold)
        ]


def initial(setup: Setup) -> State:
    box = BOXES[setup.players]
    return State(
        board=new_board(box.size),
        hands=((),) * setup.players,
        bag=(box.tiles_of_each,) * len(box.colours),
        holds=((None,) * len(HOLDS),) * setup.players,
        seat=setup.first_seat,
    )


def evolve(state: State, event: Event) -> State:
    seat = event["seat"]
    match event["type"]:
        case "tiles_drawn":
            drawn = event["tiles"]
            left = zip(state.box.colours, state.bag, strict=True)
            return replace(
                state,
                hands=with_item(state.hands, seat, tuple(sorted((*state.hands[seat], *drawn)))),
                bag=tuple(number - drawn.count(colour) for colour, number in left),
            )
        case "tile_slid":
            row, column = event["cell"]
            state = replace(
                state,
                board=with_tile(state.board, (row, column), event["colour"]),
                hands=with_item(state.hands, seat, without_item(state.hands[seat], event["colour"])),
                last_slide=LastSlide(seat, event["side"], event["line"], (row, column)),
                phase="claim",
            )
            return state if state.claims() else _end_turn(state)
        case "figure_claimed":
            ship = with_item(state.holds[seat], event["hold"] - 1, event["colour"])
            return _end_turn(replace(state, holds=with_item(state.holds, seat, ship)))
        case "claim_passed":
            return _end_turn(state)
        case _:
            assert_never(event)


def _end_turn(state: State) -> State:
    return replace(
        state,
        seat=(state.seat + 1) % len(state.hands),
        phase="slide",
        turns_played=state.turns_played + 1,
        over=not any(Shore(state.board).legal_slides()),
    )
