"""Who owns the server, who asks an owner to be signed in, and who has been."""

from typing import NamedTuple

from sqlalchemy import BigInteger, Column, Table, Text, bindparam, select

from tableside.identity.rows.schema import players
from tableside.store.database import Session, insert_row
from tableside.store.schema import EXPIRES, PLAYER, metadata, names
from tableside.store.upsert import upsert_row

server_owners = Table(
    "server_owners",
    metadata,
    Column("player_id", Text, primary_key=True, info=names(PLAYER)),
    Column("since", BigInteger, nullable=False),
)

# The server's address at which each of the owners' devices was last used.
owner_devices = Table(
    "owner_devices",
    metadata,
    Column("token_hash", Text, primary_key=True, info=names("devices.token_hash")),
    Column("url", Text, nullable=False),
)

sign_in_requests = Table(
    "sign_in_requests",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player_id", Text, nullable=False, index=True, info=names(PLAYER)),
    Column("token_hash", Text, nullable=False),
    Column("number", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("expires_at", BigInteger, nullable=False, info=EXPIRES),
)

# When an owner last signed a device in as each player.
sign_ins = Table(
    "sign_ins",
    metadata,
    Column("player_id", Text, primary_key=True, info=names(PLAYER)),
    Column("at", BigInteger, nullable=False),
)


class SignInRequest(NamedTuple):
    id: str
    player_id: str
    token_hash: str
    number: str
    status: str
    expires_at: int


_player_id, _token_hash = bindparam("player_id", type_=Text), bindparam("token_hash", type_=Text)
_OWNERS = (
    select(server_owners.c.player_id)
    .join(players, players.c.id == server_owners.c.player_id)
    .where(players.c.owner_id.is_(None))
    .order_by(server_owners.c.since, server_owners.c.player_id)
)
_ADD_OWNER = upsert_row(server_owners)
_DROP_OWNER = server_owners.delete().where(server_owners.c.player_id == _player_id)
_URL = select(owner_devices.c.url).where(owner_devices.c.token_hash == _token_hash)
_NOTE_URL = upsert_row(owner_devices)
_ASK = insert_row(sign_in_requests)
_is_live = sign_in_requests.c.expires_at > bindparam("now")
_is_waiting = sign_in_requests.c.status == "waiting"
_this_request = sign_in_requests.c.id == bindparam("request_id")
_REQUEST = select(sign_in_requests).where(_this_request, _is_live)
_WAITING = (
    select(sign_in_requests)
    .where(_is_waiting, _is_live)
    .order_by(sign_in_requests.c.expires_at, sign_in_requests.c.id)
)
_SETTLE = (
    sign_in_requests.update()
    .where(_this_request, _is_waiting)
    .values(status=bindparam("answer"), expires_at=bindparam("until"))
)
_SIGNED_IN_AT = select(sign_ins.c.at).where(sign_ins.c.player_id == _player_id)
_NOTE_SIGN_IN = upsert_row(sign_ins)


def owners(session: Session) -> list[str]:
    """The earliest first. One who has since become somebody's guest is none."""
    return [player_id for (player_id,) in session.rows(_OWNERS)]


def add_owner(session: Session, player_id: str, now: int) -> None:
    session.run(_ADD_OWNER, player_id=player_id, since=now)


def drop_owner(session: Session, player_id: str) -> None:
    session.run(_DROP_OWNER, player_id=player_id)


def url_of(session: Session, token_hash: str) -> str | None:
    found: str | None = session.value(_URL, token_hash=token_hash)
    return found


def note_url(session: Session, token_hash: str, url: str) -> None:
    session.run(_NOTE_URL, token_hash=token_hash, url=url)


def ask(session: Session, request: SignInRequest) -> None:
    session.run(_ASK, **request._asdict())


def request(session: Session, request_id: str, now: int) -> SignInRequest | None:
    row = session.row(_REQUEST, request_id=request_id, now=now)
    return None if row is None else SignInRequest(*row)


def waiting(session: Session, now: int) -> list[SignInRequest]:
    """The oldest first."""
    return [SignInRequest(*row) for row in session.rows(_WAITING, now=now)]


def settle(session: Session, request_id: str, answer: str, until: int) -> bool:
    """Returns whether it was still waiting."""
    return bool(session.run(_SETTLE, request_id=request_id, answer=answer, until=until))


def signed_in_at(session: Session, player_id: str) -> int | None:
    found: int | None = session.value(_SIGNED_IN_AT, player_id=player_id)
    return found


def note_sign_in(session: Session, player_id: str, now: int) -> None:
    session.run(_NOTE_SIGN_IN, player_id=player_id, at=now)
