"""Generated requests, against the real API.

The addresses in them are never looked up or called: with private addresses allowed, registering one
resolves nothing, and there is no worker to deliver anything.
"""

import os
import subprocess
import sys
from pathlib import Path

from tests.clients.reference import OPENAPI
from tests.support import Player, api_alone

# An audit hook stops the server from reaching out, and says so in its log, should that ever change.
FENCED = """
import sys

def fence(event, args):
    if event in ("socket.getaddrinfo", "socket.gethostbyname", "socket.connect"):
        if "127.0.0.1" not in str(args):
            print("Reached out:", event, args, file=sys.stderr, flush=True)
            raise PermissionError(event)

sys.addaudithook(fence)
from tableside.cli import main
main()
"""


def test_generated_requests_get_documented_answers(tmp_path):
    env = {"TABLESIDE_ALLOW_PRIVATE_WEBHOOKS": "on"}
    with api_alone(tmp_path / "data", env, command=[sys.executable, "-c", FENCED]) as server:
        ala, bo = Player(server.url, "Ala"), Player(server.url, "Bo")
        table = ala.start(ala.host("kraby", guests=[bo]))
        program, config = Path(sys.executable).with_name("st"), Path(__file__).with_name("schemathesis.toml")
        fuzz = [program, "--config-file", config, "run", OPENAPI, "--url", server.url]
        run = subprocess.run(
            [*fuzz, "--header", f"Authorization: Bearer {ala.token}"],
            cwd=tmp_path,
            env={**os.environ, "TABLE_IN_PLAY": table["id"]},
            capture_output=True,
            text=True,
            timeout=900,
        )
    assert run.returncode == 0, run.stdout + run.stderr
    assert "Reached out" not in server.log
    assert "Traceback" not in server.log
