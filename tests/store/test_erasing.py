"""Walks every table of the database, so that a new one cannot be forgotten."""

from collections import defaultdict

import pytest
from sqlalchemy import select

from tableside.core.clock import DAY
from tableside.core.moments import timestamp
from tableside.operating import admin
from tableside.store.schema import PLAYER, TABLE, metadata
from tests.access.asking import ask_to_be, make_owner
from tests.support import expect
from tests.support.local import Local

NAME, GUEST, ROOM_NAME, WORDS = "Zenobia", "Kunegunda", "Zenobia's attic", "a word of hers"
OPAQUE_IDS = {"events.event", "tables.snapshot", "room_tables.lineup", "series.plan", "receipts.made"}
"""JSON that must stay whole. An id in it names nobody once the player's row has gone."""
IN_MEMORY = {"visits.visitor", "visits.table_id"}
"""These follow the feeds that are open."""


def cells(local):
    found = defaultdict(list)
    with local.database.read() as session:
        for table in metadata.tables.values():
            for row in session.rows(select(table)):
                for column, value in zip(table.columns, row, strict=True):
                    found[column].append(str(value))
    return found


def holding(found, *texts):
    return {str(column) for column, values in found.items() if any(t in v for t in texts for v in values)}


def naming(key, *, outlasts):
    columns = (column for table in metadata.tables.values() for column in table.columns)
    return {str(c) for c in columns if key in c.info.get("names", ()) and c.info["outlasts"] == outlasts}


def finish(host, loser, table):
    for player in (host, loser):
        expect(player.move(table, player.look(table)["legal_moves"][0]))
    expect(loser.post(f"/tables/{table['id']}/resign"))
    return f"/tables/{table['id']}"


@pytest.fixture
def zenobia(local):
    """She has used every feature, and others have used each on her."""
    me, bo, cy = local.players(NAME, "Bo", "Cy")
    me.guest = expect(me.post("/me/guests", {"name": GUEST}, key="guest"), 201)
    expect(me.post("/me/recovery-code"), 201)
    expect(me.post("/me/webhooks", {"url": "http://127.0.0.1:9/hers"}), 201)
    ended = finish(me, bo, me.start(me.host("victory", guests=[bo])))
    finish(me, cy, me.start(me.host("victory", guests=[cy])))
    expect(me.get(f"{ended}/review"), 202)
    me.http.post(
        f"{me.url}/api/v1/records?wait=0",
        json=expect(me.get(f"{ended}/record")),
        headers={"Authorization": f"Bearer {me.token}"},
    )

    room = f"/rooms/{expect(me.post('/rooms', {'name': 'Club'}), 201)['id']}"
    expect(bo.post(f"{room}/members", {}), 201)
    expect(me.post("/me/parcel", {"content": NAME}), 201)
    make_owner(local, me)
    expect(
        me.post(
            f"/sign-in-requests/{ask_to_be(local.player(), room.rpartition('/')[2], NAME)['id']}/approve"
        ),
        204,
    )
    [dealt] = expect(me.post(f"{room}/rounds", {"game": "victory"}), 201)["series"]["round"]["tables"]
    expect(me.post(f"{room}/start"))
    finish(*((me, bo) if me.look(dealt)["legal_moves"] else (bo, me)), dealt)
    scores = [{"member": me.id, "score": 2}, {"member": bo.id, "score": 1}]
    expect(me.post(f"{room}/results", {"game": "Chess", "scores": scores}), 201)
    [dealt] = expect(me.post(f"{room}/rounds", {"game": "victory"}), 201)["series"]["round"]["tables"]
    expect(me.post(f"{room}/start"))
    offer = me.post(f"/tables/{dealt['id']}/seats/{dealt['players'].index(me.id)}/handover")
    expect(local.player("Spare").post("/handovers", {"code": expect(offer, 201)["code"]}))
    me.own_room = expect(me.post("/rooms", {"name": ROOM_NAME}), 201)
    expect(me.post(f"/rooms/{me.own_room['id']}/members", {"bot": "easy"}), 201)

    for first, second in ((me, bo), (bo, me)):
        table = first.start(first.host("victory", guests=[second], pace="async"))
        path = f"/tables/{table['id']}"
        expect(second.post(f"{path}/nudge"), 204)
        expect(second.post(f"{path}/messages", {"text": WORDS if second is me else "Hello"}), 201)
        expect(second.post(f"{path}/queued-move", {"move": {"type": "play", "card": "victory"}}))
        lobby = f"/tables/{first.host('kraby')['id']}"
        expect(first.post(f"{lobby}/invitations", {"player": second.id}), 201)
    lobby = bo.host("kraby", guests=[me])
    expect(bo.delete(f"/tables/{lobby['id']}/seats/1"))

    divided = f"/tables/{me.start(me.host('victory', guests=[cy]))['id']}"
    expect(me.post("/me/blocks", {"player": cy.id}), 204)
    expect(cy.post("/me/blocks", {"player": me.id}), 204)
    expect(cy.post(f"{divided}/messages", {"text": "Unheard"}), 201)
    expect(cy.post(f"{divided}/resign"))
    expect(me.post(f"{divided}/rematch"), 201)
    expect(me.request("PATCH", "/me", {"away_until": timestamp(local.now + DAY)}))
    local.advance()
    return me


@pytest.fixture(autouse=True)
def imports_do_not_wait(monkeypatch):
    monkeypatch.setattr("tableside.records.importing.PATIENCE_SECONDS", 0)


@pytest.fixture
def local(tmp_path, monkeypatch):
    with Local(tmp_path / "data", monkeypatch, allow_private_webhooks="on") as running:
        yield running


def test_a_deleted_player_is_left_only_where_a_column_says_so(local, zenobia):
    ids = (zenobia.id, zenobia.guest["id"])
    assert naming(PLAYER, outlasts=False) - holding(cells(local), *ids) == set(), "have her use that feature"

    expect(zenobia.delete("/me"), 204)

    left = cells(local)
    assert holding(left, NAME, GUEST, WORDS, "/hers") == set()
    assert holding(left, *ids) - OPAQUE_IDS - {"wakeups.topics"} == {
        "standings.member_id",
        "ratings.player_id",
        "tables.owner_id",
    }


def test_a_pruned_table_is_left_only_where_a_column_says_so(local, zenobia):
    for table in admin.tables(local.database, None, 100):
        if table["status"] == "lobby":
            admin.close(local.database, table["id"])
    local.advance(400 * DAY)
    ended = admin.prunable(local.database, local.now + 1)
    assert len(ended) > 5

    admin.prune(local.database, ended)

    kept = naming(TABLE, outlasts=True) - IN_MEMORY
    assert holding(cells(local), *ended) - {"wakeups.topics", "receipts.made", "deliveries.notice"} == kept


def test_a_room_that_is_left_with_no_person_closes_and_loses_its_name(local, zenobia):
    path, stranger = f"/rooms/{zenobia.own_room['id']}", local.player("Di")
    [table] = expect(zenobia.post(f"{path}/rounds", {"game": "kraby"}), 201)["series"]["round"]["tables"]
    expect(zenobia.post(f"{path}/start"))

    admin.ban(local.database, zenobia.id)
    local.advance()

    assert expect(stranger.post(f"{path}/members", {}), 403)["code"] == "room_closed"
    assert expect(stranger.get(f"/room-codes/{zenobia.own_room['code']}"), 404)["code"] == "unknown_code"
    assert [
        (room["name"], room["members"])
        for room in admin.rooms(local.database, None, 9)
        if room["name"] != "Club"
    ] == [(None, 0)]
    assert stranger.look(table)["status"] == "abandoned"
