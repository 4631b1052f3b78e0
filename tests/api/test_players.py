import pytest

from tableside.core.clock import DAY, MINUTE
from tests.support import Player, expect, refused
from tests.support.games import SHORT_TRACK


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ala\n", "Ala"),
        ("ż" * 40, "ż" * 40),
        ("👩‍👩‍👧 家族", "👩‍👩‍👧 家族"),
        ("<b>'; DROP TABLE players; --", "<b>'; DROP TABLE players; --"),
    ],
)
def test_a_name_is_trimmed_and_otherwise_kept(server, typed, name):
    player = Player(server.url, typed)
    assert expect(player.get("/me")).items() >= {"id": player.id, "name": name}.items()


@pytest.mark.parametrize(
    "name", ["", "   ", "x" * 41, "a\nb", "a\0", "a\x7fb", "a\x85b", "\ud800", 7, None, ["a"]]
)
def test_a_bad_name_is_refused_by_field(spectator, name):
    problem = refused(spectator.post("/players", {"name": name}), 422, "invalid_request")
    assert list(problem["errors"]) == ["name"]


def test_a_bad_token_is_refused_even_where_none_is_needed(server, ala, spectator):
    table = ala.host("kraby")
    stranger = Player(server.url, token="nonsense")
    refused(stranger.get(f"/tables/{table['id']}"), 401, "bad_token")
    response = spectator.get("/me")
    refused(response, 401, "token_required")
    assert response.headers["WWW-Authenticate"] == "Bearer"


def test_the_same_name_gives_no_seat(server, ala, bo):
    table = ala.start(ala.host("victory", guests=[bo]))
    namesake = Player(server.url, "Ala")
    assert namesake.look(table)["you"] is None
    refused(namesake.post(f"/tables/{table['id']}/seats", {}), 409, "already_started")


def test_a_new_name_shows_at_old_tables(ala, bo):
    table = ala.host("kraby", guests=[bo])
    expect(ala.request("PATCH", "/me", {"name": "Alicja"}))
    assert bo.look(table, at=2)["seats"][0]["name"] == "Alicja"


class TestTransfers:
    def test_a_code_signs_one_other_device_in_however_it_is_typed(self, local):
        ala, tablet = local.player("Ala"), local.player()
        code = expect(ala.post("/me/transfers"), 201)["code"]
        moved = expect(tablet.post("/transfers", {"code": f" {code.lower().replace('-', ' ')} "}), 201)
        assert (moved["id"], moved["name"]) == (ala.id, "Ala")
        assert expect(local.player(token=moved["token"]).get("/me")) == expect(ala.get("/me"))
        refused(tablet.post("/transfers", {"code": code}), 404, "unknown_code")

    def test_a_code_lasts_ten_minutes(self, local):
        ala, bo, tablet = local.player("Ala"), local.player("Bo"), local.player()
        codes = [expect(player.post("/me/transfers"), 201)["code"] for player in (ala, bo)]
        local.advance(10 * MINUTE - 1)
        expect(tablet.post("/transfers", {"code": codes[0]}), 201)
        local.advance(1)
        refused(tablet.post("/transfers", {"code": codes[1]}), 404, "unknown_code")

    def test_asking_again_replaces_the_code_but_a_repeat_does_not(self, local):
        ala, tablet = local.player("Ala"), local.player()
        old = expect(ala.post("/me/transfers"), 201)
        new = expect(ala.post("/me/transfers", key="k"), 201)
        assert expect(ala.post("/me/transfers", key="k"), 201) == new
        refused(tablet.post("/transfers", {"code": old["code"]}), 404, "unknown_code")
        expect(tablet.post("/transfers", {"code": new["code"]}), 201)

    def test_a_lost_answer_is_made_good_with_a_replacement_token(self, local):
        ala, tablet = local.player("Ala"), local.player()
        body = {"code": expect(ala.post("/me/transfers"), 201)["code"]}
        lost, second = (expect(tablet.post("/transfers", body, key="k"), 201)["token"] for _ in range(2))
        refused(local.player(token=lost).get("/me"), 401, "bad_token")
        assert expect(local.player(token=second).get("/me"))["id"] == ala.id
        refused(tablet.post("/transfers", body, key="another"), 404, "unknown_code")

    def test_a_recovery_code_keeps_working(self, local):
        ala = local.player("Ala")
        body = {"code": expect(ala.post("/me/recovery-code"), 201)["code"]}
        for _ in range(2):
            local.advance(400 * DAY)
            assert expect(local.player().post("/transfers", body), 201)["id"] == ala.id

    def test_signing_others_out_voids_their_tokens_and_codes(self, local):
        ala, anybody = local.player("Ala"), local.player()
        body = {"code": expect(ala.post("/me/recovery-code"), 201)["code"]}
        tablet = local.player(token=expect(anybody.post("/transfers", body), 201)["token"])
        expect(ala.delete("/me/other-devices"), 204)
        refused(tablet.get("/me"), 401, "bad_token")
        refused(anybody.post("/transfers", body), 404, "unknown_code")
        expect(ala.get("/me"))


def stored_bytes(local):
    return b"".join(path.read_bytes() for path in local.data_dir.glob("tableside.db*") if path.is_file())


def test_tokens_and_codes_are_stored_only_as_hashes(local):
    ala = local.player("Ala")
    code = expect(ala.post("/me/transfers", key="k"), 201)["code"]
    stored = stored_bytes(local)
    assert ala.id.encode() in stored
    assert [secret for secret in (ala.token, code, code.replace("-", "")) if secret.encode() in stored] == []


def test_a_deleted_player_leaves_no_name_and_spoils_no_table(local):
    gone, bo = local.players("Zebulon-before", "Bo")
    expect(gone.request("PATCH", "/me", {"name": "Zebulon-after"}))
    finished = gone.start(gone.host("victory", guests=[bo], track=SHORT_TRACK, turn_seconds=1))
    local.advance(MINUTE)
    playing = gone.start(gone.host("kraby", guests=[bo]))
    lobby = gone.host("horses", guests=[bo])
    on_a_tv = gone.host("horses", sit=False)
    assert b"Zebulon" in stored_bytes(local)

    expect(gone.delete("/me"), 204)

    assert b"Zebulon" not in stored_bytes(local)
    refused(gone.get("/me"), 401, "bad_token")
    record = expect(bo.get(f"/tables/{finished['id']}/record"))
    assert [seat["name"] for seat in record["seats"]] == ["Former player", "Bo"]
    assert [(seat["deleted"], seat["stand_in"]) for seat in bo.look(playing)["seats"]] == [
        (True, True),
        (False, False),
    ]
    assert (bo.look(lobby)["you"], bo.look(lobby)["you_host"]) == (0, True)
    assert bo.look(on_a_tv)["status"] == "abandoned"
    rematch = expect(bo.post(f"/tables/{finished['id']}/rematch"), 201)
    assert ([seat["name"] for seat in rematch["seats"]], rematch["you_host"]) == (["Bo"], True)
