"""What this folder adds to the app."""

from pathlib import Path

from tableside.core.features import Feature
from tableside.hints.asking import HINTS
from tableside.hints.routes import routes
from tableside.jobs.kind import JOBS
from tableside.web.error_codes import ERROR_CODES
from tableside.web.operation import ROUTES
from tableside.web.reference.points import EXAMPLES

FEATURE = Feature(
    ROUTES(routes),
    JOBS(HINTS),
    ERROR_CODES(
        {
            403: {
                "hints_off": "The table or the game has no hints.",
            },
        }
    ),
    EXAMPLES(Path(__file__).with_name("examples.yaml")),
)
