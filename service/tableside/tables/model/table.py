"""A table as it stands. It holds no names and no seed.

Each event copies it and each move decodes it, which is far faster for a Struct than for a dataclass.
"""

from collections.abc import Mapping
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

from tableside.core import Json, Refusal
from tableside.core.clock import SECOND
from tableside.games.protocol import AnyRules
from tableside.games.registry import GAMES
from tableside.tables.model.events import Absence

State = TypeVar("State")
Status = Literal["lobby", "playing", "scoring", "finished", "abandoned"]
STAND_IN_LEVEL = "medium"
OPTION_DEFAULTS: Json = {"takebacks": False, "start_when_answered": False}
"""The options that the log leaves out unless they were given."""


class Holder(Struct, frozen=True):
    """Somebody who had a seat before it was handed over."""

    player: str | None
    until_version: int
    has_moved: bool


class Seat(Struct, frozen=True):
    player: str | None = None
    bot: str | None = None
    bot_number: int | None = None
    absence: Absence | Literal["resigned"] | None = None
    """Why a bot stands in."""
    misses: int = 0
    auto_play: bool = False
    nonces_added: int = 0
    goes_first: bool = False
    handicap_ms: int = 0
    """The lobby's plan is kept by seat, so that it follows when seats are renumbered."""
    former_player: str | None = None
    """Who held the seat before it was handed over, and may take it back."""
    earlier: tuple[Holder, ...] = ()
    covered_by_host: bool = False
    """Its player was host before being handed it, and stays host when it goes."""
    co_host: bool = False
    moves: int = 0
    stand_in_moves: int = 0
    """Less those made while it was `expelled`, or a host could put a rival last by removing them."""
    has_moved: bool = False
    """Whether its present player has chosen any move."""
    expelled: bool = False
    """Its player was made to leave a game by turns, which nobody may decide for them."""
    acted_at: int = 0
    """When its player last moved or came back."""
    changes: int = 0
    """How often it has changed hands or settings during play."""
    resigned_at: int | None = None
    before_last_move: int | None = None
    """These two are versions."""
    holiday: tuple[int, int] | None = None
    """From when, and until when, its clock is stopped."""
    saved: tuple[int, int] = (0, 0)
    """A decision's `waiting_since`, and how long an earlier part of a holiday has stopped its clock."""

    @property
    def mostly_bot(self) -> bool:
        return not self.resigned_at and 2 * self.stand_in_moves > self.moves

    @property
    def has_gone(self) -> bool:
        return self.absence in ("left", "resigned")

    @property
    def level(self) -> str | None:
        """The level of the bot that plays this seat, if one does."""
        return STAND_IN_LEVEL if self.absence else self.bot


class Takeback(Struct, frozen=True):
    seat: int
    agreed: tuple[int, ...] = ()


class Table(Struct, Generic[State], frozen=True):
    game: str
    options: Json
    commitment: str
    host: str | None
    version: int = 0
    last_at: int = 0
    status: Status = "lobby"
    seats: tuple[Seat, ...] = ()
    nonces: tuple[str, ...] = ()
    handicaps_ms: tuple[int, ...] | None = None
    state: State | None = None
    waiting_since: int = 0
    """When the decision now pending was opened."""
    time_given_at: int = 0
    missed: tuple[int, int] | None = None
    """The turn and the seat of the last move, if a deadline made it. The rest of that turn is overdue."""
    moves: int = 0
    last_mover: int | None = None
    """The seat that moved last, if its player chose the move."""
    revealed: bool = False
    """Whether anything has been drawn or dealt since."""
    takeback: Takeback | None = None
    undone_alone: bool = False
    ended_by: Literal["play", "resignation"] | None = None
    position_version: int = 0
    """The version at which the game's position last changed. A move chosen before that is stale."""
    seats_version: int = 0
    """The version at which the seats last changed."""
    revision: int | None = None
    closed_at: int | None = None
    result: Json | None = None
    rematch_id: str | None = None

    @property
    def rules(self) -> AnyRules:
        game = GAMES[self.game]
        return game.rules if self.revision is None else game.revisions[self.revision]

    @property
    def all_options(self) -> Json:
        return {**OPTION_DEFAULTS, **self.rules.option_defaults, **self.options}

    def option(self, name: str) -> Any:
        return self.options.get(name, OPTION_DEFAULTS.get(name))

    @property
    def is_practice(self) -> bool:
        """Whether one person is alone with built-in bots."""
        return sum(not seat.bot for seat in self.seats) == 1

    @property
    def live(self) -> bool:
        return bool(self.options["pace"] == "live")

    @property
    def starts_when_answered(self) -> bool:
        """Whether it is a challenge's lobby, with enough players."""
        is_challenge = self.status == "lobby" and self.option("start_when_answered")
        return bool(is_challenge) and len(self.seats) >= self.rules.min_players

    @property
    def over(self) -> bool:
        return self.status in ("finished", "abandoned")

    @property
    def plan(self) -> Json:
        """How the game will start, unless the host says otherwise at the start."""
        first_seat = next((number for number, seat in enumerate(self.seats) if seat.goes_first), None)
        handicaps_ms = [seat.handicap_ms for seat in self.seats] if self.rules.has.handicaps else None
        return {"first_seat": first_seat, "handicaps_ms": handicaps_ms}

    @property
    def to_act(self) -> tuple[int, ...]:
        return self.rules.to_act(self.state) if self.status == "playing" else ()

    @property
    def people_to_act(self) -> list[int]:
        return [seat for seat in self.to_act if not self.seats[seat].level]

    @property
    def on_the_clock(self) -> list[int]:
        """The people whom the turn's deadline applies to, the first to be late first."""
        if self.options["turn_seconds"] is None or self.status != "playing":
            return []
        people = [seat for seat in self.rules.on_the_clock(self.state) if not self.seats[seat].level]
        return sorted(people, key=self._deadline_of) if len(people) > 1 else people

    @property
    def deadline(self) -> int | None:
        return self._deadline_of(late[0]) if (late := self.on_the_clock) else None

    @property
    def running_times(self) -> Mapping[int, tuple[int, int]]:
        return self.rules.running_times(self.state) if self.status == "playing" else {}

    def saved_by(self, seat: int) -> int:
        since, ms = self.seats[seat].saved
        return ms if since == self.waiting_since else 0

    def _deadline_of(self, seat: int) -> int:
        return self.runs_out_at(seat, self.options["turn_seconds"] * SECOND)

    def runs_out_at(self, seat: int, allowed: int) -> int:
        """When a seat will have had that long for the pending decision, its holiday apart."""
        plain = self.waiting_since + allowed + self.saved_by(seat)
        starts, ends = self.seats[seat].holiday or (plain, plain)
        return plain + max(0, ends - max(starts, self.waiting_since)) if starts < plain else plain

    @property
    def counted_since(self) -> int:
        """Time that was lost before this has been given back already."""
        return max(self.waiting_since, self.time_given_at)

    def is_overdue(self, seat: int, now: int) -> bool:
        if seat not in self.on_the_clock:
            return False
        return self._deadline_of(seat) <= now or self.missed == (self.rules.turn(self.state), seat)

    @property
    def people(self) -> list[int]:
        """The seats of the people who have neither left nor resigned."""
        return [number for number, seat in enumerate(self.seats) if seat.player and not seat.has_gone]

    @property
    def members(self) -> dict[str, int | None]:
        """Everybody who belongs here, with their seat if they have one."""
        seated = {seat.player: number for number, seat in enumerate(self.seats) if seat.player}
        former = [seat.former_player for seat in self.seats]
        return {**dict.fromkeys(filter(None, (self.host, *former))), **seated}

    @property
    def host_seat(self) -> int | None:
        """The host's seat or, where the host has none, that of the first person."""
        own = self.seat_of(self.host)
        return next(iter(self.people), None) if own is None else own

    def seat_of(self, player: str | None) -> int | None:
        for number, seat in enumerate(self.seats):
            if player and seat.player == player:
                return number
        return None

    def former_seat_of(self, player: str | None) -> int | None:
        for number, seat in enumerate(self.seats):
            if player and seat.former_player == player:
                return number
        return None

    def is_host(self, player: str | None) -> bool:
        seat = self.seat_of(player)
        by_seat = seat is not None and (
            seat == self.host_seat or (self.seats[seat].co_host and seat in self.people)
        )
        return player is not None and (player == self.host or by_seat)

    def require_seat_of(self, player: str) -> int:
        if (seat := self.seat_of(player)) is None:
            raise Refusal("not_seated", "You have no seat at this table.")
        return seat

    def require_seat(self, number: int) -> Seat:
        if number >= len(self.seats):
            raise Refusal("no_such_seat", "This table has no such seat.")
        return self.seats[number]

    def require_lobby(self) -> None:
        if self.status != "lobby":
            details = {"abandoned": "This table has been closed.", "finished": "The game is over."}
            detail = details.get(self.status, "The game has already started.")
            raise Refusal("already_started", detail, status=self.status)

    def require_playing(self) -> None:
        if self.status != "playing":
            detail = "The game has not started yet." if self.status == "lobby" else "The game is over."
            raise Refusal("not_playing", detail, status=self.status)

    def require_finished(self) -> None:
        if self.status != "finished":
            raise Refusal("not_finished", "The game has not been played to its end.", status=self.status)


AnyTable = Table[Any]
