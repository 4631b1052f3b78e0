"""Codes that carry a player, or one seat, to another device."""

from collections.abc import Callable
from dataclasses import dataclass

from tableside.core import Json, Refusal
from tableside.core.clock import DAY, MINUTE
from tableside.core.codes import derived_code, hashed, new_id, normalise
from tableside.core.features import Point
from tableside.core.moments import timestamp
from tableside.identity import tokens
from tableside.identity.rows import people
from tableside.identity.rows.people import Player
from tableside.players.rows import tickets
from tableside.players.rows.tickets import Ticket
from tableside.store import Session, topics


@dataclass(frozen=True, slots=True)
class Kind:
    name: str
    length: int
    lasts: int | None
    page: str | None = None
    """The page of the app that takes it, if that has another name."""


SHORT_LIFE = 10 * MINUTE
# A character holds 4.39 bits, so these hold 52, 70 and 87. The app tells them apart by length.
TRANSFER = Kind("transfer", length=12, lasts=SHORT_LIFE)
HANDOVER = Kind("handover", length=16, lasts=SHORT_LIFE)
RECOVERY = Kind("recovery", length=20, lasts=None)
LINK = Kind("link", length=20, lasts=DAY, page="transfer")
"""A transfer that an owner of the server makes for somebody else."""
_FOR_A_DEVICE = (TRANSFER, RECOVERY, LINK)
MOST_DEVICES = 100

LINK_FOLLOWERS = Point[Callable[[Session, str, int], None]]()
"""Each is told of the player whom a `LINK` signs in, and of the time."""


def issue(session: Session, kind: Kind, subject: str, token: str, now: int) -> tuple[str, int | None]:
    """Returns the salt that `code_for` takes, and when the code expires."""
    salt, expires_at = new_id(), kind.lasts and now + kind.lasts
    code_hash = hashed(normalise(code_for(kind, token, salt)))
    tickets.put(session, Ticket(code_hash, kind.name, subject, expires_at))
    return salt, expires_at


def issue_once(session: Session, kind: Kind, subject: str, now: int) -> str:
    """A code that nobody will ask for again."""
    secret = tokens.new_token()
    return code_for(kind, secret, issue(session, kind, subject, secret, now)[0])


def issue_for_device(
    session: Session, kind: Kind, player_id: str, token: str, now: int
) -> tuple[str, int | None]:
    """The limit is met here, where the player can sign devices out. A code that they hold always works."""
    if len(people.devices_of(session, player_id)) >= MOST_DEVICES:
        detail = f"You are signed in on {MOST_DEVICES} devices. Sign the others out first."
        raise Refusal("too_many_devices", detail, limit=MOST_DEVICES)
    return issue(session, kind, player_id, token, now)


def issued_at(ticket: Ticket) -> int:
    assert ticket.expires_at, "only a code that expires tells its age"
    return ticket.expires_at - SHORT_LIFE


def code_for(kind: Kind, token: str, salt: str) -> str:
    return derived_code(token, salt, kind.length)


def shown(kind: Kind, token: str, salt: str, expires_at: int | None, server_url: str) -> Json:
    """A code that lasts is written down. One that expires comes with a link."""
    code = code_for(kind, token, salt)
    if expires_at is None:
        return {"code": code}
    url = f"{server_url}/{kind.page or kind.name}/{code}"
    return {"code": code, "url": url, "expires_at": timestamp(expires_at)}


def find(session: Session, code: str, kinds: tuple[Kind, ...], now: int) -> Ticket:
    if (ticket := _valid(session, code, kinds, now)) is None:
        raise unknown_code()
    return ticket


def is_good(session: Session, code: str, kind: Kind, now: int) -> bool:
    return _valid(session, code, (kind,), now) is not None


def _valid(session: Session, code: str, kinds: tuple[Kind, ...], now: int) -> Ticket | None:
    ticket = tickets.find(session, hashed(normalise(code)))
    if ticket is None or ticket.kind not in (kind.name for kind in kinds):
        return None
    return ticket if ticket.expires_at is None or now < ticket.expires_at else None


def redeem(session: Session, code: str, idempotency_key: str | None, now: int) -> tuple[Player, str]:
    """Signs another device in with a transfer code, a recovery code or an owner's link."""
    people.lock(session, find(session, code, _FOR_A_DEVICE, now).subject)
    # It may have been used or replaced while the lock was awaited.
    ticket = find(session, code, _FOR_A_DEVICE, now)
    key_hash = idempotency_key and hashed(idempotency_key)
    if ticket.used_for_token:
        # In a repeat the first answer was lost, and its token cannot be told again.
        is_repeat = key_hash and key_hash == ticket.used_with_key
        if ticket.kind != RECOVERY.name and not is_repeat:
            raise unknown_code()
        if is_repeat or len(people.devices_of(session, ticket.subject)) >= MOST_DEVICES:
            people.drop_device(session, ticket.used_for_token)
            _recheck_tokens(session, ticket.subject)
    player = people.find(session, [ticket.subject]).get(ticket.subject)
    if player is None:
        raise unknown_code()
    if ticket.kind == LINK.name and not ticket.used_for_token:
        for follow in session.features[LINK_FOLLOWERS]:
            follow(session, player.id, now)
    token = tokens.new_token()
    people.add_device(session, player.id, hashed(token))
    tickets.mark_used(session, ticket.code_hash, key_hash, hashed(token))
    return player, token


def sign_others_out(session: Session, player_id: str, token: str) -> None:
    """Also voids the codes that another device may have made to get back in with."""
    void_codes(session, player_id)
    people.drop_devices(session, player_id, but=hashed(token))
    _recheck_tokens(session, player_id)


def void_codes(session: Session, player_id: str) -> None:
    for kind in _FOR_A_DEVICE:
        tickets.drop(session, kind.name, player_id)


def _recheck_tokens(session: Session, player_id: str) -> None:
    guests = [guest.id for guest in people.guests(session, player_id)]
    session.wake(*map(topics.account, [player_id, *guests]))


def has_recovery_code(session: Session, player_id: str) -> bool:
    return tickets.exists(session, RECOVERY.name, player_id)


def unknown_code() -> Refusal:
    return Refusal("unknown_code", "That code is wrong, has expired or has been used.")
