"""A position, and how each event changes it."""

from dataclasses import dataclass, replace
from typing import assert_never

from tableside.core.moments import millis
from tableside.games.horses.moves import Event, Grab, HorsesRound, RoundSettled
from tableside.games.horses.tiles import ROSETTES, target
from tableside.games.horses.timing import GRAB_WINDOW_MS, unbeatable_after
from tableside.games.protocol import Setup, with_item, without_item


@dataclass(frozen=True, slots=True)
class State:
    live: bool
    handicaps: tuple[int, ...]
    won: tuple[tuple[str, ...], ...]
    roller: int
    reveals: tuple[int | None, ...]
    """When each seat is shown this round's dice: all at once when live, otherwise after its own look."""
    layout: tuple[str, ...] = ()
    round: int = 1
    dice: tuple[str, ...] = ()
    grabs: tuple[Grab, ...] = ()
    missed: tuple[int, ...] = ()
    interrupted: tuple[int, ...] = ()
    """The seats whose look an outage cut short, and that have not looked again."""
    last_round: HorsesRound | None = None
    even_up: bool = False

    @property
    def seats(self) -> range:
        return range(len(self.won))

    @property
    def middle(self) -> list[str]:
        taken = {tile for tiles in self.won for tile in tiles}
        return [tile for tile in self.layout if tile not in taken]

    @property
    def over(self) -> bool:
        return any(ROSETTES[-1] in tiles for tiles in self.won)

    @property
    def done(self) -> list[int]:
        return sorted([*(grab["seat"] for grab in self.grabs), *self.missed])

    @property
    def racers(self) -> tuple[int, ...]:
        """The seats that have not used this round's grab."""
        return tuple(seat for seat in self.seats if self.dice and seat not in self.done)

    def best_grab(self) -> Grab | None:
        wanted = target(self.dice, self.middle)
        # Grabs are in order of arrival, and min keeps the first of equals.
        return min(
            (grab for grab in self.grabs if grab["tile"] == wanted), key=lambda g: g["ms"], default=None
        )

    def closes_at(self, seat: int) -> int | None:
        """When a seat's time to grab is up, whatever the others do."""
        reveal = self.reveals[seat]
        return None if reveal is None else reveal + GRAB_WINDOW_MS

    def out_at(self, seat: int) -> int | None:
        """When the round stops waiting for a racer. It depends on secret grabs, so no view shows it."""
        reveal = self.reveals[seat]
        if reveal is None or not self.live or (best := self.best_grab()) is None:
            return self.closes_at(seat)
        wait = max(unbeatable_after(best["ms"], self.handicaps[racer]) for racer in self.racers)
        return reveal + min(wait, GRAB_WINDOW_MS)


def initial(setup: Setup) -> State:
    return State(
        live=setup.options.get("pace", "live") == "live",
        handicaps=setup.handicaps_ms or (0,) * setup.players,
        won=((),) * setup.players,
        roller=setup.first_seat,
        reveals=(None,) * setup.players,
        even_up=bool(setup.options.get("even_up")),
    )


def evolve(state: State, event: Event) -> State:
    match event["type"]:
        case "tiles_laid":
            return replace(state, layout=tuple(event["layout"]))
        case "dice_rolled":
            reveals: tuple[int | None, ...] = (millis(event["reveal_at"]),) * len(state.won)
            return replace(state, dice=tuple(event["dice"]), reveals=reveals)
        case "dice_hidden":
            return replace(state, dice=tuple(event["dice"]))
        case "dice_seen":
            reveals = with_item(state.reveals, event["seat"], millis(event["reveal_at"]))
            interrupted = tuple(seat for seat in state.interrupted if seat != event["seat"])
            return replace(state, reveals=reveals, interrupted=interrupted)
        case "look_interrupted":
            reveals = with_item(state.reveals, event["seat"], None)
            return replace(state, reveals=reveals, interrupted=(*state.interrupted, event["seat"]))
        case "tile_grabbed":
            grab = Grab(seat=event["seat"], tile=event["tile"], ms=event["ms"])
            return replace(state, grabs=(*state.grabs, grab))
        case "grab_missed":
            return replace(state, missed=(*state.missed, event["seat"]))
        case "round_settled":
            return _next_round(state, event)
        case _:
            assert_never(event)


def _next_round(state: State, event: RoundSettled) -> State:
    won, winner, stolen = state.won, event["winner"], event["stolen"]
    if winner is not None:
        prizes = [event["target"]]
        if stolen:
            won = with_item(won, stolen["seat"], without_item(won[stolen["seat"]], stolen["tile"]))
            prizes.append(stolen["tile"])
        won = with_item(won, winner, (*won[winner], *prizes))
    outcome = HorsesRound(
        round=event["round"],
        dice=event["dice"],
        target=event["target"],
        winner=winner,
        grabs=event["grabs"],
        stolen=stolen,
    )
    if "handicaps_ms" in event:
        outcome["handicaps_ms"] = event["handicaps_ms"]
    return replace(
        state,
        won=won,
        handicaps=tuple(event.get("next_handicaps_ms", state.handicaps)),
        roller=state.roller if winner is None else winner,
        round=state.round + 1,
        dice=(),
        reveals=(None,) * len(won),
        grabs=(),
        missed=(),
        interrupted=(),
        last_round=outcome,
    )
