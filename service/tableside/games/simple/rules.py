"""`Rules` for a game that is written as a state and the moves that change it.

The log holds what each move changed, not the move alone, so a later fix of the rules breaks no stored game.
"""

import inspect
import json
from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, replace
from functools import reduce
from operator import or_
from types import MappingProxyType
from typing import Annotated, Any, ClassVar, Literal, NotRequired, TypedDict, TypeVar, cast, get_type_hints

from tableside.core import Json
from tableside.core.wire import Mark
from tableside.games.chance import Chance, Draws
from tableside.games.protocol import MoveEvent, Rules, Setup, Viewer, best_seats
from tableside.games.simple.state import Known, Position, Value, only_own, shown_types, who_knows

Method = TypeVar("Method", bound=Callable[..., None])


def move(*, public: bool = False) -> Callable[[Method], Method]:
    """Marks a method as a move. Unless it is public, the others learn only that a move was made."""

    def mark(method: Method) -> Method:
        method.is_public_move = public  # type: ignore[attr-defined]
        return method

    return mark


class _Changes(TypedDict):
    turn: Annotated[int, "The seat that is to move next."]
    over: bool
    public: Annotated[Json, "The public fields that changed."]
    own: Annotated[Json, "Each field that is a seat's own, with null for the other seats."]
    secret: Annotated[Json, Mark.MASKED, "The secret fields that changed. Only in the record."]


class Dealt(_Changes):
    """An installed game has been set up."""

    type: Literal["dealt"]
    players: int


class Moved(_Changes, MoveEvent):
    """A move in an installed game."""

    type: Literal["moved"]
    move: Annotated[Json, Mark.MASKED, "Null for the others, unless the move is a public one."]
    own_text: NotRequired[Annotated[str, "With `words`, the sentence for a secret move of your own."]]


class SimpleRules(Rules[Position, Json, Json]):
    State: ClassVar[type]
    """A dataclass of JSON values, whose types say who may know them."""
    state_type = Position
    event_type = Dealt | Moved
    refusals = MappingProxyType({"illegal_move": "That move is not legal now."})
    lowest_wins = False
    _move_methods: ClassVar[Mapping[str, Any]] = {}

    def __init_subclass__(cls) -> None:
        """Moves are kept apart, so that one called `play` or `score` replaces no method of the protocol."""
        super().__init_subclass__()
        marked = {name: member for name, member in vars(cls).items() if hasattr(member, "is_public_move")}
        cls._move_methods = {**cls._move_methods, **marked}
        for name in marked.keys() & dir(SimpleRules):
            delattr(cls, name)

    @abstractmethod
    def set_up(self, players: int, draws: Draws) -> Any:
        """The state at the start."""

    @abstractmethod
    def moves(self, state: Any, seat: int) -> Sequence[Json]:
        """The moves that the seat may make. Go only by what it may know."""

    @abstractmethod
    def has_ended(self, state: Any) -> bool: ...

    @abstractmethod
    def scores(self, state: Any) -> Sequence[int]:
        """By seat. It is also asked before the end, when somebody resigns."""

    def __init__(self) -> None:
        if not self._move_methods:
            raise TypeError("A game needs a method that is marked @move().")
        self._public_moves = {name for name, method in self._move_methods.items() if method.is_public_move}
        self._known = who_knows(self.State)
        if "game" in self._known:
            raise TypeError("A state's field cannot be called `game`, as the API puts the game's id there.")
        self.by_seat = frozenset(f for f, known in self._known.items() if known in (Known.BY_SEAT, Known.OWN))
        self.move_type = reduce(or_, (self._shape_of(*each) for each in self._move_methods.items()))
        self.view_type = _typed_dict(f"{type(self).__name__}View", shown_types(self.State))

    def play(self, state: Any, seat: int, players: int, move: Json, draws: Draws) -> int:
        """Changes the state in place, and returns who is next: whom the move names, or the next seat."""
        given = {name: value for name, value in move.items() if name != "type"}
        following: int | None = self._move_methods[move["type"]](self, state, seat, draws, **given)
        return (seat + 1) % players if following is None else following

    def state_of(self, fields: Json) -> Any:
        """A copy, which the author's code may change."""
        return self.State(**copied(fields))

    def initial(self, setup: Setup) -> Position:
        return Position(setup.players, setup.first_seat, 0, {})

    def start(self, state: Position, chance: Chance) -> list[Json]:
        dealt = self.set_up(state.players, chance.draws("set_up"))
        return [{"type": "dealt", "players": state.players, **self._changes(state, dealt, state.turn)}]

    def arranged(self, written: Any, players: int) -> Position:
        return Position(players, 0, 0, copied(asdict(written)))

    def to_act(self, state: Position) -> tuple[int, ...]:
        return (state.turn,) if state.fields and not state.over else ()

    def turn(self, state: Position) -> int:
        return state.moves

    def legal_moves(self, state: Position, seat: int) -> list[Json]:
        return copied(list(self.moves(self.state_of(state.fields), seat)))

    def decide(self, state: Position, seat: int, move: Json, now: int, chance: Chance) -> list[Json]:
        # As it is listed, since the order of its fields makes its label.
        listed = next((each for each in self.legal_moves(state, seat) if each == move), None)
        if listed is None:
            raise self.refuse("illegal_move")
        changed = self.state_of(state.fields)
        following = self.play(
            changed, seat, state.players, copied(listed), chance.draws(f"move:{state.moves}")
        )
        return [{"type": "moved", "seat": seat, "move": listed, **self._changes(state, changed, following)}]

    def evolve(self, state: Position, event: Json) -> Position:
        fields = {**state.fields, **event["public"], **event["own"], **event["secret"]}
        moves = state.moves + (event["type"] == "moved")
        return replace(state, turn=event["turn"], moves=moves, fields=fields, over=event["over"])

    def move_of(self, event: Json) -> Json | None:
        return event.get("move")

    def view(self, state: Position, viewer: Viewer) -> Json:
        return {
            field: only_own(state.fields[field], viewer) if known is Known.OWN else state.fields[field]
            for field, known in self._known.items()
            if known is not Known.SECRET and field in state.fields
        }

    def mask(self, event: Json, viewer: Viewer) -> Json:
        own = {field: only_own(by_seat, viewer) for field, by_seat in event["own"].items()}
        masked = {**event, "own": own, "secret": None}
        if (
            event["type"] == "moved"
            and viewer != event["seat"]
            and event["move"]["type"] not in self._public_moves
        ):
            masked["move"] = None
        return masked

    def is_over(self, state: Position) -> bool:
        return state.over

    def score(self, state: Position) -> Json:
        scores = list(self.scores(self.state_of(state.fields)))
        return {"winners": best_seats(self.ranks({"scores": scores})), "scores": scores}

    def ranks(self, result: Json) -> list[int]:
        return [-score if self.lowest_wins else score for score in result["scores"]]

    def _changes(self, before: Position, state: Any, turn: int) -> Json:
        if turn not in range(before.players):
            raise ValueError(f"A move returns the seat that is next, or nothing. It returned {turn!r}.")
        changes: Json = {
            "turn": turn,
            "over": bool(self.has_ended(state)),
            "public": {},
            "own": {},
            "secret": {},
        }
        for field, value in copied({field: getattr(state, field) for field in self._known}).items():
            # Own fields are always there, or their presence would tell that a rival's had changed.
            if self._known[field] is Known.OWN:
                changes["own"][field] = value
            elif field not in before.fields or value != before.fields[field]:
                changes["secret" if self._known[field] is Known.SECRET else "public"][field] = value
        return changes

    def _shape_of(self, name: str, method: Callable[..., None]) -> Any:
        """A move's fields are its method's parameters after the state, the seat and the draws."""
        hints = get_type_hints(method, include_extras=True)
        fields = {each: hints[each] for each in list(inspect.signature(method).parameters)[4:]}
        shape = _typed_dict(f"{type(self).__name__}{name.title()}Move", {"type": Literal[name], **fields})
        shape.__doc__ = method.__doc__
        return shape


def _typed_dict(name: str, fields: dict[str, Any]) -> Any:
    return cast(Any, TypedDict)(name, fields)


def copied(value: Value) -> Value:
    """As JSON gives it back, so that a tuple is a list."""
    copy: Value = json.loads(json.dumps(value))
    return copy
