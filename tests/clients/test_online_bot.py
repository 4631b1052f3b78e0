"""`tableside bot`, as docs/programs.md shows it."""

import re
import shlex

from tableside.client import Client
from tests.clients.reference import ROOT
from tests.support import Process, Server, wait_until

MANUAL = (ROOT / "docs/programs.md").read_text()
[EXAMPLE], [COMMAND] = (
    re.findall(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL) for language in ("python", "sh")
)
MOODY = """
def choose(sight, rng):
    if sight.game == "kraby":
        raise RuntimeError("No crabs")
    return {**sight.legal_moves[0], "reaction_ms": 20} if sight.state.get("dice") else sight.legal_moves[0]
"""


def online(folder, source, server, *more):
    (folder / "mine.py").write_text(source)
    _, *args = shlex.split(COMMAND.replace("$TABLESIDE_URL", server.url))
    return Process([*args, "--data", folder, *more], folder / "bot.log")


def challenge(host, program, game, **options):
    """The program moves first."""
    table_id = host.create_table(game, **options)["id"]
    host.invite(table_id, program["id"])
    next(table for table in host.watch(table_id) if len(table["seats"]) == 2)
    return host.start(table_id, first_seat=1)["id"]


def listed(host, games):
    return wait_until(lambda: [each for each in host.programs() if each["games"] == games], "the program")[0]


def test_it_plays_fifty_tables_and_rides_out_a_restart_of_either_side(tmp_path):
    with (
        Server(tmp_path / "data") as server,
        online(tmp_path, EXAMPLE, server) as bot,
        Client(server.url) as host,
    ):
        host.sign_up("Ala")
        robo = listed(host, ["kraby", "victory"])
        declined = host.invite(host.create_table("horses")["id"], robo["id"])["table_id"]
        tables = [challenge(host, robo, "victory", track={"goal": 12}) for _ in range(50)]
        for table_id in tables:
            assert next(host.turns(table_id))["state"]["trick"][0]["seat"] == 1
        invited = next(item for item in host.table_feed(declined) if item["type"] == "invited")
        assert invited["invitations"][0]["declined"]

        for turn, table in enumerate(host.turns(tables[0])):
            for restarted in {1: [bot], 3: [server]}.get(turn, ()):
                restarted.stop()
                restarted.start()
            host.move(table["id"], table["legal_moves"][0], version=table["version"])
        assert host.table(tables[0])["status"] == "finished"
        assert [program["id"] for program in host.programs()] == [robo["id"]]


def test_it_waits_for_the_dice_and_plays_on_when_it_raises_at_another_table(server, tmp_path):
    with online(tmp_path, MOODY, server, "--games", "kraby, Horses") as bot, Client(server.url) as host:
        host.sign_up("Ala")
        robo = listed(host, ["kraby", "horses"])
        kraby = challenge(host, robo, "kraby")
        assert next(host.turns(kraby))["seats"][1]["stand_in"]
        horses = challenge(host, robo, "horses")
        assert next(table for table in host.watch(horses) if (table["state"] or {}).get("grabbed"))["state"][
            "grabbed"
        ] == [1]
    assert f"kraby, table {kraby}, seat 1" in bot.log
    assert "No crabs" in bot.log
