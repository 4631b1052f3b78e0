"""What this folder adds to the app."""

from tableside.core.features import Feature
from tableside.jobs.kind import JOBS
from tableside.players.profiles import ERASERS
from tableside.records import importing
from tableside.records.routes import routes, watching
from tableside.web.error_codes import ERROR_CODES
from tableside.web.operation import ROUTES

FEATURE = Feature(
    ROUTES(routes, watching),
    JOBS(importing.CHECKING),
    ERASERS(importing.erase),
    ERROR_CODES(
        {
            422: {
                "bad_record": "The record does not hold. `detail` names the first bad event.",
            },
        }
    ),
)
