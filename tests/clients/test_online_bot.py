"""`tableside bot`, as docs/programs.md shows it."""

import re
import shlex
import threading

import pytest

from tableside import online as program
from tableside.client import Client, Unreachable
from tests.clients.reference import ROOT
from tests.rooms.club import Club
from tests.support import Process, Server, expect, wait_until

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


class Stop(Exception):
    pass


@pytest.fixture
def robo(local, monkeypatch):
    """Runs a bot in this process. Each step is handed its player, and then the bot takes in its feed."""

    def run(choose, *steps):
        player = local.player()
        steps = iter(steps)

        def feed(client):
            player.token, player.id, cursor = client.token, client.me()["id"], None
            for step in steps:
                yield from step(player) or ()
                news = expect(player.get("/me/feed", cursor=cursor))
                cursor = news["cursor"]
                yield from news["items"]
            raise Stop

        monkeypatch.setattr(Client, "my_feed", feed)
        monkeypatch.setattr(program, "RETRY_SECONDS", 0)
        monkeypatch.setattr(program, "Client", lambda *a, **k: Client(*a, **k, session=local.player().http))
        with pytest.raises(Stop):
            program.OnlineBot(choose, player.url, "Robo", ["kraby"], "f" * 32).run()

    return run


def cut_off(_):
    raise Unreachable


def test_it_adds_a_nonce_in_a_room_and_makes_way_for_new_rooms(local, robo, monkeypatch):
    monkeypatch.setattr(program, "ROOMS_A_PLAYER", 3)
    ala, clubs, tables = local.player("Ala"), [], []

    def take_in(player):
        local.now += 1
        clubs.append(Club([ala]))
        expect(ala.post(f"{clubs[-1].path}/members", {"player": player.id}), 201)

    def deal(_):
        tables.extend(clubs[0].deal("kraby"))

    robo(None, take_in, deal, take_in, take_in)
    assert [event["type"] for event in ala.events(tables[0])].count("nonce_added") == 1
    assert [len(club.look()["members"]) for club in clubs] == [2, 1, 2]


@pytest.mark.parametrize(
    ("extra", "outcome"), [({"end_turn": True}, "tile_slid"), ({"line": 99}, "stand_in_started")]
)
def test_the_server_judges_its_move_and_no_thread_outlasts_an_outage(local, robo, extra, outcome):
    ala, tables, threads = local.player("Ala"), [], []

    def start(player):
        tables.append(ala.start(ala.host("kraby", guests=[player]), first_seat=1))

    def see_it_act(_):
        threads.extend(thread for thread in threading.enumerate() if thread.name == "seat")
        assert wait_until(lambda: ala.events(tables[0], tables[0]["version"]))[0]["type"] == outcome

    robo(lambda sight, _: sight.legal_moves.pop() | extra, start, see_it_act, cut_off)
    [thread] = threads
    wait_until(lambda: not thread.is_alive(), "its thread to end")


def test_after_a_restore_it_begins_its_tables_afresh(local, robo):
    ala, threads = local.player("Ala"), []
    wait_until(lambda: all(each.name != "seat" for each in threading.enumerate()), "earlier seats to end")

    def start(player):
        ala.start(ala.host("kraby", guests=[player]))

    def note_its_seats(_):
        threads.extend(each for each in threading.enumerate() if each.name == "seat" and each not in threads)

    def reset(_):
        return [{"type": "reset", "reset": True}]

    robo(None, start, note_its_seats, reset, lambda _: None, note_its_seats)
    assert len(threads) == 2
