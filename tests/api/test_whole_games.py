import json

import pytest

from tests.support import command, expect
from tests.support.games import SHORT_TRACK, play_to_the_end


@pytest.mark.parametrize(
    ("game", "bots", "options"),
    [
        ("horses", ["easy"], {}),
        ("horses", [], {"pace": "async"}),
        ("kraby", ["medium", "hard"], {}),
        ("victory", ["easy", "hard"], {"track": SHORT_TRACK}),
    ],
)
def test_people_and_bots_play_to_a_scored_end_that_verifies(ala, bo, tmp_path, game, bots, options):
    table = ala.start(ala.host(game, guests=[bo], bots=bots, **options), first_seat=None)

    end = play_to_the_end([ala, bo], table)

    scores = end["result"]["scores"]
    assert len(scores) == 2 + len(bots)
    assert {scores[seat] for seat in end["result"]["winners"]} == {max(scores)}
    assert (end["code"], end["to_act"], end["legal_moves"], end["deadline"]) == (None, [], [], None)
    assert ala.look(table, at=end["version"] - 1)["status"] == "scoring"
    assert [event["version"] for event in ala.events(table)] == list(range(1, end["version"] + 1))

    record = tmp_path / "record.json"
    record.write_text(json.dumps(expect(ala.get(f"/tables/{table['id']}/record"))))
    verdict = command("verify", record)
    assert verdict.returncode == 0, verdict.stderr
    assert end["commitment"] in verdict.stdout
