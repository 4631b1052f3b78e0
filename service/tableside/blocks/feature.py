"""What this folder adds to the app."""

from tableside.blocks.blocking import AFTER_BLOCK, PARTING
from tableside.blocks.routes import routes
from tableside.core.features import Feature
from tableside.web.error_codes import ERROR_CODES
from tableside.web.operation import ROUTES

FEATURE = Feature(
    ROUTES(routes),
    AFTER_BLOCK(PARTING),
    ERROR_CODES(
        {
            409: {
                "too_many_blocks": "You have blocked as many players as you may.",
            },
        }
    ),
)
