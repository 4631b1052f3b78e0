"""What this folder adds to the app."""

from tableside.core.features import Feature
from tableside.jobs.kind import JOBS
from tableside.reviews.judging import REVIEWS
from tableside.reviews.routes import routes
from tableside.web.operation import ROUTES

FEATURE = Feature(
    ROUTES(routes),
    JOBS(REVIEWS),
)
