"""What this folder adds to the app."""

from tableside.core.features import Feature
from tableside.jobs.kind import CHORES
from tableside.operating import backups
from tableside.operating.routes import routes
from tableside.web.operation import ROUTES

FEATURE = Feature(
    ROUTES(routes),
    CHORES(backups.keep_up),
)
