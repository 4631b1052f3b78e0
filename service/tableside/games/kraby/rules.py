"""Kraby as the referee sees it."""

from dataclasses import asdict
from typing import assert_never, cast

from tableside.core import Json
from tableside.games.chance import Chance
from tableside.games.kraby.board import SIDES, Shore, groups, values
from tableside.games.kraby.moves import (
    ClaimMove,
    ClaimPassed,
    Event,
    FigureClaimed,
    Move,
    PassMove,
    SlideMove,
    TilesDrawn,
    TileSlid,
)
from tableside.games.kraby.pieces import HAND_SIZE, HOLDS
from tableside.games.kraby.state import State, evolve, initial
from tableside.games.protocol import Capabilities, Rules, Viewer, best_seats, malformed

REFUSALS = {
    "wrong_phase": "You cannot {move} now: this is the {phase} step of your turn.",
    "not_in_hand": "You have no {colour} tile in your hand.",
    "no_such_line": "This board's rows and columns are numbered from 0 to {last}.",
    "slides_off": "That line is empty, so the tile would slide off the board.",
    "entry_blocked": "The first cell of that line is taken, so no tile can slide in.",
    "unfillable_space": "That slide would shut in an empty space that could never be filled.",
    "ship_full": "You have claimed all the figures that you may.",
    "hold_taken": "Your x{hold} hold already carries a figure.",
    "colour_already_claimed": "Your ship already carries {colour}.",
    "no_figure_left": "There is no {colour} figure left.",
    "rival_has_same_hold": "Another player already has {colour} in the x{hold} hold.",
}


class Kraby(Rules[State, Move, Event]):
    id = "kraby"
    name = "Kraby"
    min_players = 2
    max_players = 4
    revision = 1
    state_type = State
    move_type = Move
    event_type = Event
    refusals = REFUSALS
    has = Capabilities(hints=True, takebacks=True)
    revealing_events = frozenset({"tiles_drawn"})

    initial = staticmethod(initial)
    evolve = staticmethod(evolve)

    def start(self, state: State, chance: Chance) -> list[Event]:
        events: list[Event] = []
        for seat in range(len(state.hands)):
            events.append(_draw(self.after(state, events), seat, HAND_SIZE, chance))
        return events

    def to_act(self, state: State) -> tuple[int, ...]:
        return () if state.over else (state.seat,)

    def turn(self, state: State) -> int:
        return state.turns_played

    def legal_moves(self, state: State, seat: int) -> list[Move]:
        if state.phase == "claim":
            claims = [ClaimMove(type="claim", colour=colour, hold=hold) for colour, hold in state.claims()]
            return [*claims, PassMove(type="pass")]
        slides = list(Shore(state.board).legal_slides())
        return [
            SlideMove(type="slide", colour=colour, side=side, line=line)
            for colour in dict.fromkeys(state.hands[seat])
            for side, line in slides
        ]

    def as_listed(self, move: Move) -> Move:
        return cast(Move, {field: value for field, value in move.items() if field != "end_turn"})

    def decide(self, state: State, seat: int, move: Move, now: int, chance: Chance) -> list[Event]:
        if (move["type"] == "slide") != (state.phase == "slide"):
            raise self.refuse("wrong_phase", move=move["type"], phase=state.phase)
        match move["type"]:
            case "slide":
                return self._slide(state, seat, move, chance)
            case "claim":
                colour, hold = move["colour"], move["hold"]
                if hold not in HOLDS:
                    raise malformed("A ship's holds are 1, 2 and 3.")
                if fault := state.claim_fault(colour, hold):
                    raise self.refuse(fault, colour=colour, hold=hold)
                return [FigureClaimed(type="figure_claimed", seat=seat, colour=colour, hold=hold)]
            case "pass":
                return [ClaimPassed(type="claim_passed", seat=seat)]
            case _:
                assert_never(move)

    def _slide(self, state: State, seat: int, move: SlideMove, chance: Chance) -> list[Event]:
        colour, side, line = move["colour"], move["side"], move["line"]
        if side not in SIDES:
            raise malformed("A tile slides in from the top, bottom, left or right.")
        if colour not in state.hands[seat]:
            raise self.refuse("not_in_hand", colour=colour)
        if not 0 <= line < state.box.size:
            raise self.refuse("no_such_line", last=state.box.size - 1)
        slide = Shore(state.board).slide(side, line)
        if slide.cell is None:
            raise self.refuse(str(slide.fault), side=side, line=line, cell=slide.shut_in)
        events: list[Event] = [
            TileSlid(type="tile_slid", seat=seat, colour=colour, side=side, line=line, cell=list(slide.cell))
        ]
        if any(state.bag):
            events.append(_draw(state, seat, 1, chance))
        if move.get("end_turn") and state.claims():
            events.append(ClaimPassed(type="claim_passed", seat=seat))
        return events

    def move_of(self, event: Event) -> Move | None:
        match event["type"]:
            case "tile_slid":
                return SlideMove(type="slide", colour=event["colour"], side=event["side"], line=event["line"])
            case "figure_claimed":
                return ClaimMove(type="claim", colour=event["colour"], hold=event["hold"])
            case "claim_passed":
                return PassMove(type="pass")
            case _:
                return None

    def view(self, state: State, viewer: Viewer) -> Json:
        box, last = state.box, state.last_slide
        return {
            "size": box.size,
            "board": [list(row) for row in state.board],
            "phase": state.phase,
            "hand": None if viewer is None else list(state.hands[viewer]),
            "hand_sizes": [len(hand) for hand in state.hands],
            "bag": sum(state.bag),
            "holds": [list(ship) for ship in state.holds],
            "claims_each": box.claims_each,
            "figures": {colour: state.figures_left(colour) for colour in box.colours},
            "values": values(state.board, box.colours),
            "last_slide": last and {**asdict(last), "cell": list(last.cell)},
        }

    def mask(self, event: Event, viewer: Viewer) -> Json:
        match event["type"]:
            case "tiles_drawn":
                return {**event} if viewer == event["seat"] else {**event, "tiles": None}
            case "tile_slid" | "figure_claimed" | "claim_passed":
                return {**event}
            case _:
                assert_never(event)

    def is_over(self, state: State) -> bool:
        return state.over

    def score(self, state: State) -> Json:
        worth = values(state.board, state.box.colours)
        holds: list[list[Json]] = [
            [
                {"hold": hold, "colour": colour, "value": worth[colour], "points": worth[colour] * hold}
                for hold, colour in zip(HOLDS, ship, strict=True)
                if colour
            ]
            for ship in state.holds
        ]
        scores = [sum(hold["points"] for hold in ship) for ship in holds]
        return {
            "winners": best_seats(scores),
            "scores": scores,
            "values": worth,
            "groups": [
                {
                    "colour": group.colour,
                    "cells": [list(cell) for cell in group.cells],
                    "points": group.points,
                }
                for group in groups(state.board)
            ],
            "holds": holds,
        }


def _draw(state: State, seat: int, count: int, chance: Chance) -> TilesDrawn:
    bag = [colour for colour, left in zip(state.box.colours, state.bag, strict=True) for _ in range(left)]
    tiles = chance.draws(f"bag:{len(bag)}").take(bag, count)
    return TilesDrawn(type="tiles_drawn", seat=seat, count=count, tiles=sorted(tiles))
