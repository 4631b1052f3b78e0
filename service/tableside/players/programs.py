"""Players that are outside programs. A listed one can be invited by anybody."""

from tableside.core import Json
from tableside.identity.rows import people
from tableside.identity.rows.sightings import AWAY_AFTER
from tableside.identity.tokens import profile
from tableside.store import Session

MOST_SHOWN = 100


def listed(session: Session, now: int) -> list[Json]:
    """Those that were seen last come first."""
    return [
        {**profile(program), "games": program.declared["games"], "online": now - program.seen_at < AWAY_AFTER}
        for program in people.listed_programs(session, MOST_SHOWN)
        if program.declared
    ]


def is_listed(session: Session, _: str, player: str) -> bool:
    found = people.find(session, [player]).get(player)
    return bool(found and found.declared and found.declared["listed"])
