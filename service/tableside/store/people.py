"""Players and the devices that they are signed in on."""

from collections.abc import Collection
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import Select, bindparam, select

from tableside.store.database import Session, insert_row
from tableside.store.endpoints import dropping
from tableside.store.schema.notifications import endpoints
from tableside.store.schema.players import devices, players, receipts, tickets
from tableside.store.schema.tables import members


class Player(NamedTuple):
    id: str
    name: str


_player_id = bindparam("player_id", type_=players.c.id.type)
_INSERT = insert_row(players)
_LOCK = select(players.c.id).where(players.c.id == _player_id).with_for_update()
_RENAME = players.update().where(players.c.id == _player_id).values(name=bindparam("name"))
_ADD_DEVICE = insert_row(devices)
_token_hash = bindparam("token_hash", type_=devices.c.token_hash.type)
# A device that is signed out takes its push subscriptions and webhooks with it.
_DROP_DEVICE = (
    *dropping(endpoints.c.device == _token_hash),
    devices.delete().where(devices.c.token_hash == _token_hash),
)
_DROP_OTHER_DEVICES = (
    *dropping(endpoints.c.player_id == _player_id, endpoints.c.device != _token_hash),
    devices.delete().where(devices.c.player_id == _player_id, devices.c.token_hash != _token_hash),
)
_WITH_TOKEN = (
    select(players.c.id, players.c.name)
    .join_from(devices, players, devices.c.player_id == players.c.id)
    .where(devices.c.token_hash == bindparam("token_hash"))
)
_ERASE = (
    *dropping(endpoints.c.player_id == _player_id),
    *(table.delete().where(table.c.player_id == _player_id) for table in (devices, members, receipts)),
    tickets.delete().where(tickets.c.subject == _player_id),
    players.delete().where(players.c.id == _player_id),
)


@cache
def _names_of(count: int) -> Select[Any, Any]:
    wanted = [bindparam(f"id_{index}", type_=players.c.id.type) for index in range(count)]
    return select(players.c.id, players.c.name).where(players.c.id.in_(wanted))


def insert(session: Session, player: Player, now: int) -> None:
    session.run(_INSERT, **player._asdict(), created_at=now)


def lock(session: Session, player_id: str) -> None:
    """Makes transactions that count or replace something of this player's take turns."""
    session.rows(_LOCK, player_id=player_id)


def rename(session: Session, player_id: str, name: str) -> None:
    session.run(_RENAME, player_id=player_id, name=name)


def erase(session: Session, player_id: str) -> None:
    for statement in _ERASE:
        session.run(statement, player_id=player_id)


def names(session: Session, player_ids: Collection[str]) -> dict[str, str]:
    """The names of those players who still exist."""
    if not player_ids:
        return {}
    wanted = {f"id_{index}": player_id for index, player_id in enumerate(player_ids)}
    return dict(session.rows(_names_of(len(wanted)), **wanted))


def with_token(session: Session, token_hash: str) -> Player | None:
    row = session.row(_WITH_TOKEN, token_hash=token_hash)
    return None if row is None else Player(*row)


def add_device(session: Session, player_id: str, token_hash: str) -> None:
    session.run(_ADD_DEVICE, player_id=player_id, token_hash=token_hash)


def drop_device(session: Session, token_hash: str) -> None:
    for statement in _DROP_DEVICE:
        session.run(statement, token_hash=token_hash)


def drop_other_devices(session: Session, player_id: str, token_hash: str) -> None:
    for statement in _DROP_OTHER_DEVICES:
        session.run(statement, player_id=player_id, token_hash=token_hash)
