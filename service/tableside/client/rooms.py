"""Rooms, their rounds and their series. A call that changes a room returns it, unless it says."""

from collections.abc import Iterator, Mapping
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
        """Takes `playing`, with `one_game` or `series_id`, and `host` and `vote`."""
        return self._room("PATCH", f"{room_id}/members/{member_id}", changes)

    def remove_member(self, room_id: str, member_id: str) -> Json:
        return self._room("DELETE", f"{room_id}/members/{member_id}")

    def open_round(self, room_id: str, game: str, **options: Any) -> Json:
        """Takes `only_here`, `table_size` and a table's options. By default, those of the series."""
        terms: Json = {name: options.pop(name) for name in ("only_here", "table_size") if name in options}
        return self._room("POST", f"{room_id}/rounds", {"game": game, "options": options or None, **terms})

    def seat_member(self, room_id: str, member_id: str, **where: Any) -> Json:
        """Before the start. Takes `table_id` or `swap_with`, or else finds a seat."""
        return self._room("POST", f"{room_id}/seats", {"member": member_id, **where})

    def start_round(self, room_id: str) -> Json:
        return self._room("POST", f"{room_id}/start", {})

    def begin_series(self, room_id: str, **details: Any) -> Json:
        """Takes `name`, `games`, `options`, `pairing`, `only_here` and `table_size`."""
        return self._room("POST", f"{room_id}/series", details)

    def end_series(self, room_id: str, series_id: str | None = None) -> Json:
        """`series_id` is needed only for a league that runs beside another series."""
        return self._room("POST", f"{room_id}/end", {"series_id": series_id} if series_id else {})

    def series(self, room_id: str) -> Iterator[Json]:
        return self.pages(f"/rooms/{room_id}/series", "series")

    def standings_csv(self, room_id: str, series_id: str, language: str = "en") -> bytes:
        return self._download(f"/rooms/{room_id}/series/{series_id}/standings.csv", language=language)

    def standings_workbook(self, room_id: str, series_id: str, language: str = "en") -> bytes:
        return self._download(f"/rooms/{room_id}/series/{series_id}/standings.xlsx", language=language)

    def enter_result(self, room_id: str, game: str, scores: Mapping[str, float], **details: Any) -> Json:
        """For a game with a real box, with `scores` by member id. Takes `lowest_wins` and `replaces`.

        Returns the result.
        """
        listed = [{"member": member, "score": score} for member, score in scores.items()]
        return self._room("POST", f"{room_id}/results", {"game": game, "scores": listed, **details})

    def results(self, room_id: str, series_id: str | None = None) -> list[Json]:
        query = {"series_id": series_id} if series_id else {}
        return cast(list[Json], self.request("GET", f"/rooms/{room_id}/results", query=query)["results"])

    def delete_result(self, room_id: str, result_id: str) -> None:
        self.request("DELETE", f"/rooms/{room_id}/results/{result_id}")

    def begin_season(self, room_id: str, name: str, best_of: int | None = None) -> Json:
        """Returns the season."""
        return self._room("POST", f"{room_id}/seasons", {"name": name, "best_of": best_of})

    def seasons(self, room_id: str) -> list[Json]:
        return cast(list[Json], self._room("GET", f"{room_id}/seasons")["seasons"])

    def season_csv(self, room_id: str, season_id: str, language: str = "en") -> bytes:
        return self._download(f"/rooms/{room_id}/seasons/{season_id}/standings.csv", language=language)

    def season_workbook(self, room_id: str, season_id: str, language: str = "en") -> bytes:
        return self._download(f"/rooms/{room_id}/seasons/{season_id}/standings.xlsx", language=language)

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
