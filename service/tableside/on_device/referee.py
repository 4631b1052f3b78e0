"""A table on a device. The page keeps its log, and hands it in with each question or command.

This runs in the browser, so it may import only what `bundle.py` lists.
"""

import json
import time
from collections.abc import Callable
from functools import cached_property

from marshmallow import ValidationError

from tableside import bots
from tableside.core import Json, Refusal, invalid
from tableside.core.bot_names import bot_name
from tableside.games.board import in_words
from tableside.games.registry import GAMES
from tableside.games.wording import Wording
from tableside.records.contents import record_of
from tableside.reviews import findings
from tableside.tables import bot_seats
from tableside.tables.due.schedule import THINKING, earliest_bot_move, next_duty
from tableside.tables.model import seen, takebacks
from tableside.tables.model.events import SeatTaken, is_table_event
from tableside.tables.model.fold import fold, fold_onto, standing_events
from tableside.tables.model.referee import Referee
from tableside.tables.model.table import AnyTable
from tableside.tables.narration.sentences import for_a_log, wording
from tableside.tables.schemas.options import NewOptions, with_defaults

REVIEW_STEP_SECONDS = 0.5
_NOT_HERE: Json = {
    **dict.fromkeys(("code", "you_former_seat", "room_id", "rematch_id")),
    "join_url": "",
    "local_only": True,
    "you_host": False,
    "host_away": False,
    "you_may": [],
    "awaited": [],
    "guests": [],
}

_folded: dict[str, AnyTable] = {}
"""By id, so that a log is not folded from its start each time."""


def answer(request: str) -> str:
    """Takes `{saved, now, language, name, arguments}` and gives `{answer, events}` or `{refusal}`."""
    asked = json.loads(request)
    table = DeviceTable(asked["saved"], asked["now"], asked["language"])
    known = len(table.log)
    try:
        result = getattr(table, asked["name"])(*asked["arguments"])
    except Refusal as refusal:
        return json.dumps(
            {"refusal": {"code": refusal.code, "detail": refusal.detail, "params": refusal.params}}
        )
    return json.dumps({"answer": result, "events": table.log[known:]})


class DeviceTable:
    """`saved` has the `id`, `game`, `seed` and `bot_seed`, the `seats` and the `events`."""

    def __init__(self, saved: Json, now: int, language: str) -> None:
        self.saved, self.now, self.language = saved, now, language
        self.log: list[Json] = list(saved["events"])
        self._seed = bytes.fromhex(saved["seed"])

    @cached_property
    def table(self) -> AnyTable:
        # The page hands in only what it has stored, and a stored log only grows.
        known = _folded.get(self.saved["id"])
        is_begun = known and known.version <= len(self.log)
        table = (
            fold_onto(known, self.log[known.version :], self._recall)
            if known and is_begun
            else fold(self.log)
        )
        _folded[self.saved["id"]] = table
        return table

    def begin(self, options: Json, first_seat: int | None) -> None:
        game, seats = self.saved["game"], self.saved["seats"]
        options = with_defaults(game, NewOptions().load(options))
        referee = Referee.of_new_table(game, options, self._seed, self.now, seats[0].get("player"))
        for seat, taker in enumerate(seats):
            player, bot = taker.get("player"), taker.get("bot")
            referee.announce(SeatTaken(type="seat_taken", seat=seat, bot=bot, player=player, nonce=None))
        referee.start(first_seat, None)
        self._keep(referee)

    def move(self, player: str, move: Json, version: int | None) -> int:
        try:
            checked = GAMES[self.table.game].move_schemas[move["type"]]().load(move)
        except (KeyError, ValidationError) as error:
            raise invalid("move", str(error)) from error
        self._act(player, lambda referee, seat: referee.move(seat, checked, "player", version))
        return self.table.version

    def resign(self, player: str) -> Json:
        return self._act(player, Referee.resign)

    def ask_takeback(self, player: str) -> Json:
        return self._act(player, lambda referee, seat: takebacks.ask(referee, seat, self._recall))

    def agree_to_takeback(self, player: str) -> Json:
        return self._act(player, lambda referee, seat: takebacks.agree(referee, seat, self._recall))

    def refuse_takeback(self, player: str) -> Json:
        return self._act(player, takebacks.refuse)

    def due_at(self) -> int | None:
        """When `attend` has something to do. Nothing expires here, however long it lies."""
        duty = next_duty(self.table, self.saved["bot_seed"])
        return None if duty is None or duty.kind == "expire" else duty.at

    def attend(self) -> None:
        table, bot_seed = self.table, self.saved["bot_seed"]
        duty = next_duty(table, bot_seed)
        if duty is None or duty.at > self.now:
            return
        # A hard bot thinks during its delay, and its move is dated at the end of that.
        now = max(self.now, earliest_bot_move(table)) if duty.queue == THINKING else self.now
        referee = Referee(table, self._seed, now)
        if duty.kind == "score":
            referee.score()
        elif not referee.run_timer() and duty.kind == "bot":
            sight = bot_seats.sight(table, duty.seat, () if table.rules.has.race else self.log)
            referee.move(duty.seat, bot_seats.choose(table, sight, bot_seed), by="bot")
        self._keep(referee)

    def news(self, player: str | None, after: int) -> Json:
        game = GAMES[self.table.game]
        events = seen.masked(self.table, player, self.log)[after:]
        if not game.in_app:
            public, words = seen.masked(self.table, None, self.log)[after:], self._wording()
            events = [for_a_log(*pair, game, words) for pair in zip(public, events, strict=True)]
        return {"table": self.view(player), "events": events, "due_at": self.due_at()}

    def view(self, player: str | None, version: int | None = None, seat: int | None = None) -> Json:
        table = self.table if version is None else self._recall(version)
        if seat is not None:
            self.table.require_finished()
        view = {
            **seen.table_as_seen(table, table.seat_of(player)),
            **_NOT_HERE,
            "id": self.saved["id"],
            "seats": self._seats(table),
            "host_seat": table.host_seat,
            "you_may_replace_from": [None] * len(table.seats),
            **({} if seat is None else seen.seen_from(table, seat)),
        }
        if (game := GAMES[table.game]).in_app or table.state is None:
            return view
        log = [each for each in standing_events(self.log[: table.version]) if not is_table_event(each)]
        you, moves = view["you"], view["legal_moves"]
        words = in_words(
            game, table.rules, table.state, you=you, legal_moves=moves, log=log, words=self._wording()
        )
        return {**view, "words": words}

    def hint(self, player: str) -> Json:
        table, seat = self.table, self.table.require_seat_of(player)
        if not table.options["hints"]:
            raise Refusal("hints_off", "This table does not allow hints.")
        Referee(table, self._seed, self.now).require_turn(seat, "player", None)
        dice = bot_seats.dice_for(table, seat, self.saved["bot_seed"])
        return bots.hint(bot_seats.sight(table, seat, self.log), dice, table.options["bot_think_ms"])

    def record(self) -> Json:
        return record_of(self.table, self.log, self._seed, self._seats(self.table))

    def review(self, so_far: Json | None) -> Json:
        """One step further than `so_far`. It has `progress` until it is whole."""
        self.table.require_finished()
        game = GAMES[self.table.game]
        if game.bots.summary:
            return game.bots.summary(self.log)
        found = {name: (so_far or {}).get(name, []) for name in ("decisions", "chances")}
        events, stop_at = standing_events(self.log), time.monotonic() + REVIEW_STEP_SECONDS
        moves = list(findings.moves_in(events)) if game.bots.judge else []
        for move in moves[len(found["decisions"]) :]:
            if time.monotonic() >= stop_at and found["decisions"]:
                return {**found, "progress": len(found["decisions"]) / len(moves)}
            decision, chances = findings.judge(events, *move)
            found["decisions"].append(decision)
            found["chances"].append(chances)
        found["chances"].append(findings.outcome(self.log))
        return findings.with_repeats(found, game.id)

    def _wording(self) -> Wording:
        return wording(
            GAMES[self.table.game], self.language, [seat["name"] for seat in self._seats(self.table)]
        )

    def _seats(self, table: AnyTable) -> list[Json]:
        return [
            {
                **facts,
                "name": taker.get("name") or bot_name(facts["seat"]),
                "player": taker.get("player"),
                "avatar": taker.get("avatar"),
                "program": False,
                "deleted": False,
                "away_until": None,
                "earlier": [],
            }
            for facts, taker in zip(seen.seats_as_seen(table), self.saved["seats"], strict=False)
        ]

    def _act(self, player: str, action: Callable[[Referee, int], None]) -> Json:
        referee = Referee(self.table, self._seed, self.now)
        action(referee, self.table.require_seat_of(player))
        self._keep(referee)
        return self.view(player)

    def _recall(self, version: int) -> AnyTable:
        return fold(self.log[:version])

    def _keep(self, referee: Referee) -> None:
        self.log += referee.events
        self.table = referee.table
