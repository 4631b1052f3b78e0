"""Somebody who has lost their player asks for it by name, and an owner who knows them lets them in."""

import secrets

from tableside.core import Json, Refusal
from tableside.core.clock import MINUTE
from tableside.core.codes import hashed, new_id
from tableside.core.moments import optional_timestamp
from tableside.identity import tokens
from tableside.identity.rows import people
from tableside.identity.rows.people import Player
from tableside.identity.rows.sightings import AWAY_AFTER
from tableside.notifications import outbox
from tableside.owners import rows
from tableside.owners.rows import SignInRequest
from tableside.store import Session

LASTS = 10 * MINUTE
MOST_WAITING = 20
MOST_FOR_A_PLAYER = 3
REQUESTS_TOPIC = "sign-in-requests"


def topic(player_id: str) -> str:
    return f"sign-ins:{player_id}"


def ask(session: Session, player: Player, now: int) -> tuple[SignInRequest, str]:
    """Also returns the token, which is worth nothing until an owner agrees."""
    people.lock(session, player.id)
    if not people.keep(session, player.id):
        raise Refusal("not_found", "That player has been deleted.")
    waiting = rows.waiting(session, now)
    theirs = [each for each in waiting if each.player_id == player.id]
    if len(waiting) >= MOST_WAITING or len(theirs) >= MOST_FOR_A_PLAYER:
        raise Refusal("too_many_sign_ins", "Too many wait for an owner already. Try again in ten minutes.")
    number = secrets.choice(sorted({str(n) for n in range(100, 1000)} - {each.number for each in waiting}))
    token = tokens.new_token()
    request = SignInRequest(new_id(), player.id, hashed(token), number, "waiting", now + LASTS)
    rows.ask(session, request)
    session.wake(REQUESTS_TOPIC)
    return request, token


def approve(session: Session, request_id: str, now: int) -> None:
    request = find(session, request_id, now)
    people.lock_at_once(session, request.player_id)
    _settle(session, request_id, "approved", now)
    if people.phone_of(session, request.player_id) != request.player_id:
        raise Refusal("not_found", "That player has since become somebody's guest.")
    tell_devices(session, request.player_id, now)
    people.add_device(session, request.player_id, request.token_hash)


def drop(session: Session, request_id: str, now: int) -> None:
    """An owner refuses it, or whoever asked gives up."""
    _settle(session, find(session, request_id, now).id, "refused", now)


def _settle(session: Session, request_id: str, answer: str, now: int) -> None:
    # It is kept a while longer, so that an answer in its last second still reaches whoever asked.
    if not rows.settle(session, request_id, answer, now + LASTS):
        raise Refusal("already_answered", "That request has been answered or withdrawn.")
    session.wake(REQUESTS_TOPIC)


def tell_devices(session: Session, player_id: str, now: int) -> None:
    """An owner could read anybody's hand this way, so it is never done in secret."""
    rows.note_sign_in(session, player_id, now)
    for person in people.find(session, [player_id]).values():
        outbox.tell(session, person, "signed_in", now)
    session.wake(topic(player_id))


def own_fields(session: Session, me: Player, _: int) -> Json:
    return {"signed_in_by_owner_at": optional_timestamp(rows.signed_in_at(session, me.id))}


def find(session: Session, request_id: str, now: int) -> SignInRequest:
    if (request := rows.request(session, request_id, now)) is None:
        raise Refusal("not_found", "There is no such request, or it has lapsed.")
    return request


def asker_view(session: Session, request: SignInRequest, now: int) -> Json:
    owners = people.find(session, rows.owners(session)).values()
    return {
        "id": request.id,
        "number": request.number,
        "status": request.status,
        "owner_here": any(now - owner.seen_at < AWAY_AFTER for owner in owners),
    }


def owner_views(session: Session, waiting: list[SignInRequest]) -> list[Json]:
    named = people.find(session, {request.player_id for request in waiting})
    return [
        {"id": each.id, "number": each.number, "player": tokens.profile(named[each.player_id])}
        for each in waiting
        if each.player_id in named
    ]
