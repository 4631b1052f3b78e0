"""Players' webhooks and push subscriptions."""

from collections.abc import Collection
from functools import cache
from typing import Any, Literal, NamedTuple

from sqlalchemy import Select, bindparam, select

from tableside.notifications.rows.schema import deliveries, endpoints, server_keys
from tableside.store import cascade
from tableside.store.database import Session, insert_row

Kind = Literal["webhook", "push"]
Chat = Literal["ntfy", "discord", "slack"]


class Endpoint(NamedTuple):
    id: str
    player_id: str
    device: str
    """The hash of the token that registered it."""
    kind: Kind
    url: str
    secret: str
    """A webhook's signing secret, or the JSON of a subscription's keys."""
    language: str | None
    created_at: int
    failing_since: int | None = None
    disabled_at: int | None = None
    types: str | None = None
    chat: Chat | None = None
    group_id: str | None = None
    quiet_until: int | None = None
    """Its service has asked to be left alone until then."""


class Listener(NamedTuple):
    id: str
    player_id: str
    kind: Kind
    types: str | None
    chat: Chat | None

    @property
    def is_read_by_a_person(self) -> bool:
        return self.kind == "push" or self.chat is not None


_this_one = endpoints.c.id == bindparam("endpoint_id")
_INSERT = insert_row(endpoints)
_FIND = select(endpoints).where(_this_one)
_personal, _of_group = endpoints.c.group_id.is_(None), endpoints.c.group_id == bindparam("group_id")
_oldest_first = select(endpoints).order_by(endpoints.c.created_at, endpoints.c.id)
_OWNED = _oldest_first.where(
    endpoints.c.player_id == bindparam("player_id"), endpoints.c.kind == bindparam("kind"), _personal
)
_OF_GROUP = _oldest_first.where(_of_group)
_listeners = select(*(endpoints.c[name] for name in Listener._fields)).where(
    endpoints.c.disabled_at.is_(None)
)
_LISTENING_TO_GROUP = _listeners.where(_of_group)
_UPDATE = endpoints.update().where(_this_one)
_REPLACE = _UPDATE.values({name: bindparam(name) for name in Endpoint._fields})
_SET_FAILING = _UPDATE.values(failing_since=bindparam("failing_since"))
_KEEP_QUIET = _UPDATE.values(quiet_until=bindparam("quiet_until"))
_DISABLE = _UPDATE.values(disabled_at=bindparam("disabled_at"))
_DROP_UNSENT = deliveries.delete().where(deliveries.c.endpoint_id == bindparam("endpoint_id"))
_VAPID_KEY = select(server_keys.c.value).where(server_keys.c.name == "vapid")


@cache
def _listening(count: int) -> Select[Any]:
    wanted = [bindparam(f"id_{index}", type_=endpoints.c.player_id.type) for index in range(count)]
    return _listeners.where(endpoints.c.player_id.in_(wanted), _personal)


def listening(session: Session, player_ids: Collection[str]) -> list[Listener]:
    """These players' endpoints that are switched on."""
    wanted = {f"id_{index}": player_id for index, player_id in enumerate(player_ids)}
    return [Listener(*row) for row in session.rows(_listening(len(wanted)), **wanted)] if wanted else []


def listening_to_group(session: Session, group_id: str) -> list[Listener]:
    return [Listener(*row) for row in session.rows(_LISTENING_TO_GROUP, group_id=group_id)]


def of_group(session: Session, group_id: str) -> list[Endpoint]:
    return [Endpoint(*row) for row in session.rows(_OF_GROUP, group_id=group_id)]


def owned(session: Session, player_id: str, kind: Kind) -> list[Endpoint]:
    """The oldest first."""
    return [Endpoint(*row) for row in session.rows(_OWNED, player_id=player_id, kind=kind)]


def find(session: Session, endpoint_id: str) -> Endpoint | None:
    row = session.row(_FIND, endpoint_id=endpoint_id)
    return None if row is None else Endpoint(*row)


def put(session: Session, endpoint: Endpoint) -> None:
    if not session.run(_REPLACE, endpoint_id=endpoint.id, **endpoint._asdict()):
        session.run(_INSERT, **endpoint._asdict())


def set_failing_since(session: Session, endpoint_id: str, since: int | None) -> None:
    session.run(_SET_FAILING, endpoint_id=endpoint_id, failing_since=since)


def keep_quiet(session: Session, endpoint_id: str, until: int) -> None:
    session.run(_KEEP_QUIET, endpoint_id=endpoint_id, quiet_until=until)


def disable(session: Session, endpoint_id: str, now: int) -> None:
    session.run(_DROP_UNSENT, endpoint_id=endpoint_id)
    session.run(_DISABLE, endpoint_id=endpoint_id, disabled_at=now)


def drop(session: Session, endpoint_id: str) -> None:
    cascade.delete(session, endpoints.c.id, endpoint_id)


def vapid_key(session: Session) -> str:
    """The private key that signs pushes, as PEM. It is made with the store."""
    return str(session.value(_VAPID_KEY))
