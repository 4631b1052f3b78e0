"""What a referee needs to know about a game.

States are frozen values. Moves and events are plain dictionaries tagged by `type`, and times are
milliseconds since the Unix epoch.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Annotated, Any, Literal, NotRequired, Protocol, TypedDict, TypeVar, cast

from tableside.core import Json, Refusal
from tableside.core.wire import Mark
from tableside.games.chance import Chance

Viewer = int | None
"""A seat, or None for a spectator."""

By = Literal["player", "bot", "deadline", "auto"]
LONGEST_HANDICAP_MS = 20_000

State = TypeVar("State")
Move = TypeVar("Move")
Event = TypeVar("Event")
Item = TypeVar("Item")


class MoveEvent(TypedDict):
    """The base of an event that records a move."""

    seat: int
    by: NotRequired[
        Annotated[By, Mark.OPEN, Mark.STAMPED, "Who made the move. `auto` is a player's only move."]
    ]


class AnyView(TypedDict):
    pass


def malformed(detail: str) -> Refusal:
    """For a move that no position allows. The API's schemas stop these, but a record can hold anything."""
    return Refusal("invalid_request", detail)


@dataclass(frozen=True, slots=True)
class Setup:
    players: int
    first_seat: int = 0
    options: Mapping[str, Any] = field(default_factory=dict)
    handicaps_ms: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Capabilities:
    hints: bool = False
    handicaps: bool = False
    takebacks: bool = False
    race: bool = False
    """Speed decides, so bots react rather than think."""


class Rules(Protocol[State, Move, Event]):
    """The methods with bodies suit games in which players take turns."""

    id: str
    name: str
    min_players: int
    max_players: int
    revision: int = 1
    """Rises when the same seed and moves would give other events."""
    state_type: type[State]
    move_type: Any
    event_type: Any
    """Each is a union of `TypedDict`s, from which the API's schemas are made."""
    view_type: Any = AnyView
    """The `TypedDict` of a view, for a game that gives no schema of its state."""
    by_seat: frozenset[str] = frozenset()
    """The fields of a view that are lists by seat, for a game that does not word its own position."""
    refusals: Mapping[str, str]
    """The wording of each rule that a move can break, by code."""
    untimely: frozenset[str] = frozenset()
    """Those of the refusals that are about the moment, not the move."""
    has: Capabilities = Capabilities()
    option_defaults: Mapping[str, Any] = {}
    """Its own options that the log leaves out unless they were given."""
    revealing_events: frozenset[str] = frozenset()
    """Draws and deals. Between people, a move that led to one cannot be taken back."""
    racing_moves: frozenset[str] = frozenset()
    """Moves that several seats make at once, and that therefore need no current version."""
    outage_events: frozenset[str] = frozenset()
    """Those that `interrupt` gives."""

    def initial(self, setup: Setup) -> State: ...

    def start(self, state: State, chance: Chance) -> Sequence[Event]:
        """The opening shuffle and deal."""

    def arranged(self, written: Any, players: int) -> State:
        """The state that a step of a lesson sets, from the one that its author wrote."""
        return cast(State, written)

    def to_act(self, state: State) -> tuple[int, ...]: ...

    def turn(self, state: State) -> int:
        """A number that changes when a new turn begins. A turn may hold several decisions."""

    def legal_moves(self, state: State, seat: int) -> Sequence[Move]:
        """The choices of a seat that is to act."""

    def decide(self, state: State, seat: int, move: Move, now: int, chance: Chance) -> Sequence[Event]:
        """What follows from a move by a seat that is to act. Raises Refusal if it breaks a rule."""

    def evolve(self, state: State, event: Event) -> State:
        """Applies an outcome without judging it, so that stored games outlive rule fixes."""

    def move_of(self, event: Event) -> Move | None:
        """The move that an event records, if it records one."""

    def view(self, state: State, viewer: Viewer) -> Json: ...

    def mask(self, event: Event, viewer: Viewer) -> Json:
        """The event with null for all that the viewer may not know. That may include its time, `at`."""

    def is_over(self, state: State) -> bool: ...

    def score(self, state: State) -> Json: ...

    def ranks(self, result: Json) -> Sequence[Any]:
        """What each seat is placed by, with any tie-breaks. The highest is the best."""
        return list(result["scores"])

    def best_times(self, events: Sequence[Json]) -> dict[int, int]:
        """In a race, the quickest success of each seat's own player, from a whole log."""
        return {}

    def as_listed(self, move: Move) -> Move:
        """The move as `legal_moves` has it, without what a player may add or put in another order."""
        return move

    def label(self, move: Move) -> str:
        """A few English words that tell the move from the others of its list. By default, its values."""
        values = cast(Json, move).values()
        parts = chain.from_iterable(value if isinstance(value, list) else [value] for value in values)
        return " ".join(re.sub(r"(?<=\w)-(?=\w)|_", " ", str(part)).strip() for part in parts)

    def reaction_ms(self, move: Move) -> int:
        """In a race, how long the move says that it took its player."""
        return 0

    def timed(self, move: Move, unless_stated_ms: int) -> Move:
        """The move with its time, if it is one that is timed. Raises ValueError if it states a wrong one."""
        return move

    def moves_handicaps(self, options: Mapping[str, Any]) -> bool:
        """Whether, with these options, the handicaps change by themselves during a game."""
        return False

    def handicaps_after(self, event: Event) -> Sequence[int] | None:
        """The new handicaps, if the event changes them."""
        return None

    def check_moment(self, state: State, move: Move, now: int) -> None:
        """Refuses a move that was meant for another moment, whoever is to act."""
        return

    def is_racing(self, state: State) -> bool:
        return False

    def due(self, state: State) -> int | None:
        """When the game next moves on by itself."""
        return None

    def on_time(self, state: State, now: int, chance: Chance) -> Sequence[Event]:
        """What happens once `due` has come. Nothing happens before then."""
        return ()

    def running_times(self, state: State) -> Mapping[int, tuple[int, int]]:
        """From when and until when each seat is timed by itself, so that an outage would hit it alone."""
        return {}

    def interrupt(self, state: State, seat: int) -> Sequence[Event]:
        """What makes up for an outage during a seat's running time."""
        return ()

    def on_the_clock(self, state: State) -> tuple[int, ...]:
        """The seats that a turn's deadline applies to."""
        return self.to_act(state)

    def forfeit(self, state: State, seat: int, now: int, chance: Chance) -> Sequence[Event] | None:
        """What a missed deadline costs, or None where a bot makes the move instead."""
        return None

    def is_legal(self, state: State, seat: int, move: Move) -> bool:
        return self.as_listed(move) in self.legal_moves(state, seat)

    def refuse(self, code: str, **params: Any) -> Refusal:
        return Refusal(code, self.refusals[code].format(**params), **params)

    def after(self, state: State, events: Sequence[Event]) -> State:
        for event in events:
            state = self.evolve(state, event)
        return state


AnyRules = Rules[Any, Any, Any]


def with_item(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    return (*items[:index], item, *items[index + 1 :])


def without_item(items: tuple[Item, ...], item: Item) -> tuple[Item, ...]:
    """The items less the first that equals `item`."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]


def best_seats(ranks: Sequence[Any]) -> list[int]:
    """Every seat that shares the highest rank."""
    best = max(ranks)
    return [seat for seat, rank in enumerate(ranks) if rank == best]
