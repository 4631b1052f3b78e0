"""The codes that an owner hands out. Each function returns what `transfers.issue` does."""

from tableside.core.clock import DAY
from tableside.core.codes import new_id
from tableside.owners.ownership import person_with_devices
from tableside.players import transfers
from tableside.players.rows import tickets
from tableside.store import Session

INVITATION = transfers.Kind("invitation", length=24, lasts=7 * DAY)


def invite(session: Session, token: str, now: int) -> tuple[str, int | None]:
    """It lets any number of people in, so that one link does for a family's chat."""
    return transfers.issue(session, INVITATION, new_id(), token, now)


def link(session: Session, player_id: str, token: str, now: int) -> tuple[str, int | None]:
    return transfers.issue(session, transfers.LINK, person_with_devices(session, player_id).id, token, now)


def withdraw_all(session: Session) -> None:
    tickets.drop_all(session, INVITATION.name)


def is_invitation(session: Session, code: str, now: int) -> bool:
    return transfers.is_good(session, code, INVITATION, now)
