"""Making a table, playing at it and following it."""

import hmac
import secrets
import time
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import cached_property
from typing import Any, cast
from urllib.parse import quote

from tableside.client.connection import Connection
from tableside.client.shapes import Json, Table

_OVER = ("finished", "abandoned")
_REVIEW_SECONDS = 0.5


class TableCalls(Connection):
    @cached_property
    def _nonce_key(self) -> bytes:
        # Not the token: the server knows that, and could foresee the nonces.
        return secrets.token_bytes(32)

    @cached_property
    def _moved_at(self) -> set[str]:
        return set()

    def nonce(self, table_id: str) -> str:
        """What this client mixes into a table's chance by default. Look for it in the record."""
        return hmac.new(self._nonce_key, table_id.encode(), "sha256").hexdigest()[:32]

    def create_table(self, game: str, *, sit: bool = True, nonce: str | None = None, **options: Any) -> Table:
        body = {"game": game, "options": options, "sit": sit, "nonce": nonce}
        table: Table = self.request("POST", "/tables", body)
        # A nonce binds the server only once the server has committed to its seed.
        return self.join(table["id"]) if sit and nonce is None else table

    def find_table(self, code: str) -> Table:
        return self.table(self.request("GET", f"/codes/{quote(code, safe='')}")["table_id"])

    def join(self, table_id: str, *, nonce: str | None = None) -> Table:
        return self._change(table_id, "seats", nonce=self.nonce(table_id) if nonce is None else nonce)

    def add_bot(self, table_id: str, level: str = "medium") -> Table:
        return self._change(table_id, "seats", bot=level)

    def vacate(self, table_id: str, seat: int, *, version: int | None = None) -> Table:
        """Leaves or, as host, removes somebody. With `version`, only if the seats are as they were."""
        return cast(
            Table, self.request("DELETE", f"/tables/{table_id}/seats/{seat}", query={"version": version})
        )

    def return_to_seat(self, table_id: str, seat: int) -> Table:
        return self._change(table_id, f"seats/{seat}/return")

    def plan_start(self, table_id: str, **changes: Any) -> Table:
        """Takes `first_seat` and `handicaps_ms`, which the whole lobby then sees."""
        return cast(Table, self.request("PATCH", f"/tables/{table_id}/plan", changes))

    def start(
        self, table_id: str, *, first_seat: int | None = None, handicaps_ms: Sequence[int] | None = None
    ) -> Table:
        return self._change(table_id, "start", first_seat=first_seat, handicaps_ms=handicaps_ms)

    def close_table(self, table_id: str) -> Table:
        return self._change(table_id, "close")

    def move(self, table_id: str, move: Json | str, *, version: int | None = None) -> Table:
        """A move, or its label. With `version`, it is refused if the position has changed since then."""
        self._moved_at.add(table_id)
        return self._change(table_id, "moves", move=move, version=version)

    def queue_move(self, table_id: str, move: Json | None) -> None:
        """Chooses your next move ahead or, with None, drops the one that you chose."""
        self.request("POST" if move else "DELETE", f"/tables/{table_id}/queued-move", move and {"move": move})

    def queued_move(self, table_id: str) -> Json | None:
        return cast(Json | None, self.request("GET", f"/tables/{table_id}/queued-move")["move"])

    def dropped_move(self, table_id: str) -> Json | None:
        """A queued move that could not be made, until you next move."""
        return cast(Json | None, self.request("GET", f"/tables/{table_id}/queued-move").get("dropped"))

    def resign(self, table_id: str) -> Table:
        return self._change(table_id, "resign")

    def take_back(self, table_id: str) -> Table:
        return self._change(table_id, "takeback")

    def accept_takeback(self, table_id: str) -> Table:
        return self._change(table_id, "takeback/accept")

    def refuse_takeback(self, table_id: str) -> Table:
        return cast(Table, self.request("DELETE", f"/tables/{table_id}/takeback"))

    def rematch(self, table_id: str) -> Table:
        table = self._change(table_id, "rematch")
        return table if table["you"] is None else self.join(table["id"])

    def table(self, table_id: str, *, at: int | None = None) -> Table:
        return cast(Table, self.request("GET", f"/tables/{table_id}", query={"at": at}))

    def text(self, table_id: str, language: str = "en") -> Json:
        """The `position` in words, and your `moves`, each with its `label`."""
        return cast(Json, self.request("GET", f"/tables/{table_id}/text", query={"language": language}))

    def rules(self, game: str, language: str = "en") -> str:
        """As Markdown."""
        return self._download(f"/games/{game}/rules?language={language}").decode()

    def record(self, table_id: str) -> Json:
        return cast(Json, self.request("GET", f"/tables/{table_id}/record"))

    def picture(self, table_id: str) -> bytes:
        """The public board, as SVG."""
        return self._download(f"/tables/{table_id}/picture")

    def review(self, table_id: str) -> Json:
        """What each decision of a finished game cost. It waits while the workers judge them."""
        while "progress" in (review := self.request("GET", f"/tables/{table_id}/review")):
            time.sleep(_REVIEW_SECONDS)
        return cast(Json, review)

    def table_feed(self, table_id: str, *, after: int = 0) -> Iterator[Json]:
        return self.feed(f"/tables/{table_id}/feed", after=after)

    def watch(self, table_id: str) -> Iterator[Table]:
        """The table now, and again whenever it has changed, until it is over."""
        return (item["table"] for item in self._changes(table_id, after=0))

    def turns(self, table_id: str) -> Iterator[Table]:
        """The table whenever you can move, and again after a refused move. In Horses it waits for the dice.

        It ends with the game, or when you have no seat.
        """
        changes = self._changes(table_id, after=0)
        while item := next(changes, None):
            table = item["table"]
            if (table["you"], table["you_former_seat"]) == (None, None):
                return
            self._moved_at.discard(table_id)
            if table["legal_moves"]:
                time.sleep(self.seconds_until((table["state"] or {}).get("reveal_at")))
                yield table
            if table_id in self._moved_at:
                # The feed would tell nothing of a move that was refused, or that a restore has undone.
                changes = self._changes(table_id, after=table["version"])

    def events(
        self, table_id: str, *, after: int = 0, follow: bool = True, language: str | None = None
    ) -> Iterator[Json]:
        """Each event above version `after`, until the table is over or, without `follow`, until now.

        With a `language`, each has a sentence as its `text`. After a restore they begin again, and the first
        has `reset`.
        """
        for item in self._changes(table_id, after):
            after = 0 if item.get("reset") else after
            while after < item["table"]["version"]:
                page = self.request(
                    "GET", f"/tables/{table_id}/events", query={"after": after, "language": language}
                )
                if not page["events"]:
                    break  # A restore has come in between, as the feed will tell.
                for event in page["events"]:
                    after = event["version"]
                    yield {**event, "reset": True} if item.get("reset") and after == 1 else event
            if not follow:
                return

    def seconds_until(self, moment: str | None) -> float:
        """By the server's clock. It is 0 for a time that has passed, or for None."""
        if moment is None:
            return 0
        now = datetime.fromisoformat(self.request("GET", "/time")["now"])
        return max(0, (datetime.fromisoformat(moment) - now).total_seconds())

    def _changes(self, table_id: str, after: int) -> Iterator[Json]:
        """The feed's item for the table as it stands, and for each later version, until it is over."""
        version = None
        for item in self.table_feed(table_id, after=after):
            if item["type"] == "table" and (item["table"]["version"] != version or item.get("reset")):
                version = item["table"]["version"]
                yield item
                if item["table"]["status"] in _OVER:
                    return

    def _change(self, table_id: str, route: str, **body: Any) -> Table:
        return cast(Table, self.request("POST", f"/tables/{table_id}/{route}", body))
