"""Twin games look the same on the feeds too. Handovers and sign-outs in mid-stream: see test_processes."""

import json
import re

import pytest

from tableside.feeds.feed import Feed, Reader
from tableside.identity import tokens
from tableside.tables import check
from tableside.tables.sources import visitors
from tableside.tables.sources.table import TableSource
from tests.api import test_secrecy as twins
from tests.feeds.following import STREAM, feed_of
from tests.support import expect, refused
from tests.support.local import Local

COMMIT_ID = re.compile(r"_db~[0-9a-f]+\.\d+")
"""A process's random name, and a count of the whole server's commits."""


def everything_fed(local, tokens, table):
    viewers = [local.player(token=token) for token in tokens]
    asked = [(feed_of(table), {"after": after}) for after in range(viewers[0].look(table)["version"])]
    for viewer in viewers:
        viewer.get(feed_of(table))  # So that all are present throughout.
    return [
        COMMIT_ID.sub("", viewer.get(path, headers, **query).text)
        for viewer in viewers
        for headers in (None, STREAM)
        for path, query in (*asked, ("/me/feed", {}))
    ]


@pytest.mark.parametrize(
    ("game", "pace", "play", "change"),
    [
        ("victory", "live", twins.ala_moves, twins.other_cards),
        ("kraby", "live", twins.ala_moves, twins.other_tiles),
        ("horses", "live", twins.bo_grabs_rightly, twins.other_grab),
        ("horses", "async", twins.bo_grabs_rightly, twins.other_dice_and_grab),
    ],
)
def test_twin_tables_have_the_same_feeds(local, tmp_path, monkeypatch, game, pace, play, change):
    monkeypatch.setattr(visitors, "LINGER_SECONDS", 600)
    ala, bo, cy = local.players("Ala", "Bo", "Cy")
    table = ala.start(ala.host(game, guests=[bo, cy], pace=pace, turn_seconds=60))
    play(local, table, ala, bo, cy)
    twins.make_twin(local, table, change, tmp_path / "twin")

    with Local(tmp_path / "twin", monkeypatch, now=local.now) as twin:
        assert check.fault(twin.database, table["id"]), "the twin must differ"
        twins.upkeep.rebuild(twin.database)
        tokens = (ala.token, cy.token, None)
        assert everything_fed(twin, tokens, table) == everything_fed(local, tokens, table)


@pytest.mark.parametrize("pace", ["live", "async"])
def test_a_grab_that_an_open_feed_is_handed_is_masked_as_in_the_log(local, pace):
    ala, bo, cy = local.players("Ala", "Bo", "Cy")
    table = ala.start(ala.host("horses", guests=[bo, cy], pace=pace))
    with local.database.read() as session:
        player = tokens.recognise(session, cy.token)
    reader = Reader(player, cy.token, local.runtime.addresses.all[0], {"after": 0})
    items = []

    with Feed(local.runtime.feeds, [TableSource], table["id"], reader, None) as feed:

        def read(*_, **__):
            items.extend(map(json.loads, feed.news()))

        for mover in (ala, bo):
            mover.http.hooks["response"].append(read)
        read()
        twins.bo_grabs_rightly(local, table, ala, bo, cy)

    assert len(items) == 3
    assert [event for item in items for event in item["events"]] == cy.events(table)
    assert items[-1]["table"] == cy.look(table)


def test_a_device_that_has_been_signed_out_can_neither_move_nor_repeat_a_move(local):
    ala, bo = local.players("Ala", "Bo")
    table = ala.start(ala.host("victory", guests=[bo]))
    move = table["legal_moves"][0]
    code = expect(ala.post("/me/transfers"), 201)["code"]
    new_phone = local.player(token=expect(local.player().post("/transfers", {"code": code}), 201)["token"])
    expect(ala.move(table, move, key="once"))

    expect(new_phone.delete("/me/other-devices"), 204)
    refused(ala.move(table, move, key="once"), 401, "bad_token")
    refused(ala.move(table, {"type": "nonsense"}), 401, "bad_token")
