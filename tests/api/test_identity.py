import secrets
import sqlite3
import uuid
from contextlib import closing

import pytest

from tableside.operating import upkeep
from tableside.store import Unavailable
from tableside.store.migrations import deleted_players
from tableside.web import limits
from tableside.web.call import Call
from tests.support import expect, refused
from tests.support.leftovers import leftovers
from tests.support.together import at_once


@pytest.mark.parametrize(
    "secret", [secrets.token_hex(16), "q-_Z" * 5 + "Ab", str(uuid.uuid4())], ids=["hex", "base64", "uuid"]
)
def test_signing_up_again_with_a_secret_gives_the_same_player(local, secret):
    body = {"name": "Ala", "secret": secret}
    first, *repeats = at_once([lambda: expect(local.player().post("/players", body), 201)] * 3)
    assert repeats == [first, first]
    assert expect(local.player(token=first["token"]).get("/me"))["id"] == first["id"]


@pytest.mark.parametrize("secret", ["", "password", "a" * 31, "x" * 257])
def test_a_short_secret_is_refused(local, secret):
    assert (
        "secret"
        in refused(
            local.player().post("/players", {"name": "Ala", "secret": secret}), 422, "invalid_request"
        )["errors"]
    )


def test_an_idempotency_key_hands_out_nobodys_token(local):
    first, second = (expect(local.player().post("/players", {"name": "Ala"}, key="k"), 201) for _ in range(2))
    assert first["token"] != second["token"]


@pytest.mark.parametrize(
    "name", ["\u200b", "\u202e \u200d", "\u3164", "\u2800\ufe0f", "\U000e0041", "\u00ad"], ids=ascii
)
def test_a_name_with_nothing_visible_is_refused(local, name):
    for answer in (
        local.player().post("/players", {"name": name}),
        local.player("Ala").request("PATCH", "/me", {"name": name}),
    ):
        assert "visible" in refused(answer, 422, "invalid_request")["detail"]


@pytest.mark.parametrize(
    "name", ["A\u200bla", "\u202eAla", "علی\u200cرضا", "क्\u200dष", "❤\ufe0f", "?"], ids=ascii
)
def test_invisible_characters_beside_visible_ones_are_kept(local, name):
    assert expect(local.player(name).get("/me"))["name"] == name


def test_a_picture_and_a_name_change_apart(local):
    ala = local.player("Ala")
    table = ala.host("kraby")
    assert expect(ala.request("PATCH", "/me", {"avatar": "fox"}))["name"] == "Ala"
    assert expect(ala.request("PATCH", "/me", {"name": "Ola"}))["avatar"] == "fox"
    refused(ala.request("PATCH", "/me", {"avatar": "dragon"}), 422, "invalid_request")
    [own], [watched] = (viewer.look(table)["seats"] for viewer in (ala, local.player("Bo")))
    assert (own["player"], watched["player"], watched["avatar"]) == (ala.id, None, "fox")


def test_a_player_knows_whether_a_recovery_code_stands(local):
    ala = local.player("Ala")
    expect(ala.post("/me/recovery-code"), 201)
    assert expect(ala.get("/me"))["has_recovery_code"]
    expect(ala.delete("/me/other-devices"), 204)
    assert not expect(ala.get("/me"))["has_recovery_code"]


@pytest.mark.parametrize(
    "typed", ["{}.", "“{}”", "`{}`!", "\u200e{}\u200b", "({})™", "%2F{}%2F%0A", "*{}*\u3164"], ids=ascii
)
def test_a_code_is_found_as_keyboards_and_chat_apps_hand_it_over(local, typed):
    ala = local.player("Ala")
    table = ala.host("kraby")
    assert expect(ala.get(f"/codes/{typed.format(table['code'].lower())}")) == {"table_id": table["id"]}


def test_right_codes_cost_nothing_however_many_come_at_once(local):
    code = local.player("Ala").host("kraby")["code"]
    for _ in range(limits.CODE_GUESSES.most - 1):
        refused(local.player().get("/codes/XXXX"), 404, "unknown_code")
    answers = at_once([lambda: local.player().get(f"/codes/{code}")] * 20)
    assert {answer.status_code for answer in answers} == {200}


def test_codes_are_looked_up_and_wrong_ones_counted_while_nothing_can_be_written(local, monkeypatch):
    ala = local.player("Ala")
    code = ala.host("kraby")["code"]

    def full():
        raise Unavailable("database or disk is full")

    monkeypatch.setattr(local.database, "write", full)
    for _ in range(limits.CODE_GUESSES.most):
        expect(ala.get(f"/codes/{code}"))
        refused(ala.get("/codes/XXXX"), 404, "unknown_code")
    refused(ala.get(f"/codes/{code}"), 429, "rate_limited")


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/tables", {"game": "kraby"}),
        ("/tables/{id}/seats", {}),
        ("/me/guests", {"name": "Kit"}),
        ("/me/recovery-code", {}),
    ],
)
def test_a_player_who_is_deleted_while_their_request_is_on_its_way_gets_nothing(
    local, monkeypatch, path, body
):
    ala, bo = local.players("Ala", "Bo")
    table, receive = ala.host("kraby"), Call.receive

    def deleted_meanwhile(call):
        receive(call)
        expect(local.player(token=bo.token).delete("/me"), 204)

    monkeypatch.setattr(Call, "receive", deleted_meanwhile)
    refused(bo.post(path.format(**table), body), 401, "bad_token")
    assert leftovers(local.database) == list(upkeep.faults(local.database)) == []


def test_an_upgrade_clears_up_once_what_an_old_release_left_of_a_deleted_player(local):
    ala, bo = local.players("Ala", "Bo")
    table, lobby = ala.start(ala.host("kraby", guests=[bo])), ala.host("kraby", guests=[bo])
    with closing(sqlite3.connect(local.data_dir / "tableside.db")) as connection:
        with connection:
            connection.execute("DELETE FROM players WHERE id = ?", (bo.id,))
        upkeep.upgrade(local.database)
        assert leftovers(local.database) == [bo.id, bo.id], "this store has had that step"
        with connection:
            connection.execute("DELETE FROM counters WHERE name = ?", (deleted_players.DONE,))
    upkeep.upgrade(local.database)
    assert leftovers(local.database) == list(upkeep.faults(local.database)) == []
    assert (ala.look(table)["seats"][1]["stand_in"], len(ala.look(lobby)["seats"])) == (True, 1)
