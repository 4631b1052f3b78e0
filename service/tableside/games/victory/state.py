"""A position, and how each event changes it."""

from dataclasses import dataclass, replace
from typing import Literal, assert_never

from tableside.games.protocol import Setup, with_item, without_item
from tableside.games.victory.cards import colour_of
from tableside.games.victory.moves import Event
from tableside.games.victory.track import Track

Trick = tuple[tuple[int, str], ...]
"""Seats and their cards, in the order played."""


@dataclass(frozen=True, slots=True)
class State:
    track: Track
    pawns: tuple[int, ...]
    hands: tuple[tuple[str, ...], ...]
    tricks_won: tuple[int, ...]
    dealer: int
    leader: int
    scale: tuple[str, ...] = ()
    phase: Literal["play", "advance", "scale"] = "play"
    chooser: int | None = None
    """Who must advance or push, or change the scale."""
    trick: Trick = ()
    last_trick: Trick = ()
    last_winner: int | None = None
    deals: int = 0

    @property
    def players(self) -> int:
        return len(self.pawns)

    @property
    def colour_led(self) -> str | None:
        return colour_of(self.trick[0][1]) if self.trick else None

    @property
    def over(self) -> bool:
        return self.track.goal in self.pawns


def initial(setup: Setup) -> State:
    return State(
        track=Track.from_option(setup.options.get("track", {})),
        pawns=(0,) * setup.players,
        hands=((),) * setup.players,
        tricks_won=(0,) * setup.players,
        dealer=(setup.first_seat - 1) % setup.players,
        leader=setup.first_seat,
    )


def evolve(state: State, event: Event) -> State:
    match event["type"]:
        case "cards_dealt":
            return replace(
                state,
                hands=tuple(tuple(hand) for hand in event["hands"]),
                dealer=event["dealer"],
                leader=(event["dealer"] + 1) % state.players,
                deals=state.deals + 1,
            )
        case "card_played":
            seat, card = event["seat"], event["card"]
            hands = with_item(state.hands, seat, without_item(state.hands[seat], card))
            return replace(state, hands=hands, trick=(*state.trick, (seat, card)))
        case "trick_won":
            seat = event["seat"]
            return replace(
                state,
                trick=(),
                last_trick=state.trick,
                last_winner=seat,
                tricks_won=with_item(state.tricks_won, seat, state.tricks_won[seat] + 1),
                leader=seat,
                phase="advance",
                chooser=seat if state.track.pushable(state.pawns, seat) else None,
            )
        case "advance_chosen" | "push_chosen":
            return replace(state, chooser=None)
        case "pawn_moved":
            pawns = with_item(state.pawns, event["seat"], event["to_square"])
            if event["to_square"] in state.track.victory_squares:
                return replace(state, pawns=pawns, phase="scale", chooser=event["seat"])
            return replace(state, pawns=pawns, phase="play")
        case "colour_placed":
            return replace(state, scale=(*state.scale, event["colour"]), phase="play", chooser=None)
        case "colours_swapped":
            one, other = event["colours"]
            scale = tuple({one: other, other: one}.get(colour, colour) for colour in state.scale)
            return replace(state, scale=scale, phase="play", chooser=None)
        case _:
            assert_never(event)
