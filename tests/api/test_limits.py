from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from tableside.players import transfers
from tableside.tables import owners
from tableside.web import limits
from tests.support import Player, Server, expect, refused
from tests.support.games import play_to_the_end


def test_sign_ups_are_limited_by_address_for_a_while(local):
    anybody = local.player()
    for _ in range(limits.SIGN_UPS.most):
        expect(anybody.post("/players", {"name": "Ala"}), 201)
    response = anybody.post("/players", {"name": "Ala"})
    refused(response, 429, "rate_limited")
    assert local.player("Bo", address="127.0.0.2").token
    local.advance(int(response.headers["Retry-After"]) * 1000)
    expect(anybody.post("/players", {"name": "Ala"}), 201)


def test_only_wrong_codes_count_but_then_right_ones_wait_too(local):
    ala = local.player("Ala")
    right = f"/codes/{ala.host('kraby')['code']}"
    for _ in range(limits.CODE_GUESSES.most):
        expect(ala.get(right))
        refused(ala.get("/codes/WRONG"), 404, "unknown_code")
    refused(ala.get(right), 429, "rate_limited")


def test_transfer_guesses_are_limited_across_one_ipv6_network(local):
    def guess(number):
        return local.player(address=f"2001:db8::{number}").post("/transfers", {"code": "WRONG"})

    for number in range(limits.TRANSFER_GUESSES.most):
        refused(guess(number), 404, "unknown_code")
    refused(guess(9999), 429, "rate_limited")


def test_open_tables_are_limited_until_one_is_left(local, monkeypatch):
    monkeypatch.setattr(owners, "OPEN_TABLES", 2)
    ala, bo = local.players("Ala", "Bo")
    first, _ = ala.host("kraby"), ala.host("kraby")
    refused(ala.post("/tables", {"game": "kraby"}), 429, "too_many_tables")
    refused(ala.post(f"/tables/{bo.host('kraby')['id']}/seats"), 429, "too_many_tables")
    expect(ala.delete(f"/tables/{first['id']}/seats/0"))
    expect(ala.post("/tables", {"game": "kraby"}), 201)


def test_neither_a_rematch_nor_a_handover_gets_round_the_limit_on_open_tables(local, monkeypatch):
    monkeypatch.setattr(owners, "OPEN_TABLES", 1)
    ala, bo = local.players("Ala", "Bo")
    ended = f"/tables/{ala.start(ala.host('kraby', guests=[bo]))['id']}"
    expect(ala.post(f"{ended}/resign"))
    ala.host("kraby")
    refused(ala.post(f"{ended}/rematch"), 429, "too_many_tables")
    other = bo.start(bo.host("kraby", bots=["easy"]))
    code = expect(bo.post(f"/tables/{other['id']}/seats/0/handover"), 201)["code"]
    refused(ala.post("/handovers", {"code": code}), 429, "too_many_tables")


def test_devices_are_limited_but_a_recovery_code_always_signs_in(local, monkeypatch):
    monkeypatch.setattr(transfers, "MOST_DEVICES", 3)
    ala = local.player("Ala")
    code = expect(ala.post("/me/recovery-code"), 201)
    devices = [local.player(token=expect(ala.post("/transfers", code), 201)["token"]) for _ in range(4)]
    assert [device.get("/me").status_code for device in (ala, *devices)] == [200, 200, 401, 401, 200]
    for path in ("/me/transfers", "/me/recovery-code"):
        refused(ala.post(path), 409, "too_many_devices")
    expect(ala.delete("/me/other-devices"), 204)
    expect(ala.post("/me/transfers"), 201)


def test_parked_polls_are_limited_for_each_player_with_their_guests(local):
    ala, bo = local.players("Ala", "Bo")
    kit = local.player(token=expect(ala.post("/me/guests", {"name": "Kit"}), 201)["token"])
    table = ala.host("kraby")
    path, version = f"/tables/{table['id']}", table["version"]
    with ExitStack() as held:
        for _ in range(limits.POLLS_A_PLAYER):
            held.enter_context(local.runtime.limits.parking(ala.id, "127.0.0.1"))
        for player in (ala, kit):
            refused(player.get(path, after=version, wait=30), 429, "too_many_polls")
        expect(ala.get(path, after=0))
        expect(ala.get("/me/tables"))
        expect(bo.get(path, after=version, wait=0.01), 204)
    expect(ala.get(path, after=version, wait=0.01), 204)


def test_twenty_phones_behind_one_address_play_horses_without_meeting_one(tmp_path):
    with Server(tmp_path / "data", env={"TABLESIDE_RATE_LIMITS": "on"}) as server:

        def one_table(_):
            host, *guests = (Player(server.url, f"Phone {number}") for number in range(4))
            table = host.host("horses", guests=guests)
            for guest in guests:
                refused(guest.get("/codes/TYPO"), 404, "unknown_code")
                expect(guest.get(f"/codes/{table['code']}"))
            return play_to_the_end([host, *guests], host.start(table))["status"]

        with ThreadPoolExecutor(5) as pool:
            assert list(pool.map(one_table, range(5))) == ["finished"] * 5
