"""Tableside is this list of features."""

from tableside import store
from tableside.blocks.feature import FEATURE as BLOCKS
from tableside.challenges.feature import FEATURE as CHALLENGES
from tableside.core.features import Features
from tableside.hints.feature import FEATURE as HINTS
from tableside.holidays.feature import FEATURE as HOLIDAYS
from tableside.moving.feature import FEATURE as MOVING
from tableside.notifications.feature import FEATURE as NOTIFICATIONS
from tableside.on_device.feature import FEATURE as ON_DEVICE
from tableside.operating.feature import FEATURE as OPERATING
from tableside.owners.feature import FEATURE as OWNERS
from tableside.players.feature import FEATURE as PLAYERS
from tableside.queued_moves.feature import FEATURE as QUEUED_MOVES
from tableside.records.feature import FEATURE as RECORDS
from tableside.reviews.feature import FEATURE as REVIEWS
from tableside.rivals.feature import FEATURE as RIVALS
from tableside.rooms.feature import FEATURE as ROOMS
from tableside.tables.feature import FEATURE as TABLES
from tableside.talk.feature import FEATURE as TALK

LISTED = (
    PLAYERS,
    TABLES,
    BLOCKS,
    NOTIFICATIONS,
    HINTS,
    REVIEWS,
    RECORDS,
    TALK,
    CHALLENGES,
    RIVALS,
    HOLIDAYS,
    QUEUED_MOVES,
    ROOMS,
    MOVING,
    ON_DEVICE,
    OPERATING,
    OWNERS,
)
FEATURES = Features(LISTED)


def connect(url: str) -> store.Database:
    return store.connect(url, FEATURES)
