"""Who may become a player, on a server that takes only those who are invited."""

from collections.abc import Callable

from tableside.core import Refusal
from tableside.core.features import Point
from tableside.identity import tokens
from tableside.store import Session

INVITATIONS = Point[Callable[[Session, str, int], bool]]()
"""Each knows one kind of code, and tells whether what was typed lets somebody in at that time."""


def require_invited(session: Session, invitation: str | None, token: str, now: int) -> None:
    """`token` is the one that the player would get. A repeat needs no invitation, which may have lapsed."""
    if tokens.find(session, token):
        return
    if not invitation:
        detail = "This server is by invitation. Send the code of a lobby, of a room or from an owner."
        raise Refusal("invitation_required", detail)
    if not any(invites(session, invitation, now) for invites in session.features[INVITATIONS]):
        raise Refusal("unknown_code", "That invitation is wrong, or no longer lets anybody in.")


def is_players_token(session: Session, invitation: str, _: int) -> bool:
    """A player could invite anybody to a lobby, so their device may make its table screen without one."""
    return tokens.find(session, invitation) is not None
