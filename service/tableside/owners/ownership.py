"""Who owns the server, and the link with which `serve` makes sure that somebody does."""

from collections.abc import Collection

from tableside.core import Json, Refusal, invalid
from tableside.core.clock import DAY
from tableside.identity.rows import people
from tableside.identity.rows.people import Player
from tableside.operating.admin import find_player
from tableside.owners import rows
from tableside.players import transfers
from tableside.players.rows import tickets
from tableside.store import Session, topics

CLAIM = transfers.Kind("claim", length=28, lasts=DAY)
LOST_AFTER = 30 * DAY
"""An owner who has not been seen for so long has probably lost their device."""
_SERVER = "server"


def require_owner(session: Session, player_id: str | None) -> None:
    if player_id not in rows.owners(session):
        raise Refusal("not_owner", "Only an owner of this server can do that.")


def own_fields(session: Session, me: Player, _: int) -> Json:
    return {"owner": me.id in rows.owners(session)}


def person_with_devices(session: Session, player_id: str) -> Player:
    """Locks them."""
    people.lock(session, player_id)
    player = find_player(session, player_id)
    if player.owner_id:
        raise invalid("player", f"That is a guest on the phone of the player {player.owner_id}.")
    return player


def appoint(session: Session, player_id: str, url: str, now: int) -> Player:
    """Their devices count as being at `url` until they are seen elsewhere."""
    player = person_with_devices(session, player_id)
    if player_id not in rows.owners(session):
        rows.add_owner(session, player_id, now)
        for token_hash in people.devices_of(session, player_id):
            rows.note_url(session, token_hash, url)
    tickets.drop(session, CLAIM.name, _SERVER)
    return player


def dismiss(session: Session, player_id: str) -> Player:
    player = person_with_devices(session, player_id)
    rows.drop_owner(session, player_id)
    session.wake(topics.account(player_id))
    return player


def claim(session: Session, player_id: str, code: str, url: str, now: int) -> None:
    if not tickets.take(session, transfers.find(session, code, (CLAIM,), now).code_hash):
        raise transfers.unknown_code()
    appoint(session, player_id, url, now)


def is_claim(session: Session, code: str, now: int) -> bool:
    return transfers.is_good(session, code, CLAIM, now)


def is_in_reach(session: Session, urls: Collection[str], now: int) -> bool:
    """Whether an owner is signed in at one of these addresses, which are the server's now."""
    return any(
        rows.url_of(session, token_hash) in urls
        for owner in people.find(session, rows.owners(session)).values()
        if now - owner.seen_at < LOST_AFTER
        for token_hash in people.devices_of(session, owner.id)
    )


def way_in(session: Session, now: int) -> tuple[str, Player | None]:
    """A path that signs the first owner in again, with that owner, or else one that makes its opener one.

    The code is in the fragment, which a browser sends to no server, so that no proxy can log it.
    """
    if owners := rows.owners(session):
        owner = person_with_devices(session, owners[0])
        return f"/transfer#{transfers.issue_once(session, transfers.LINK, owner.id, now)}", owner
    return f"/owner#{transfers.issue_once(session, CLAIM, _SERVER, now)}", None
