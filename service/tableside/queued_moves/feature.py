"""What this folder adds to the app."""

from tableside.core.features import Feature, Order
from tableside.notifications.table_news import PLANNED_MOVES
from tableside.queued_moves import queueing
from tableside.queued_moves.routes import routes
from tableside.tables.transactions import FOLLOWERS
from tableside.web.error_codes import ERROR_CODES
from tableside.web.operation import ROUTES

FEATURE = Feature(
    ROUTES(routes),
    # Before the notices, which go by what is still queued.
    FOLLOWERS(queueing.drop_outdated, order=Order.FIRST),
    FOLLOWERS(queueing.play_due, order=Order.LAST),
    PLANNED_MOVES(queueing.waiting),
    ERROR_CODES(
        {
            409: {
                "cannot_queue": "The table is live, or its game is a race.",
            },
        }
    ),
)
