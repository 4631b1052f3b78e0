"""Rooms, their rounds and their series. Each call that changes a room returns it."""

from collections.abc import Iterator
from typing import Any, cast
from urllib.parse import quote

from tableside.client.connection import Connection
from tableside.client.shapes import Json


class RoomCalls(Connection):
    def create_room(self, **details: Any) -> Json:
        """Takes `name` and `join`, or the `table_id` of a finished table whose players go on together.

        With a table, `screen` names one of the `screens` in its presence, which comes along.
        """
        return cast(Json, self.request("POST", "/rooms", details))

    def room(self, room_id: str) -> Json:
        return self._room("GET", room_id)

    def find_room(self, code: str) -> Json:
        return self.room(self.request("GET", f"/room-codes/{quote(code, safe='')}")["room_id"])

    def my_rooms(self) -> list[Json]:
        return cast(list[Json], self.request("GET", "/me/rooms")["rooms"])

    def change_room(self, room_id: str, **changes: Any) -> Json:
        """Takes `name`, `open`, `new_code` and `voting`."""
        return self._room("PATCH", room_id, changes)

    def join_room(self, room_id: str) -> Json:
        return self._room("POST", f"{room_id}/members", {})

    def add_member(self, room_id: str, **who: Any) -> Json:
        """As host. Takes a level as `bot`, or a listed program's id as `player`."""
        return self._room("POST", f"{room_id}/members", who)

    def change_member(self, room_id: str, member_id: str, **changes: Any) -> Json:
        """Takes `playing`, `host` and `vote`."""
        return self._room("PATCH", f"{room_id}/members/{member_id}", changes)

    def remove_member(self, room_id: str, member_id: str) -> Json:
        return self._room("DELETE", f"{room_id}/members/{member_id}")

    def open_round(self, room_id: str, game: str, **options: Any) -> Json:
        """With no options, it takes those of the series."""
        return self._room("POST", f"{room_id}/rounds", {"game": game, "options": options or None})

    def start_round(self, room_id: str) -> Json:
        return self._room("POST", f"{room_id}/start", {})

    def begin_series(self, room_id: str, **details: Any) -> Json:
        """Takes `name`, `games`, `options` and `pairing`."""
        return self._room("POST", f"{room_id}/series", details)

    def end_series(self, room_id: str) -> Json:
        return self._room("POST", f"{room_id}/end", {})

    def series(self, room_id: str) -> Iterator[Json]:
        return self.pages(f"/rooms/{room_id}/series", "series")

    def standings_csv(self, room_id: str, series_id: str) -> bytes:
        return self._download(f"/rooms/{room_id}/series/{series_id}/standings.csv")

    def ratings(self, room_id: str) -> list[Json]:
        return cast(list[Json], self._room("GET", f"{room_id}/ratings")["ratings"])

    def room_feed(self, room_id: str, *, tables: bool = False) -> Iterator[Json]:
        """With `tables`, it also has each table of the round, with its events."""
        return self.feed(f"/rooms/{room_id}/feed", **({"tables": "true"} if tables else {}))

    def new_watch_key(self, room_id: str) -> str:
        """As host. It voids the last."""
        return str(self._room("POST", f"{room_id}/watch-key", {})["key"])

    def watch_room(self, key: str) -> Iterator[Json]:
        """The room's feed with its tables, as a spectator gets it. It needs no token."""
        return self.feed(f"/watch/{quote(key, safe='')}/feed")

    def _room(self, method: str, path: str, body: Json | None = None) -> Json:
        return cast(Json, self.request(method, f"/rooms/{path}", body))
