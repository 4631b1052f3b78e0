from random import Random

import pytest

from tableside import app
from tableside.core.features import Features
from tableside.web.reference.document import document
from tests.support import expect, refused
from tests.support.games import SHORT_TRACK, play_locally
from tests.support.local import Local

NEEDED = (app.PLAYERS, app.TABLES)
OPTIONAL = {name: each for name, each in vars(app).items() if each in app.LISTED and each not in NEEDED}


@pytest.fixture
def only(tmp_path, monkeypatch):
    def start(features):
        monkeypatch.setattr(app, "FEATURES", Features(features))
        return Local(tmp_path / "data", monkeypatch)

    return start


def test_without_talk_the_service_starts_and_plays(only):
    with only(each for each in app.LISTED if each is not app.TALK) as local:
        ala = local.player("Ala")
        table = ala.start(ala.host("victory", bots=["easy"], track=SHORT_TRACK))
        refused(ala.post(f"/tables/{table['id']}/messages", {"text": "Hello"}), 404, "not_found")
        play_locally(local, [ala], table, Random(0))

        assert ala.look(table)["status"] == "finished"
        assert [path for path in document(app.FEATURES)["paths"] if "messages" in path] == []


@pytest.mark.parametrize("left_out", [*OPTIONAL, "all that may be"])
def test_no_feature_is_needed_to_play_follow_and_leave(only, left_out):
    with only(
        [each for each in app.LISTED if each is not OPTIONAL[left_out]] if left_out in OPTIONAL else NEEDED
    ) as local:
        ala, bo = local.players("Ala", "Bo")
        table = ala.start(ala.host("victory", guests=[bo], pace="async"))
        expect(ala.move(table, table["legal_moves"][0]))
        for path in ("/me", "/me/tables", "/me/feed", f"/tables/{table['id']}/feed"):
            expect(bo.get(path))
        expect(bo.post(f"/tables/{table['id']}/resign"))
        expect(bo.delete("/me"), 204)

        assert ala.look(table)["places"] == [1, 2]
