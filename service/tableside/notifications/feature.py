"""What this folder adds to the app."""

from pathlib import Path

from tableside.core.features import Feature
from tableside.jobs.kind import JOBS
from tableside.notifications import schemas, table_news
from tableside.notifications.routes import routes
from tableside.notifications.sending import DELIVERIES
from tableside.tables.transactions import FOLLOWERS
from tableside.web.error_codes import ERROR_CODES
from tableside.web.operation import ROUTES
from tableside.web.reference.points import EXAMPLES, WEBHOOKS

FEATURE = Feature(
    ROUTES(routes),
    JOBS(DELIVERIES),
    FOLLOWERS(table_news.record),
    WEBHOOKS(schemas.WEBHOOKS),
    ERROR_CODES(
        {
            409: {
                "too_many_webhooks": "You, or the room, have as many webhooks as one may have.",
            },
        }
    ),
    EXAMPLES(Path(__file__).with_name("examples.yaml")),
)
