"""Twin games: two tables that differ only in what a viewer may not know look the same on every route."""

import json
import sqlite3
from contextlib import closing

import pytest

from tableside.core.moments import millis, timestamp
from tableside.games.victory.cards import CARDS, in_order
from tableside.operating import upkeep
from tableside.tables import check
from tests.feeds.following import Stream, feed_of
from tests.rooms.club import patch, resign
from tests.support import Player, expect, refused
from tests.support.games import SHORT_TRACK, play_to_the_end, right_grab
from tests.support.local import Local


def last(events, kind, seat=None):
    return next(e for e in reversed(events) if e["type"] == kind and seat in (None, e.get("seat")))


def other_cards(events):
    hands = last(events, "cards_dealt")["hands"]
    hands[1] = in_order([card for card in CARDS if not any(card in hand for hand in hands)][:7])


def other_tiles(events):
    drawn = last(events, "tiles_drawn", seat=1)
    drawn["tiles"] = ["pink" if drawn["tiles"] == ["blue"] * 6 else "blue"] * 6


def other_grab(events):
    last(events, "tile_grabbed").update(tile="rosette-5", ms=77, reaction_ms=77)
    events[-1]["at"] = timestamp(millis(events[-1]["at"]) - 150)


def other_dice_and_grab(events):
    dice = ["red", "red"] if last(events, "dice_hidden")["dice"] != ["red", "red"] else ["blue", "blue"]
    last(events, "dice_hidden")["dice"] = last(events, "dice_seen")["dice"] = dice
    other_grab(events)


def ala_moves(local, table, ala, bo, cy):
    expect(ala.move(table, table["legal_moves"][0]))


def ala_takes_her_move_back(local, table, ala, bo, cy):
    ala_moves(local, table, ala, bo, cy)
    expect(cy.delete(f"/tables/{table['id']}/seats/2"))
    expect(ala.post(f"/tables/{table['id']}/takeback"))
    assert expect(bo.post(f"/tables/{table['id']}/takeback/accept"))["to_act"] == [0]


def bo_grabs_rightly(local, table, ala, bo, cy):
    mover, move = (ala, "roll") if table["options"]["pace"] == "live" else (bo, "look")
    state = expect(mover.move(table, {"type": move}))["state"]
    local.advance(1000)
    expect(bo.move(table, {**right_grab(state), "reaction_ms": 150}))


def everything_seen(viewer, table):
    path = f"/tables/{table['id']}"
    answers = [
        viewer.get(path),
        viewer.get(path, after=0),
        *(viewer.get(path, at=version) for version in range(1, viewer.look(table)["version"] + 1)),
        *(viewer.get(f"{path}/events", after=version) for version in range(viewer.look(table)["version"])),
        viewer.get(f"{path}/record"),
        viewer.get("/me/tables"),
        viewer.post(f"{path}/seats"),
        viewer.move(table, {"type": "advance"}),
    ]
    feeds = [viewer.get(f"{path}/feed", after=version) for version in range(viewer.look(table)["version"])]
    # Reading a feed makes its reader present, so only its tables are compared.
    fed = [item for feed in (*feeds, viewer.get("/me/feed")) for item in feed.json().get("items", [])]
    return [(answer.status_code, answer.headers.get("ETag"), answer.text) for answer in answers] + [
        item for item in fed if item["type"] == "table"
    ]


def make_twin(local, table, change, twin_dir):
    twin_dir.mkdir()
    local.database.copy_to(twin_dir / "tableside.db")
    with closing(sqlite3.connect(twin_dir / "tableside.db")) as twin, twin:
        events = [json.loads(event) for (event,) in twin.execute("SELECT event FROM events ORDER BY version")]
        change(events)
        for event in events:
            twin.execute(
                "UPDATE events SET event = ? WHERE version = ?", (json.dumps(event), event["version"])
            )
        twin.execute("UPDATE tables SET seed = ?, bot_seed = 'other'", ("00" * 32,))


@pytest.mark.parametrize(
    ("game", "pace", "play", "change"),
    [
        ("victory", "live", ala_moves, other_cards),
        ("victory", "async", ala_takes_her_move_back, other_cards),
        ("kraby", "live", ala_moves, other_tiles),
        ("horses", "live", bo_grabs_rightly, other_grab),
        ("horses", "async", bo_grabs_rightly, other_dice_and_grab),
    ],
)
def test_twin_tables_look_the_same(local, tmp_path, monkeypatch, game, pace, play, change):
    ala, bo, cy = local.players("Ala", "Bo", "Cy")
    table = ala.start(
        ala.host(game, guests=[bo, cy], pace=pace, turn_seconds=60, takebacks=game == "victory")
    )
    play(local, table, ala, bo, cy)
    make_twin(local, table, change, tmp_path / "twin")

    with Local(tmp_path / "twin", monkeypatch, now=local.now) as twin:
        assert check.fault(twin.database, table["id"]), "the twin must differ"
        upkeep.rebuild(twin.database)
        for token in (ala.token, cy.token, None):
            assert everything_seen(twin.player(token=token), table) == everything_seen(
                local.player(token=token), table
            )


def test_no_secret_reaches_the_log_and_no_seed_an_answer_and_player_ids_only_those_seated(
    server, ala, bo, spectator
):
    answers = []
    for player in (ala, bo):
        player.http.hooks["response"].append(lambda answer, **_: answers.append(answer.text))
    table = ala.start(ala.host("victory", guests=[bo], bots=["hard"], track=SHORT_TRACK, hints=True))
    expect(ala.get(f"/tables/{table['id']}/hint"))
    ala.events(play_to_the_end([ala, bo], table))
    before_the_record = "".join(answers)

    record = expect(ala.get(f"/tables/{table['id']}/record"))

    assert record["seed"] not in before_the_record
    public = json.dumps([record, ala.events(table), spectator.look(table), spectator.look(table, at=3)])
    assert [player for player in (ala, bo) if player.id in public] == []
    assert '"route": "/api/v1/tables/<id:table_id>/moves"' in server.log
    assert [secret for secret in (record["seed"], ala.token, bo.token) if secret in server.log] == []


def test_only_the_screen_that_a_player_names_learns_of_the_room(server, ala, bo, cy, spectator):
    tv, stranger = Player(server.url, "TV"), Player(server.url, "Another TV")
    table, unwatched = (ala.start(ala.host("kraby", guests=[bo])) for _ in range(2))
    resign(bo, table)
    resign(bo, unwatched)
    feed = feed_of(table)
    with (
        Stream(tv, feed, screen=True) as on_tv,
        Stream(stranger, feed, screen=True),
        Stream(bo, feed) as on_phone,
    ):
        on_phone.next("presence", lambda item: item.get("screens") == sorted([tv.id, stranger.id]))
        assert [viewer for viewer in (cy, stranger, spectator) if tv.id in viewer.get(feed).text] == []
        refused(stranger.post("/rooms", {"table_id": table["id"], "screen": stranger.id}), 403, "not_seated")
        room = expect(bo.post("/rooms", {"table_id": table["id"], "screen": tv.id}), 201)
        seen = on_tv.next("room")["room"]
        assert (seen["id"], seen["screens"], seen["you_host"]) == (room["id"], [tv.id], False)

        for viewer in (stranger, spectator):
            text = viewer.get(feed, screen=True).text + viewer.get(f"/tables/{table['id']}").text
            assert [secret for secret in (room["id"], room["code"]) if secret in text] == []
        assert (
            expect(ala.post("/rooms", {"table_id": unwatched["id"], "screen": tv.id}), 201)["screens"] == []
        )

    path = f"/rooms/{room['id']}"
    expect(patch(bo, path, open=False))
    expect(tv.get(path))
    refused(tv.post(f"{path}/members", {}), 403, "room_closed")
    assert expect(bo.delete(f"{path}/members/{tv.id}"))["removed"] == []
    refused(tv.get(path), 403, "room_closed")
