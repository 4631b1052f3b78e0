"""What this folder adds to the app."""

from tableside.blocks.blocking import AFTER_BLOCK
from tableside.core.features import Feature
from tableside.feeds.feed import PLAYER_FEED
from tableside.players.inbox import UNREAD
from tableside.tables.sources.table import TABLE_FEED
from tableside.tables.tidying import AFTER_DELETION
from tableside.talk import tidying
from tableside.talk.routes import routes
from tableside.talk.rows import messages
from tableside.talk.sources import MessagesSource, NudgesSource, TablesNudgesSource
from tableside.web.error_codes import ERROR_CODES
from tableside.web.operation import ROUTES

FEATURE = Feature(
    ROUTES(routes),
    TABLE_FEED(MessagesSource, TablesNudgesSource),
    PLAYER_FEED(NudgesSource),
    UNREAD(messages.unread),
    AFTER_DELETION(tidying.UNSAYING),
    AFTER_BLOCK(tidying.QUIETENING),
    ERROR_CODES(
        {
            409: {
                "nobody_to_nudge": "The table waits for no other person, or they are on holiday.",
                "too_many_messages": "You have sent as many messages as one player may at one table.",
            },
        }
    ),
)
