"""Players, their guests, and the devices that they are signed in on."""

from collections.abc import Collection
from functools import cache
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import ClauseElement, ColumnElement, Integer, ScalarSelect, bindparam, func, select, union_all

from tableside.identity.rows.schema import attendance, devices, last_seen, players
from tableside.store import cascade
from tableside.store.database import Conflict, Session, insert_row


class Player(NamedTuple):
    id: str
    name: str
    avatar: str | None
    owner_id: str | None
    """For a guest, the player whose phone they share."""
    away_until: int | None = None
    program: str | None = None
    """The JSON of `declared`."""
    seen_at: int = 0
    """When their phone last made a request or had a feed open."""

    @property
    def phone(self) -> str:
        """The player whose devices this one plays on."""
        return self.owner_id or self.id

    @property
    def declared(self) -> dict[str, Any] | None:
        """What an outside program says of itself."""
        return None if self.program is None else msgspec.json.decode(self.program, type=dict[str, Any])

    def is_on_holiday(self, now: int) -> bool:
        return self.away_until is not None and now < self.away_until


PHONE = func.coalesce(players.c.owner_id, players.c.id)
"""In a query over players, `Player.phone`."""
_seen_at = func.coalesce(last_seen.c.at, players.c.created_at)
COLUMNS = (*(players.c[name] for name in Player._fields[:-1]), _seen_at)
SEEN = last_seen.c.player_id == PHONE

_everybody = select(*COLUMNS).outerjoin_from(players, last_seen, SEEN)
_player_id = bindparam("player_id", type_=players.c.id.type)
ON_PHONE = union_all(select(_player_id), select(players.c.id).where(players.c.owner_id == _player_id))
"""The ids of the player `player_id` and of their guests."""
_this_player = players.c.id == _player_id
_INSERT = insert_row(players)
_LOCK = select(players.c.id).where(_this_player).with_for_update(key_share=True)
_LOCK_OUT = select(players.c.id).where(_this_player).with_for_update()
_LOCK_AT_ONCE = select(players.c.id).where(_this_player).with_for_update(skip_locked=True)
_KEEP = select(players.c.id).where(_this_player).with_for_update(read=True, key_share=True, skip_locked=True)
_CHANGEABLE = ("name", "avatar", "away_until", "program", "listed")
_UPDATE = players.update().where(_this_player).values({name: bindparam(name) for name in _CHANGEABLE})
_LISTED = (
    _everybody.where(players.c.listed == 1).order_by(_seen_at.desc()).limit(bindparam("most", type_=Integer))
)
_GUESTS = _everybody.where(players.c.owner_id == _player_id).order_by(players.c.created_at, players.c.id)
_ADD_DEVICE = insert_row(devices)
_token_hash = bindparam("token_hash", type_=devices.c.token_hash.type)
_DEVICES = select(devices.c.token_hash).where(devices.c.player_id == _player_id)
_WITH_TOKEN = _everybody.join(devices, devices.c.player_id == players.c.id).where(
    devices.c.token_hash == _token_hash
)
_FORGET_SIGHTINGS = [
    table.delete().where(table.c.player_id == _player_id) for table in (last_seen, attendance)
]
_MAKE_GUEST = players.update().where(_this_player).values(owner_id=bindparam("owner_id"))


def phone_in(player_id: ColumnElement[Any]) -> ScalarSelect[Any]:
    """In a query over rows that name a player, that player's `phone`."""
    return select(PHONE).where(players.c.id == player_id).correlate_except(players).scalar_subquery()


@cache
def _among(count: int) -> ClauseElement:
    return _everybody.where(
        players.c.id.in_([bindparam(f"id_{index}", type_=players.c.id.type) for index in range(count)])
    )


def insert(session: Session, player: Player) -> None:
    row = player._asdict()
    session.run(_INSERT, created_at=row.pop("seen_at"), listed=None, **row)


def lock(session: Session, player_id: str) -> None:
    """Makes this player's writes take turns with each other and with their deletion."""
    session.rows(_LOCK, player_id=player_id)


def lock_out(session: Session, player_id: str) -> None:
    """Before a deletion. It also waits for those who `keep` the player, and turns later ones away."""
    session.rows(_LOCK_OUT, player_id=player_id)


def lock_at_once(session: Session, player_id: str) -> None:
    """For a second player in one transaction, where waiting could deadlock."""
    if not session.rows(_LOCK_AT_ONCE, player_id=player_id):
        raise Conflict


def keep(session: Session, player_id: str) -> bool:
    """Whether the player exists and is not being deleted. They then last until this transaction ends.

    It never waits, so it is safe whatever else is locked.
    """
    return bool(session.rows(_KEEP, player_id=player_id))


def update(session: Session, player: Player) -> None:
    row = {**player._asdict(), "listed": 1 if player.declared and player.declared["listed"] else None}
    session.run(_UPDATE, player_id=player.id, **{name: row[name] for name in _CHANGEABLE})


def listed_programs(session: Session, most: int) -> list[Player]:
    return [Player(*row) for row in session.rows(_LISTED, most=most)]


def find(session: Session, player_ids: Collection[str]) -> dict[str, Player]:
    """Those of the players who still exist."""
    wanted = {f"id_{index}": player_id for index, player_id in enumerate(player_ids)}
    return {row[0]: Player(*row) for row in session.rows(_among(len(wanted)), **wanted)} if wanted else {}


def phone_of(session: Session, player_id: str) -> str:
    return find(session, [player_id])[player_id].phone


def guests(session: Session, player_id: str) -> list[Player]:
    return [Player(*row) for row in session.rows(_GUESTS, player_id=player_id)]


def with_token(session: Session, token_hash: str) -> Player | None:
    row = session.row(_WITH_TOKEN, token_hash=token_hash)
    return None if row is None else Player(*row)


def add_device(session: Session, player_id: str, token_hash: str) -> None:
    session.run(_ADD_DEVICE, player_id=player_id, token_hash=token_hash)


def devices_of(session: Session, player_id: str) -> list[str]:
    """The hash of each one's token."""
    return [token_hash for (token_hash,) in session.rows(_DEVICES, player_id=player_id)]


def drop_device(session: Session, token_hash: str) -> None:
    """What was registered from it goes too."""
    cascade.delete(session, devices.c.token_hash, token_hash)


def drop_devices(session: Session, player_id: str, but: str | None = None) -> None:
    for token_hash in devices_of(session, player_id):
        if token_hash != but:
            drop_device(session, token_hash)


def make_guest(session: Session, player_id: str, owner_id: str) -> None:
    drop_devices(session, player_id)
    for statement in _FORGET_SIGHTINGS:
        session.run(statement, player_id=player_id)
    session.run(_MAKE_GUEST, player_id=player_id, owner_id=owner_id)


def erase(session: Session, player_id: str) -> None:
    cascade.delete(session, players.c.id, player_id)
