"""A player's own affairs, and what passes between players."""

import json
import secrets
from collections.abc import Iterator
from typing import Any, cast

from tableside.client.connection import Connection
from tableside.client.shapes import Json, Player, Table


def _webhooks(room_id: str | None) -> str:
    return f"/rooms/{room_id}/webhooks" if room_id else "/me/webhooks"


class PlayerCalls(Connection):
    def sign_up(self, name: str, *, secret: str | None = None, invitation: str | None = None) -> Player:
        """Becomes a new player. Keep `token`, or the `secret` that you gave, to be the same one next time.

        A server that is by invitation needs the code of a lobby, of a room or from an owner.
        """
        body = {"name": name, "secret": secret or secrets.token_hex(16)}
        if invitation:
            body["invitation"] = invitation
        player: Player = self.request("POST", "/players", body)
        self.token = player["token"]
        return player

    def sign_in(self, code: str) -> Player:
        """Becomes the player of a transfer code, a recovery code or an owner's link."""
        player: Player = self.request("POST", "/transfers", {"code": code})
        self.token = player["token"]
        return player

    def server(self) -> Json:
        return cast(Json, self.request("GET", "/server"))

    def me(self) -> Json:
        return cast(Json, self.request("GET", "/me"))

    def add_webhook(self, url: str, *, room_id: str | None = None, **details: Any) -> Json:
        """Your own, or as host a room's. Takes `format`, `language` and `types`."""
        return cast(Json, self.request("POST", _webhooks(room_id), {"url": url, **details}))

    def webhooks(self, *, room_id: str | None = None) -> list[Json]:
        return list(self.request("GET", _webhooks(room_id))["webhooks"])

    def delete_webhook(self, webhook_id: str, *, room_id: str | None = None) -> None:
        self.request("DELETE", f"{_webhooks(room_id)}/{webhook_id}")

    def change_me(self, **changes: Any) -> Json:
        """Takes `name`, `avatar`, `away_until` and `program`."""
        return cast(Json, self.request("PATCH", "/me", changes))

    def add_guest(self, name: str) -> Player:
        return cast(Player, self.request("POST", "/me/guests", {"name": name}))

    def guests(self) -> list[Player]:
        return cast(list[Player], self.request("GET", "/me/guests")["guests"])

    def my_tables(self) -> Iterator[Json]:
        """Summaries of your tables, those that wait for you first."""
        return self.pages("/me/tables", "tables")

    def my_feed(self) -> Iterator[Json]:
        return self.feed("/me/feed")

    def my_records(self, *, game: str | None = None, since: str | None = None) -> Iterator[Json]:
        return map(json.loads, self.lines("/me/records", game=game, since=since))

    def import_record(self, record: Json) -> Table:
        return cast(Table, self.request("POST", "/records", record))

    def my_imports(self) -> list[Json]:
        """Summaries of the tables that were made of your records, the latest first."""
        return cast(list[Json], self.request("GET", "/me/imports")["tables"])

    def figures(self) -> list[Json]:
        return cast(list[Json], self.request("GET", "/me/figures")["figures"])

    def rivals(self) -> Iterator[Json]:
        return self.pages("/me/rivals", "rivals")

    def rival(self, player_id: str) -> Json:
        return cast(Json, self.request("GET", f"/me/rivals/{player_id}"))

    def programs(self) -> list[Json]:
        return cast(list[Json], self.request("GET", "/programs")["programs"])

    def invite(self, table_id: str, player_id: str) -> Json:
        return cast(Json, self.request("POST", f"/tables/{table_id}/invitations", {"player": player_id}))

    def withdraw_invitation(self, table_id: str, invitation_id: str) -> None:
        self.request("DELETE", f"/tables/{table_id}/invitations/{invitation_id}")

    def invitations(self) -> list[Json]:
        """Accept one by joining its table."""
        return cast(list[Json], self.request("GET", "/me/invitations")["invitations"])

    def decline(self, invitation_id: str) -> None:
        self.request("DELETE", f"/me/invitations/{invitation_id}")

    def block(self, player_id: str) -> None:
        self.request("POST", "/me/blocks", {"player": player_id})

    def unblock(self, player_id: str) -> None:
        self.request("DELETE", f"/me/blocks/{player_id}")

    def blocked(self) -> list[Json]:
        return cast(list[Json], self.request("GET", "/me/blocks")["players"])

    def say(self, table_id: str, text: str) -> Json:
        return cast(Json, self.request("POST", f"/tables/{table_id}/messages", {"text": text}))

    def react(self, table_id: str, reaction: str) -> Json:
        return cast(Json, self.request("POST", f"/tables/{table_id}/messages", {"reaction": reaction}))

    def messages(self, table_id: str) -> Iterator[Json]:
        return self.pages(f"/tables/{table_id}/messages", "messages")

    def mute(self, table_id: str, muted: bool = True) -> None:
        self.request("PATCH", f"/tables/{table_id}/messages", {"muted": muted})

    def nudge(self, table_id: str) -> None:
        self.request("POST", f"/tables/{table_id}/nudge")
