"""TABLESIDE_ACCESS=invited."""

import json
import re

import pytest

from tableside.app import FEATURES
from tableside.client import Client
from tableside.core.clock import DAY
from tableside.web.limits import CODE_GUESSES
from tableside.web.operation import ROUTES
from tests.access.asking import make_owner
from tests.support import command, expect, refused
from tests.support.local import URL, Local


@pytest.fixture
def local(tmp_path, monkeypatch):
    with Local(tmp_path / "data", monkeypatch, access="invited") as running:
        yield running


def invitation(local):
    return json.loads(command("admin", "invite", "--json", "--data", local.data_dir).stdout)["code"]


def knock(local, code, name="Bo", **more):
    return local.player().post("/players", {"name": name, "invitation": code, **more})


def admitted(local, code, name="Bo"):
    made = expect(knock(local, code, name), 201)
    player = local.player(name, made["token"])
    player.id = made["id"]
    return player


@pytest.fixture
def ala(local):
    return admitted(local, invitation(local), "Zenobia")


def test_the_address_alone_lets_nobody_in(local):
    assert expect(local.player().get("/server"))["access"] == "invited"
    refused(local.player().post("/players", {"name": "Bo"}), 403, "invitation_required")
    refused(knock(local, ""), 403, "invitation_required")


def test_a_lobbys_code_lets_in_as_it_is_typed_until_the_game_starts(local, ala):
    table = ala.host("kraby", bots=["easy"])
    first = expect(knock(local, f" {table['code'].lower()}.", secret="f" * 32), 201)
    ala.start(table)
    refused(knock(local, table["code"]), 404, "unknown_code")
    assert expect(knock(local, table["code"], secret="f" * 32), 201) == first


def test_a_rooms_code_lets_in_while_it_is_open_and_its_tables_never_do(local, ala):
    room = expect(ala.post("/rooms", {}), 201)
    path = f"/rooms/{room['id']}"
    expect(admitted(local, room["code"]).post(f"{path}/members", {}), 201)
    [dealt] = expect(ala.post(f"{path}/rounds", {"game": "kraby"}), 201)["series"]["round"]["tables"]
    expect(ala.request("PATCH", path, {"open": False}))
    for code in (room["code"], ala.look(dealt)["code"]):
        refused(knock(local, code), 404, "unknown_code")


def test_a_handovers_code_and_a_players_token_let_in_and_a_transfer_code_does_not(local, ala):
    table = ala.start(ala.host("kraby", bots=["easy"]))
    code = expect(ala.post(f"/tables/{table['id']}/seats/0/handover"), 201)["code"]
    expect(admitted(local, code).post("/handovers", {"code": code}))
    admitted(local, ala.token, "Table screen")
    refused(knock(local, expect(ala.post("/me/transfers"), 201)["code"]), 404, "unknown_code")


def test_an_owners_invitation_lasts_a_week_unless_it_is_withdrawn(local, ala):
    make_owner(local, ala)
    made = expect(ala.post("/owner/invitations"), 201)
    assert made["url"] == f"{URL}/invitation/{made['code']}"
    admitted(local, made["code"])
    local.now += 7 * DAY - 1
    admitted(local, made["code"], "Cy")
    local.now += 1
    refused(knock(local, made["code"]), 404, "unknown_code")

    code = invitation(local)
    expect(ala.delete("/owner/invitations"), 204)
    refused(knock(local, code), 404, "unknown_code")


def test_wrong_invitations_count_as_wrong_codes(local, ala):
    table = ala.host("kraby")
    for _ in range(CODE_GUESSES.most):
        refused(knock(local, "AAAAA"), 404, "unknown_code")
    refused(knock(local, table["code"]), 429, "rate_limited")
    refused(local.player().get(f"/codes/{table['code']}"), 429, "rate_limited")


def test_the_client_takes_an_invitation_and_a_link(local, ala):
    client = Client(URL, session=local.player().http)
    client.sign_up("Bo", invitation=invitation(local))
    assert client.server()["access"] == "invited"
    link = json.loads(command("admin", "link", ala.id, "--json", "--data", local.data_dir).stdout)
    client.sign_in(link["code"])
    assert client.me()["id"] == ala.id


def test_no_route_tells_anything_to_somebody_with_no_token_and_no_id(local, ala):
    make_owner(local, ala)
    program = admitted(local, ala.token, "Kunegunda")
    expect(program.request("PATCH", "/me", {"program": {"games": ["kraby"], "listed": True}}))
    table, room = ala.host("kraby"), expect(ala.post("/rooms", {"name": "The attic"}), 201)
    secrets = ["Zenobia", "Kunegunda", "attic", ala.id, program.id]
    secrets += [place[field] for place in (table, room) for field in ("id", "code")]
    assert "Kunegunda" in ala.get("/programs").text

    stranger, answered = local.player(), set()
    for operation in (each for group in FEATURES[ROUTES] for each in group.operations):
        path = re.sub(r"<[^>]+>", "0", operation.path)
        body = {"name": "Zenobia"} if operation.method != "GET" else None
        query = {"name": "Zenobia", "q": "Zen", "place": "0"}
        response = stranger.http.request(operation.method, URL + path, json=body, params=query)
        assert response.status_code < 500 or operation.path == "/readyz", path
        assert [secret for secret in secrets if secret in response.text] == [], path
        if operation.token == "required":
            refused(response, 401, "token_required")
        if response.ok:
            answered.add(operation.path.removeprefix("/api/v1"))
    assert answered == {"/games", "/time", "/server", "/push-key", "/healthz", "/metrics"}
