"""Plays an arena bot at a server's tables, all of them on one feed."""

import json
import logging
import threading
import time
from collections.abc import Collection
from contextlib import suppress
from copy import deepcopy
from http import HTTPStatus
from queue import SimpleQueue
from random import Random

from tableside.bots import Sight
from tableside.client import ApiError, Client, ClientError, Json, Table
from tableside.core.clock import SECOND
from tableside.games.registry import GAMES
from tableside.games.thinking.bots import Bot
from tableside.rooms.roster import ROOMS_A_PLAYER
from tableside.tables.model.events import is_table_event
from tableside.tables.model.fold import standing_events

log = logging.getLogger(__name__)
RETRY_SECONDS = 1


class OnlineBot:
    def __init__(self, choose: Bot, url: str, name: str, games: Collection[str], secret: str) -> None:
        self._choose = choose
        self._thinking = threading.Lock()
        """The arena never calls a bot twice at once, so nor does this."""
        self._name, self._games, self._secret = name, games, secret
        self._client = Client(url, retries=0)
        self._seats: dict[str, _Seat] = {}
        self._joined: set[str] = set()
        self._rooms: set[str] = set()
        self._id = ""

    def run(self, invitation: str | None = None) -> None:
        """Until the server refuses it. While the server is down, it waits."""
        was_down = False
        while True:
            try:
                self._id = self._client.sign_up(self._name, secret=self._secret, invitation=invitation)["id"]
                self._client.change_me(program={"games": list(self._games), "listed": True})
                log.info("%s is online, and plays %s.", self._name, ", ".join(self._games))
                was_down = False
                for item in self._client.my_feed():
                    if item.get("reset"):
                        log.info("The server's games have been restored from a backup.")
                        break
                    self._take(item)
            except ClientError as error:
                if not _is_passing(error):
                    raise
                if not was_down:
                    log.warning("Waiting for the server: %s", error)
                was_down = True
                time.sleep(RETRY_SECONDS)
            finally:
                # The next feed tells of the tables that are open by then, and not of those that have ended.
                for table_id in {*self._seats, *self._joined}:
                    self._forget(table_id)
                self._rooms.clear()

    def choose(self, sight: Sight, rng: Random) -> Json:
        with self._thinking:
            return self._choose(sight, rng)

    def _take(self, item: Json) -> None:
        match item["type"]:
            case "invitation":
                self._answer(item["invitation"])
            case "room" if item["room"]["id"] not in self._rooms:
                self._rooms.add(item["room"]["id"])
                if len(self._rooms) >= ROOMS_A_PLAYER:
                    self._make_way_for_a_room()
            case "table" if item["table"]["you"] is not None:
                self._follow(item["table"])
            case "table" | "removed":
                self._forget(item.get("table_id") or item["table"]["id"])

    def _follow(self, table: Table) -> None:
        table_id = table["id"]
        if table["status"] == "playing":
            if table_id not in self._seats:
                self._seats[table_id] = _Seat(self, Client(self._client.url, self._client.token))
            self._seats[table_id].news.put(table)
        elif table["status"] != "lobby":
            self._forget(table_id)
        elif table_id not in self._joined:
            self._join(table_id)  # A room or a rematch has seated it, without its nonce.

    def _forget(self, table_id: str) -> None:
        self._joined.discard(table_id)
        if seat := self._seats.pop(table_id, None):
            seat.news.put(None)

    def _join(self, table_id: str) -> bool:
        try:
            self._client.join(table_id)
        except ApiError as error:
            if _is_passing(error) and error.code != "too_many_tables":
                raise
            return False
        self._joined.add(table_id)
        return True

    def _make_way_for_a_room(self) -> None:
        """Rooms last, so a program that never left one would in the end be refused by every new one."""
        rooms = self._client.my_rooms()
        self._rooms = {room["id"] for room in rooms}
        idle = [room["id"] for room in rooms[1:] if (room["series"] or {}).get("status") != "open"]
        if len(rooms) >= ROOMS_A_PLAYER and idle:
            self._rooms.remove(idle[-1])
            with suppress(ApiError):
                self._client.remove_member(idle[-1], self._id)

    def _answer(self, invitation: Json) -> None:
        if invitation["game"] in self._games and self._join(invitation["table_id"]):
            return
        try:
            self._client.decline(invitation["id"])
        except ApiError as error:
            if error.code != "not_found":
                raise


class _Seat:
    """The bot at one table. It has a thread of its own, so that waiting for dice holds up no other."""

    def __init__(self, bot: OnlineBot, client: Client) -> None:
        self.news: SimpleQueue[Table | None] = SimpleQueue()
        self._bot, self._client, self._rng = bot, client, Random()
        self._events: list[Json] = []
        self._moved_at = 0
        threading.Thread(target=self._play, name="seat", daemon=True).start()

    def _play(self) -> None:
        with self._client:
            while table := self.news.get():
                if not self.news.empty() or table["version"] < self._moved_at:
                    continue
                try:
                    self._act(table)
                except ClientError as error:
                    # Any other refusal means that the table has moved on, which the feed will tell.
                    if _is_passing(error):
                        time.sleep(RETRY_SECONDS)
                        if self.news.empty():
                            self.news.put(table)

    def _act(self, table: Table) -> None:
        you = table["you"]
        assert you is not None
        seat = table["seats"][you]
        if you in (table["takeback"] or {}).get("waiting_for", ()):
            self._client.accept_takeback(table["id"])
        elif seat["stand_in"] and not (seat["left"] or seat["resigned"]) and self._was_missed(table, you):
            self._client.return_to_seat(table["id"], you)
        elif table["legal_moves"]:
            self._move(table, you)

    def _was_missed(self, table: Table, you: int) -> bool:
        """A seat that was lost while the bot was off is taken back, but not one that a host took from it."""
        lost = [e for e in self._log(table) if e["type"] == "stand_in_started" and e["seat"] == you]
        return bool(lost[-1]["reason"] == "missed")

    def _move(self, table: Table, you: int) -> None:
        state = {field: value for field, value in (table["state"] or {}).items() if field != "game"}
        shown_at = time.monotonic() + self._client.seconds_until(state.get("reveal_at"))
        log_so_far = () if GAMES[table["game"]].rules.has.race else standing_events(self._log(table))
        sight = Sight(
            table["game"], you, state, table["legal_moves"], [e for e in log_so_far if not is_table_event(e)]
        )
        try:
            # As in the arena, the bot may do as it likes with what it is given.
            move = json.loads(json.dumps(self._bot.choose(deepcopy(sight), self._rng)))
            hand_arrives = shown_at + GAMES[table["game"]].rules.reaction_ms(move) / SECOND
        except Exception:
            self._give_up(table, you)
            return
        time.sleep(max(0, hand_arrives - time.monotonic()))
        try:
            self._moved_at = self._client.move(table["id"], move, version=table["version"])["version"]
        except ApiError as error:
            # A move in a race is judged whatever its version, so it may only have come too late.
            if (
                error.status != HTTPStatus.UNPROCESSABLE_ENTITY
                or self._client.table(table["id"])["version"] != table["version"]
            ):
                raise
            self._give_up(table, you)

    def _give_up(self, table: Table, you: int) -> None:
        where = f"{table['game']}, table {table['id']}, seat {you}, version {table['version']}"
        log.exception("The bot failed at %s, and leaves that seat to a stand-in.", where)
        self._client.vacate(table["id"], you)

    def _log(self, table: Table) -> list[Json]:
        while len(self._events) < table["version"]:
            page = self._client.request(
                "GET", f"/tables/{table['id']}/events", query={"after": len(self._events)}
            )
            self._events += page["events"]
        return self._events[: table["version"]]


def _is_passing(error: ClientError) -> bool:
    if not isinstance(error, ApiError):
        return True
    return error.status == HTTPStatus.TOO_MANY_REQUESTS or error.status >= HTTPStatus.INTERNAL_SERVER_ERROR
