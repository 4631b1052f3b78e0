"""Horses as the referee sees it."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, assert_never, cast

from tableside.core import Json
from tableside.core.moments import optional_timestamp, timestamp
from tableside.games.chance import Chance
from tableside.games.horses.moves import (
    DiceHidden,
    DiceRolled,
    DiceSeen,
    Event,
    GrabMissed,
    GrabMove,
    LookInterrupted,
    LookMove,
    Move,
    RollMove,
    TileGrabbed,
    TilesLaid,
)
from tableside.games.horses.settling import settle
from tableside.games.horses.state import State, evolve, initial
from tableside.games.horses.tiles import COLOURS, TILES, rosette_numbers
from tableside.games.horses.times import best_times
from tableside.games.horses.timing import GRAB_WINDOW_MS, REVEAL_DELAY_MS, counted_time, time_in_outage
from tableside.games.protocol import Capabilities, Rules, Viewer, best_seats, malformed

REFUSALS = {
    "wrong_phase": "You cannot {move} now: it is time to {phase}.",
    "too_early": "Wait until the dice are shown.",
    "round_over": "That round is over.",
    "not_in_middle": "The {tile} tile is not in the middle.",
}


class Horses(Rules[State, Move, Event]):
    id = "horses"
    name = "Horses"
    min_players = 2
    max_players = 4
    revision = 1
    state_type = State
    move_type = Move
    event_type = Event
    refusals = REFUSALS
    has = Capabilities(handicaps=True, race=True)
    option_defaults = MappingProxyType({"even_up": False})
    untimely = frozenset({"too_early", "round_over"})
    racing_moves = frozenset({"look", "grab"})
    outage_events = frozenset({"look_interrupted"})

    initial = staticmethod(initial)
    evolve = staticmethod(evolve)
    best_times = staticmethod(best_times)

    def start(self, state: State, chance: Chance) -> list[Event]:
        laid = TilesLaid(type="tiles_laid", layout=chance.draws("layout").take(TILES, len(TILES)))
        return [laid] if state.live else [laid, _hidden_roll(state.round, chance)]

    def to_act(self, state: State) -> tuple[int, ...]:
        return (state.roller,) if state.live and not state.dice and not state.over else state.racers

    def turn(self, state: State) -> int:
        return state.round

    def is_racing(self, state: State) -> bool:
        return bool(state.dice)

    def legal_moves(self, state: State, seat: int) -> list[Move]:
        match _step(state, seat):
            case "roll":
                return [RollMove(type="roll")]
            case "look":
                return [LookMove(type="look"), *(_grabs(state) if seat in state.interrupted else ())]
        return [*_grabs(state)]

    def as_listed(self, move: Move) -> Move:
        return cast(Move, {field: value for field, value in move.items() if field != "reaction_ms"})

    def label(self, move: Move) -> str:
        return f"grab {move['tile'].replace('-', ' ')}" if move["type"] == "grab" else move["type"]

    def reaction_ms(self, move: Move) -> int:
        return max(0, move.get("reaction_ms") or 0) if move["type"] == "grab" else 0

    def timed(self, move: Move, unless_stated_ms: int) -> Move:
        if move["type"] != "grab":
            return move
        reaction_ms = move.get("reaction_ms", unless_stated_ms)
        if type(reaction_ms) is not int or reaction_ms < 0:
            raise ValueError(f"reaction_ms={reaction_ms!r}, not a whole number from 0")
        return {**move, "reaction_ms": reaction_ms}

    def moves_handicaps(self, options: Mapping[str, Any]) -> bool:
        return bool(options.get("even_up"))

    def handicaps_after(self, event: Event) -> list[int] | None:
        return event.get("next_handicaps_ms") if event["type"] == "round_settled" else None

    def check_moment(self, state: State, move: Move, now: int) -> None:
        if move["type"] != "grab":
            return
        if move["round"] < state.round:
            raise self.refuse("round_over", round=move["round"])
        if move["round"] > state.round and not state.over:
            raise self.refuse("too_early")

    def decide(self, state: State, seat: int, move: Move, now: int, chance: Chance) -> list[Event]:
        step = _step(state, seat)
        if move["type"] == "grab" and step != "roll":
            return self._and_settle(state, [self._grab(state, seat, move, now)], now, chance)
        if move["type"] != step:
            raise self.refuse("wrong_phase", move=move["type"], phase=step)
        number, reveal_at = state.round, timestamp(now + REVEAL_DELAY_MS)
        if step == "roll":
            dice = _dice(number, chance)
            return [DiceRolled(type="dice_rolled", seat=seat, round=number, dice=dice, reveal_at=reveal_at)]
        return [DiceSeen(type="dice_seen", seat=seat, round=number, dice=[*state.dice], reveal_at=reveal_at)]

    def _grab(self, state: State, seat: int, move: GrabMove, now: int) -> TileGrabbed:
        reveal, out_at = state.reveals[seat], state.out_at(seat)
        if seat not in state.interrupted and (reveal is None or now < reveal):
            raise self.refuse("too_early")
        # The round is over when its time is up, even if the timer that says so is running late.
        if out_at is not None and now > out_at:
            raise self.refuse("round_over", round=state.round)
        if move["tile"] not in state.middle:
            raise self.refuse("not_in_middle", tile=move["tile"])
        reaction_ms = move.get("reaction_ms")
        if reaction_ms is not None and reaction_ms < 0:
            raise malformed("A reaction time cannot be negative.")
        ms = time_in_outage(reaction_ms) if reveal is None else counted_time(now - reveal, reaction_ms)
        return TileGrabbed(
            type="tile_grabbed",
            seat=seat,
            round=state.round,
            tile=move["tile"],
            reaction_ms=reaction_ms,
            ms=ms + state.handicaps[seat],
        )

    def due(self, state: State) -> int | None:
        return min((at for seat in state.racers if (at := state.out_at(seat)) is not None), default=None)

    def on_time(self, state: State, now: int, chance: Chance) -> list[Event]:
        late = [seat for seat in state.racers if _is_out(state, seat, now)]
        if not late:
            return []
        # At a live table all the late seats are out together, and settling the round says so.
        missed: list[Event] = [] if state.live else [_missed(state, seat) for seat in late]
        return self._and_settle(state, missed, now, chance)

    def running_times(self, state: State) -> dict[int, tuple[int, int]]:
        reveals = {} if state.live else {seat: state.reveals[seat] for seat in state.racers}
        return {seat: (at, at + GRAB_WINDOW_MS) for seat, at in reveals.items() if at}

    def interrupt(self, state: State, seat: int) -> list[Event]:
        return [LookInterrupted(type="look_interrupted", seat=seat, round=state.round)]

    def on_the_clock(self, state: State) -> tuple[int, ...]:
        return tuple(seat for seat in self.to_act(state) if state.reveals[seat] is None)

    def forfeit(self, state: State, seat: int, now: int, chance: Chance) -> list[Event] | None:
        return None if state.live else self._and_settle(state, [_missed(state, seat)], now, chance)

    def _and_settle(self, state: State, events: list[Event], now: int, chance: Chance) -> list[Event]:
        """The events, then the end of the round if they leave nobody to wait for."""
        state = self.after(state, events)
        if state.racers and not (state.live and _is_out(state, state.racers[0], now)):
            return events
        settled = settle(state)
        if state.live or evolve(state, settled).over:
            return [*events, settled]
        return [*events, settled, _hidden_roll(state.round + 1, chance)]

    def move_of(self, event: Event) -> Move | None:
        match event["type"]:
            case "dice_rolled":
                return RollMove(type="roll")
            case "dice_seen":
                return LookMove(type="look")
            case "tile_grabbed":
                return GrabMove(
                    type="grab", round=event["round"], tile=event["tile"], reaction_ms=event["reaction_ms"]
                )
            case _:
                return None

    def view(self, state: State, viewer: Viewer) -> Json:
        # At a live table every seat has the same reveal, and spectators share it.
        seat = state.roller if state.live else viewer
        reveal = None if seat is None else state.reveals[seat]
        return {
            "round": state.round,
            "phase": "roll" if state.live and not state.dice else "grab",
            "roller": state.roller,
            "dice": None if reveal is None else list(state.dice),
            "reveal_at": optional_timestamp(reveal),
            "closes_at": None if seat is None else optional_timestamp(state.closes_at(seat)),
            "layout": list(state.layout),
            "middle": state.middle,
            "won": [list(tiles) for tiles in state.won],
            "grabbed": state.done,
            "last_round": state.last_round,
        }

    def mask(self, event: Event, viewer: Viewer) -> Json:
        match event["type"]:
            case "dice_hidden":
                return {**event, "dice": None}
            case "dice_seen":
                return {**event} if viewer == event["seat"] else {**event, "dice": None}
            case "tile_grabbed":
                return {**event, "at": None, "tile": None, "reaction_ms": None, "ms": None}
            case "tiles_laid" | "dice_rolled" | "grab_missed" | "look_interrupted" | "round_settled":
                return {**event}
            case _:
                assert_never(event)

    def is_over(self, state: State) -> bool:
        return state.over

    def score(self, state: State) -> Json:
        scores = [len(tiles) for tiles in state.won]
        rosettes = [rosette_numbers(tiles) for tiles in state.won]
        horses = [tiles - len(own) for tiles, own in zip(scores, rosettes, strict=True)]
        counts = {"scores": scores, "horses": horses, "rosettes": rosettes}
        return {"winners": best_seats(self.ranks(counts)), **counts}

    def ranks(self, result: Json) -> list[tuple[int, int, int]]:
        by_seat = zip(result["scores"], result["rosettes"], strict=True)
        return [(tiles, len(own), max(own, default=0)) for tiles, own in by_seat]


def _step(state: State, seat: int) -> str:
    if state.reveals[seat] is not None:
        return "grab"
    return "roll" if state.live else "look"


def _grabs(state: State) -> list[GrabMove]:
    return [GrabMove(type="grab", round=state.round, tile=tile) for tile in state.middle]


def _is_out(state: State, seat: int, now: int) -> bool:
    out_at = state.out_at(seat)
    return out_at is not None and now >= out_at


def _dice(round_number: int, chance: Chance) -> list[str]:
    draws = chance.draws(f"dice:{round_number}")
    return [draws.pick(COLOURS), draws.pick(COLOURS)]


def _hidden_roll(round_number: int, chance: Chance) -> DiceHidden:
    return DiceHidden(type="dice_hidden", round=round_number, dice=_dice(round_number, chance))


def _missed(state: State, seat: int) -> GrabMissed:
    return GrabMissed(type="grab_missed", seat=seat, round=state.round)
