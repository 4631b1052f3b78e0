"""Routes for load balancers and for Prometheus."""

from flask import Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from tableside.core import Refusal
from tableside.jobs import heartbeats
from tableside.operating.metrics import StoreCollector
from tableside.operating.schemas import Health
from tableside.web.call import Call, answer
from tableside.web.operation import Routes

routes = Routes("Operations", prefix="")


@routes("GET", "/healthz", token="unused", answers={200: Health})
def get_health(call: Call) -> Response:
    """Check that the process serves."""
    return answer({"status": "ok"})


@routes("GET", "/readyz", token="unused", answers={200: Health}, refuses=("no_worker",))
def get_readiness(call: Call) -> Response:
    """Check that the database answers and that each queue has a worker."""
    with call.database.read() as session:
        silent = heartbeats.silent_queues(session, call.now)
    if silent:
        raise Refusal(
            "no_worker", f"No worker has run a task lately for: {', '.join(silent)}.", retry_after=1
        )
    return answer({"status": "ok"})


@routes("GET", "/metrics", token="unused", answers={200: "text/plain"})
def get_metrics(call: Call) -> Response:
    """Read the Prometheus metrics."""
    page = call.runtime.metrics.page() + generate_latest(StoreCollector(call.database))
    return Response(page, content_type=CONTENT_TYPE_LATEST)
