"""What this folder adds to the app."""

from tableside.core.features import Feature
from tableside.moving.routes import routes
from tableside.web.operation import ROUTES

FEATURE = Feature(
    ROUTES(routes),
)
