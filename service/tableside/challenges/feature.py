"""What this folder adds to the app."""

from tableside.blocks.blocking import AFTER_BLOCK
from tableside.challenges import invitations, starting, tidying
from tableside.challenges.routes import routes
from tableside.challenges.sources import InboxSource, InvitedSource, SentSource
from tableside.core.features import Feature, Order
from tableside.feeds.feed import PLAYER_FEED
from tableside.identity.last_seen import ARRIVALS
from tableside.jobs.kind import JOBS
from tableside.tables.sources.table import TABLE_FEED
from tableside.tables.tidying import AFTER_DELETION
from tableside.tables.transactions import FOLLOWERS
from tableside.web.error_codes import ERROR_CODES
from tableside.web.operation import ROUTES

FEATURE = Feature(
    ROUTES(routes),
    JOBS(starting.CALLS),
    FOLLOWERS(invitations.follow_removal),
    FOLLOWERS(invitations.follow_lobby, order=Order.LAST),
    TABLE_FEED(InvitedSource),
    PLAYER_FEED(InboxSource, SentSource),
    ARRIVALS(starting.follow_arrival),
    AFTER_DELETION(tidying.DROPPING),
    AFTER_BLOCK(tidying.DECLINING, tidying.WITHDRAWING),
    ERROR_CODES(
        {
            409: {
                "declined": "The player has declined an invitation to this table.",
                "too_many_invitations": "The table has its fill, or three of yours wait for the player.",
            },
        }
    ),
)
