"""Decides what happens next at a table. It is pure, so that a record can be refereed again."""

from collections.abc import Iterable, Mapping, Sequence, Sized
from typing import Any

from tableside.core import Json, Refusal, invalid
from tableside.core.moments import timestamp
from tableside.games.chance import Chance, commitment
from tableside.games.protocol import By, best_seats
from tableside.tables.model.events import (
    FORMAT,
    GameScored,
    GameStarted,
    MovesTakenBack,
    PlayEnded,
    SeatResigned,
    TableCreated,
    TableEvent,
    TimeGiven,
)
from tableside.tables.model.fold import blank, evolve
from tableside.tables.model.table import AnyTable


class Referee:
    """Collects the events of one moment, and keeps `table` up to date with them."""

    def __init__(self, table: AnyTable, seed: bytes, now: int) -> None:
        self.table = table
        self.events: list[Json] = []
        # The log's times never run backwards, even if a clock does or two requests overtake each other.
        self.now = max(now, table.last_at)
        self._at = timestamp(self.now)
        self._seed = seed

    @classmethod
    def of_new_table(
        cls,
        game: str,
        options: Json,
        seed: bytes,
        now: int,
        host: str | None = None,
        nonce: str | None = None,
    ) -> "Referee":
        created = TableCreated(
            type="table_created",
            format=FORMAT,
            game=game,
            options=options,
            commitment=commitment(seed),
            player=host,
            nonce=nonce,
        )
        referee = cls(blank({**created}), seed, now)
        referee.announce(created)
        return referee

    @property
    def _chance(self) -> Chance:
        return Chance(self._seed, self.table.nonces)

    def announce(self, event: TableEvent) -> None:
        self._log(event)

    def check_plan(self, first_seat: int | None, handicaps_ms: Sized | None) -> None:
        rules, players = self.table.rules, len(self.table.seats)
        if first_seat is not None and not 0 <= first_seat < players:
            raise invalid("first_seat", f"Must be a seat from 0 to {players - 1}.")
        if handicaps_ms is not None and not rules.has.handicaps:
            raise invalid("handicaps_ms", f"{rules.name} has no handicaps.")
        if handicaps_ms is not None and len(handicaps_ms) != players:
            raise invalid("handicaps_ms", f"Must have one entry for each of the {players} seats.")

    def start(self, first_seat: int | None, handicaps_ms: Sequence[int] | None) -> None:
        rules, players = self.table.rules, len(self.table.seats)
        if players < rules.min_players:
            detail = f"{rules.name} needs at least {rules.min_players} players."
            raise Refusal("too_few_players", detail, min_players=rules.min_players)
        self.check_plan(first_seat, handicaps_ms)
        started = GameStarted(
            type="game_started",
            rules_revision=rules.revision,
            players=players,
            first_seat=self._chance.draws("first_seat").below(players) if first_seat is None else first_seat,
            first_seat_drawn=first_seat is None,
            handicaps_ms=list(handicaps_ms or [0] * players),
        )
        self.announce(started)
        self._log_game(rules.start(self.table.state, self._chance))

    def move(self, seat: int, move: Json, by: By, version: int | None = None) -> None:
        table, rules = self.table, self.table.rules
        if table.state is not None:
            rules.check_moment(table.state, move, self.now)
        self.require_turn(seat, by, None if move["type"] in rules.racing_moves else version)
        self._log_game(rules.decide(table.state, seat, move, self.now, self._chance), by)

    def require_turn(self, seat: int, by: By, version: int | None) -> None:
        table = self.table
        table.require_playing()
        if version is not None and not table.position_version <= version <= table.version:
            raise Refusal("stale_version", "The game has moved on since you saw it.", version=table.version)
        if seat not in table.to_act:
            raise Refusal("not_your_turn", "It is not your turn.", to_act=list(table.to_act))
        if by == "player" and table.seats[seat].resigned_at:
            raise Refusal("not_your_turn", "You have resigned.", stand_in=True)
        if by == "player" and table.seats[seat].absence:
            raise Refusal("not_your_turn", "A bot is standing in. Take your seat back first.", stand_in=True)

    def run_timer(self) -> bool:
        """Lets the game move on by itself, if its time has come."""
        table, rules = self.table, self.table.rules
        due = rules.due(table.state) if table.status == "playing" else None
        if due is None or due > self.now:
            return False
        self._log_game(rules.on_time(table.state, self.now, self._chance))
        return True

    def forfeit(self, seat: int) -> bool:
        """Applies the game's own price for a missed deadline, if it has one."""
        events = self.table.rules.forfeit(self.table.state, seat, self.now, self._chance)
        if events is None:
            return False
        self._log_game([{**events[0], "by": "deadline"}, *events[1:]])
        return True

    def excuse(self, seat: int) -> None:
        """For a seat whose time ran while the server could not be reached."""
        if seat in self.table.running_times:
            self._log_game(self.table.rules.interrupt(self.table.state, seat))

    def resign(self, seat: int) -> None:
        self.table.require_playing()
        if self.table.seats[seat].resigned_at:
            return
        self.announce(SeatResigned(type="seat_resigned", seat=seat))
        playing = [other for other in self.table.seats if not other.resigned_at]
        if len(playing) == 1 or all(other.bot or other.has_gone for other in playing):
            self.announce(PlayEnded(type="play_ended", reason="resignation"))
            self.score()

    def take_back(self, event: MovesTakenBack, earlier: AnyTable) -> None:
        self._log(event, earlier)

    def give_time(self, ms: int) -> None:
        """Moves the deadline on, for time that must not count against those who are to move."""
        ms = min(ms, self.now - self.table.waiting_since)
        if self.table.deadline is not None and ms > 0:
            self.announce(TimeGiven(type="time_given", ms=ms))

    def score(self) -> None:
        result = {"game": self.table.game, **self.table.rules.score(self.table.state)}
        if any(resigned := [seat.resigned_at for seat in self.table.seats]):
            ranks = self.table.rules.ranks(result)
            result["winners"] = best_seats(
                [(not gone, rank) for gone, rank in zip(resigned, ranks, strict=True)]
            )
        self.announce(GameScored(type="game_scored", result=result))

    def _log_game(self, events: Iterable[Json], by: By | None = None) -> None:
        rules = self.table.rules
        for event in events:
            self._log({**event, "by": by} if by and rules.move_of(event) else event)
        if rules.is_over(self.table.state):
            self.announce(PlayEnded(type="play_ended"))

    def _log(self, event: Mapping[str, Any], earlier: AnyTable | None = None) -> None:
        logged = {"version": self.table.version + 1, "type": event["type"], "at": self._at, **event}
        self.events.append(logged)
        self.table = evolve(self.table, logged, self.now, earlier)
