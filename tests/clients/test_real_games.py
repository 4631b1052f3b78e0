"""Whole games, with every answer held to openapi.yaml."""

from random import Random

import pytest

from tableside.core.clock import DAY
from tableside.notifications.outbox import WEBHOOK_TYPES
from tests.clients.reference import check_response, document, faults
from tests.notices.conftest import Posting
from tests.notices.receiver import Browser, Hook, Receiver
from tests.rooms.club import Club
from tests.support import expect, refused
from tests.support.games import SHORT_TRACK, play_locally

pytestmark = pytest.mark.slow


@pytest.fixture
def local(tmp_path, monkeypatch):
    with Posting(tmp_path / "data", monkeypatch, allow_private_webhooks="on") as running:
        yield running


def checked(player):
    send = player.http.send

    def send_and_check(request, **options):
        response = send(request, **options)
        check_response(request, response)
        return response

    player.http.send = send_and_check
    return player


@pytest.mark.parametrize("pace", ["live", "async"])
@pytest.mark.parametrize("game", ["horses", "kraby", "victory"])
def test_a_whole_game_is_as_documented(local, game, pace):
    ala, bo, spectator = players = [checked(local.player(name)) for name in ("Ala", "Bo", None)]
    options = {"track": SHORT_TRACK} if game == "victory" else {}
    table = ala.host(game, guests=[bo], bots=["easy"], pace=pace, turn_seconds=30, **options)
    table = play_locally(local, players, ala.start(table), Random(1))

    for version in range(1, table["version"], 23):
        bo.look(table, at=version)
    for viewer in (ala, spectator):
        assert len(viewer.events(table)) == table["version"]
    assert expect(spectator.get(f"/tables/{table['id']}/record"))["result"] == table["result"]
    expect(ala.post(f"/tables/{table['id']}/rematch"), 201)
    assert ala.events(table)[-1]["type"] == "rematch_made"
    assert len(expect(ala.get("/me/tables"))["tables"]) == 2


def test_comings_and_goings_are_as_documented(local):
    ala, bo, cy, di = (checked(player) for player in local.players("Ala", "Bo", "Cy", "Di"))
    table = ala.host("kraby", guests=[bo, cy])
    path = f"/tables/{table['id']}"
    expect(bo.post(f"{path}/seats", {"nonce": "mine"}))
    expect(ala.delete(f"{path}/seats/0"))
    expect(bo.request("PATCH", f"{path}/plan", {"first_seat": 1}))
    bo.start(table)
    expect(cy.request("PATCH", f"{path}/seats/1", {"auto_play": True}))
    bo.hand_over(f"{path}/seats/1", to=di)
    expect(di.delete(f"{path}/seats/1"))
    expect(di.post(f"{path}/seats/1/return"))
    expect(di.delete("/me"), 204)
    local.advance(100 * DAY)

    assert bo.look(table)["status"] == "abandoned"
    assert {event["type"] for event in bo.events(table)} >= {
        *("nonce_added", "seat_left", "host_changed", "auto_play_set", "seat_handed_over"),
        *("stand_in_started", "seat_returned", "table_abandoned", "start_planned"),
    }


def test_refusals_are_as_documented(local):
    ala, bo, cy = (checked(player) for player in local.players("Ala", "Bo", "Cy"))
    table = ala.start(ala.host("kraby", guests=[bo]))
    slide = table["legal_moves"][0]
    refused(checked(local.player(token="wrong")).get("/me"), 401, "bad_token")
    refused(cy.move(table, slide), 403, "not_seated")
    refused(ala.get(f"/tables/{table['id']}/hint"), 403, "hints_off")
    refused(ala.get(f"/tables/{table['id']}", at=999), 404, "unknown_version")
    refused(bo.move(table, slide), 409, "not_your_turn")
    refused(ala.move(table, slide, version=1), 409, "stale_version")
    refused(ala.move(table, {"type": "slide", "colour": "x" * 70_000}), 413, "too_large")
    refused(ala.move(table, {"type": "slide"}), 422, "invalid_request")
    refused(ala.move(table, {"type": "pass"}), 422, "wrong_phase")


def test_webhooks_are_as_documented(local):
    ala, bo = (checked(player) for player in local.players("Ala", "Bo"))
    with Receiver() as receiver:
        hook = Hook(receiver, ala, types=list(WEBHOOK_TYPES.values()))
        club = Club([ala, bo])
        rooms_hook = Hook(receiver, ala, at=club.path)
        club.play()
        Browser(receiver).subscribe(ala)
        play_locally(local, [ala, bo], ala.start(ala.host("horses", guests=[bo], pace="async")), Random(1))
        lobby = f"/tables/{bo.host('kraby')['id']}"
        expect(bo.post(f"{lobby}/invitations", {"player": ala.id}), 201)
        for step in (lambda: ala.post(f"{lobby}/seats"), lambda: bo.delete(f"{lobby}/seats/1")):
            assert step().ok
        expect(ala.post(f"/tables/{ala.host('kraby')['id']}/close"))
        local.advance()
    assert hook.listed["failing_since"] is None
    assert {*hook.types, *rooms_hook.types} == document()["webhooks"].keys()
    for notice in (*hook.notices, *rooms_hook.notices):
        body = document()["webhooks"][notice["type"]]["post"]["requestBody"]["content"]["application/json"]
        assert faults(body["schema"]["$ref"].rpartition("/")[2], notice) == []
