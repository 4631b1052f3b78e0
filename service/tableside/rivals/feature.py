"""What this folder adds to the app."""

from tableside.core.features import Feature
from tableside.players.reach import ACQUAINTANCES
from tableside.rivals import tallies, views
from tableside.rivals.routes import routes
from tableside.store.checks import CHECKS, REBUILDERS
from tableside.tables.transactions import FOLLOWERS
from tableside.web.operation import ROUTES

FEATURE = Feature(
    ROUTES(routes),
    FOLLOWERS(tallies.follow_result),
    ACQUAINTANCES(views.have_played),
    CHECKS(tallies.faults),
    REBUILDERS(tallies.rebuild),
)
