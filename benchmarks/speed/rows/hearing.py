"""On PostgreSQL every API hears of every move. What does that cost one whose clients watch none?"""

import asyncio
from contextlib import closing
from dataclasses import replace

from benchmarks.speed.contestants import Contestant, tableside
from benchmarks.speed.plan import Plan
from benchmarks.speed.report import Line
from benchmarks.speed.rounds import warmed_up
from benchmarks.speed.tableside_table import API, Seat
from tests.support import Server


async def measure(plan: Plan) -> list[Line]:
    async with warmed_up(replace(plan, tables=plan.tables // 5), [tableside(postgres=True)]) as [busy]:
        server = busy.parts[0]
        with Server(server.data_dir, server.env, part="api") as other:
            bystander = Contestant("A second API", other.port, busy.load, [other])
            connection = (await Seat.sign_up(other.port)).connection
            with closing(connection):
                await connection.follow(f"{API}/me/feed?wait=300")
                await asyncio.sleep(1)
                before = bystander.cpu_seconds(), busy.cpu_seconds()
                moves = len(await busy.load.flat_out(plan.seconds / 2))
                heard, made = bystander.cpu_seconds() - before[0], busy.cpu_seconds() - before[1]
    measure = "CPU of an API that hears of another's move on PostgreSQL, against the move's"
    return [Line(measure, "ms", 1000 * heard / moves, against=1000 * made / moves, details={"moves": moves})]
