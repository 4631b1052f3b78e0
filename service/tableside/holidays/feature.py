"""What this folder adds to the app."""

from tableside.core.features import Feature, Order
from tableside.holidays import away
from tableside.players.profiles import OWN_CHANGES, OWN_FIELDS
from tableside.store.checks import REBUILDERS
from tableside.tables.transactions import FOLLOWERS

FEATURE = Feature(
    OWN_FIELDS(away.own_fields),
    OWN_CHANGES(away.apply_changes),
    FOLLOWERS(away.follow_start, order=Order.LAST),
    REBUILDERS(away.cover_guests),
)
