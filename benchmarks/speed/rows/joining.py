"""From a scanned code to the name field, on a slow link."""

import asyncio

from benchmarks import joining
from benchmarks.speed.plan import Plan
from benchmarks.speed.report import Line


async def measure(plan: Plan) -> list[Line]:
    seconds, requests, kilobytes = await asyncio.to_thread(joining.measure, plan.rounds)
    return [
        Line("From a scanned code to the name field, on a slow link", "ms", 1000 * seconds, under=1000),
        Line("The same, in requests", "requests", requests, under=11, details={"kilobytes": kilobytes}),
    ]
