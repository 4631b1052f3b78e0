"""Games from Pyodide are refereed again here, where the same seed and moves must give the same events."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support import require
from tests.support.own_game import install_chips

GAMES = ["horses", "kraby", "victory", "chips"]
VERIFY = [sys.executable, "-m", "tableside", "verify"]
PACK = "import sys; from tableside.on_device.bundle import bundle; sys.stdout.buffer.write(bundle()[1])"


def test_whole_games_from_a_device_verify_and_an_installed_game_comes_along(tmp_path):
    require(shutil.which("node"), "Node.js is not on PATH")
    env = install_chips(tmp_path)
    archive = tmp_path / "python.zip"
    archive.write_bytes(subprocess.check_output([sys.executable, "-c", PACK], env=env))

    played = json.loads(
        subprocess.check_output(["node", Path(__file__).with_name("whole-games.js"), archive, *GAMES])
    )

    records, chips = [each["record"] for each in played], played[-1]["news"]
    assert chips["table"]["words"]["facts"]
    assert any(event.get("text") for event in chips["events"])
    assert [record["game"] for record in records] == GAMES
    for record in records:
        assert {"type": "play_ended"}.items() <= record["events"][-2].items()
        (tmp_path / "record.json").write_text(json.dumps(record), "utf-8")
        verified = subprocess.run(
            [*VERIFY, tmp_path / "record.json"], env=env, capture_output=True, text=True
        )
        assert verified.returncode == 0, verified.stdout + verified.stderr
