"""Keeps a store of today's format for later releases to open: python -m tests.releases.keep NAME

Run it once for each new schema, event format or rules revision. Never change a folder that is released.
"""

import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from tableside.core.clock import DAY
from tableside.core.moments import millis, timestamp
from tableside.games.registry import GAMES
from tests.access.asking import make_owner
from tests.rooms.club import Club
from tests.support import expect
from tests.support.games import SHORT_TRACK, right_grab
from tests.support.local import Local


def moment(table):
    """What tells one phase of a game from another."""
    state = table["state"] or {}
    choices = sorted({move["type"] for move in table["legal_moves"]})
    return table["status"], state.get("phase"), *choices, bool(state.get("grabbed"))


def step(local, players, table):
    """One move, by the first who may make one."""
    player = players[table["to_act"][0]]
    table = player.look(table)
    move = table["legal_moves"][0]
    if move["type"] == "grab":
        move = right_grab(table["state"])
        local.now = max(local.now, millis(table["state"]["reveal_at"]))
    key = f"{table['id']}/{table['version']}" if table["version"] < 9 else None
    table = expect(player.move(table, move, key=key))
    return players[table["to_act"][0]].look(table) if table["to_act"] else table


def tables_in_every_phase(local, players, game, **options):
    """Plays table after table, leaving each in a phase that no earlier one was left in."""
    host, guest = players
    kept = {}
    while ("scoring", False) not in ((phase[0], phase[-1]) for phase in kept):
        table = host.start(host.host(game, guests=[guest], **options))
        while moment(table) in kept:
            table = step(local, players, table)
        kept[moment(table)] = table
    return list(kept.values())


def fill(local, players):
    ala, bo = players
    tables = []
    for game in GAMES:
        options = {"track": SHORT_TRACK} if game == "victory" else {}
        tables.append(ala.start(ala.host(game, bots=["easy"], turn_seconds=60, **options)))
        local.advance(DAY)
    expect(ala.post(f"/tables/{tables[-1]['id']}/rematch"), 201)
    for game in GAMES:
        options = {"track": SHORT_TRACK} if game == "victory" else {}
        tables.append(ala.host(game, guests=[bo], bots=["hard"], **options))
        deserted = ala.start(ala.host(game, bots=["easy"]))
        tables.append(expect(ala.delete(f"/tables/{deserted['id']}/seats/0")))
        tables += tables_in_every_phase(local, players, game, **options)
    return tables + tables_in_every_phase(local, players, "horses", pace="async")


def beside_the_tables(local, players):
    """Gives Ala something of each feature, and returns the paths at which she reads it."""
    ala, bo = players
    club = Club(players)
    expect(ala.post(f"{club.path}/seasons", {"name": "Spring", "best_of": 3}), 201)
    club.play()
    scores = [{"member": ala.id, "score": 12}, {"member": bo.id, "score": 30}]
    expect(ala.post(f"{club.path}/results", {"game": "Darts", "scores": scores}), 201)
    expect(ala.post(f"{club.path}/watch-key", {}), 201)
    make_owner(local, ala)
    for whose in ("/me", club.path):
        expect(ala.post(f"{whose}/webhooks", {"url": "http://127.0.0.1:9/chat", "format": "ntfy"}), 201)
    club.open_series(games=["kraby", "horses"])
    expect(ala.post("/me/guests", {"name": "Kit", "avatar": "fox"}), 201)
    expect(bo.request("PATCH", "/me", {"away_until": timestamp(local.now + DAY)}))
    expect(bo.post(f"/tables/{bo.host('kraby')['id']}/invitations", {"player": ala.id}), 201)
    table = ala.start(ala.host("victory", guests=[bo], pace="async", takebacks=True))
    path = f"/tables/{table['id']}"
    expect(ala.move(table, table["legal_moves"][0]))
    expect(ala.post(f"{path}/takeback"))
    expect(bo.post(f"{path}/takeback/accept"))
    expect(bo.post(f"{path}/messages", {"text": "Again?"}), 201)
    expect(bo.post(f"{path}/resign"))
    mine = [f"/me/{what}" for what in ("guests", "invitations", "rivals", "figures", "webhooks")]
    return [
        club.path,
        f"{club.path}/series",
        f"{club.path}/ratings",
        f"{club.path}/seasons",
        f"{club.path}/webhooks",
        "/me",
        f"{path}/record",
        f"{path}/messages",
        *mine,
    ]


def keep(folder):
    with (
        tempfile.TemporaryDirectory() as scratch,
        pytest.MonkeyPatch.context() as monkeypatch,
        Local(Path(scratch), monkeypatch, allow_private_webhooks="on") as local,
    ):
        players = local.players("Ala", "Bo")
        tables = fill(local, players)
        paths = beside_the_tables(local, players)
        folder.mkdir()
        for table in tables[: len(GAMES)]:
            record = players[0].get(f"/tables/{table['id']}/record").text
            (folder / f"{table['game']}.record.json").write_text(record + "\n")
        views = [json.dumps(players[0].look(table), separators=(",", ":")) for table in tables]
        (folder / "views.jsonl").write_text("\n".join(views) + "\n")
        facts = {
            "now": local.now,
            "tokens": [player.token for player in players],
            "recovery_code": expect(players[0].post("/me/recovery-code"), 201)["code"],
            "answers": {path: expect(players[0].get(path)) for path in paths},
        }
        (folder / "facts.json").write_text(json.dumps(facts) + "\n")
        with closing(sqlite3.connect(local.database.path)) as connection:
            # No key belongs in a repository, not even a test's. Loading the store makes a new one.
            connection.execute("UPDATE server_keys SET value = ''")
            (folder / "store.sql").write_text("\n".join(connection.iterdump()) + "\n")


if __name__ == "__main__":
    keep(Path(__file__).parent / sys.argv[1])
