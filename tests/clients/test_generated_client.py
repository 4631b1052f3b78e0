import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.clients.reference import OPENAPI

WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
PLAY_A_MOVE = """
import sys

from generated import AuthenticatedClient, Client, models
from generated.api.lobby import create_table, start_game, take_seat
from generated.api.play import make_move
from generated.api.players import create_player
from generated.api.watch import list_events

player = create_player.sync(client=Client(sys.argv[1]), body=models.NewName("Gen"))
client = AuthenticatedClient(sys.argv[1], player.token)
table = create_table.sync(client=client, body=models.NewTable(models.NewTableGame.KRABY))
take_seat.sync(table.id, client=client, body=models.NewSeat.from_dict({"bot": "easy"}))
table = start_game.sync(table.id, client=client, body=models.Start(first_seat=0))

move = models.NewMove(table.legal_moves[0], version=table.version)
after = make_move.sync(table.id, client=client, body=move)
event = list_events.sync(table.id, client=client, after=table.version).events[0]
refusal = make_move.sync(table.id, client=client, body=move)
print(*(type(each).__name__ for each in (move.move, after.state, event, refusal)), refusal.code)
"""


@pytest.mark.slow
def test_a_generated_client_plays_a_move(server, tmp_path):
    def run(*command):
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=300)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    # Nothing is formatted, and what the generator has no parser for is read as text or as bytes.
    overrides = dict.fromkeys(("image/svg+xml", "application/x-ndjson"), "text/plain")
    overrides |= dict.fromkeys(("application/vnd.sqlite3", WORKBOOK), "application/octet-stream")
    (tmp_path / "config.yaml").write_text(json.dumps({"post_hooks": [], "content_type_overrides": overrides}))
    options = ["--config", "config.yaml", "--meta", "none", "--output-path", "generated", "--fail-on-warning"]
    run(Path(sys.executable).with_name("openapi-python-client"), "generate", "--path", OPENAPI, *options)

    printed = run(sys.executable, "-c", PLAY_A_MOVE, server.url)
    assert printed.split() == ["SlideMove", "KrabyState", "TileSlid", "Problem", "stale_version"]
