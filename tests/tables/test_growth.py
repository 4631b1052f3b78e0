from tableside.tables.model import growth
from tests.support import expect, refused


def test_a_lobby_takes_only_so_many_nonces_and_changes_and_can_still_start(local, monkeypatch):
    monkeypatch.setattr(growth, "NONCES_A_TABLE", 3)
    monkeypatch.setattr(growth, "LOBBY_EVENTS", 11)
    ala, bo = local.players("Ala", "Bo")
    table = ala.host("kraby", bots=["easy"])
    seats = f"/tables/{table['id']}/seats"
    for nonce in "abc":
        expect(bo.post(seats, {"nonce": nonce}), 201)
        expect(bo.delete(f"{seats}/2"))
    assert refused(bo.post(seats, {"nonce": "d"}), 409, "too_many_nonces")["params"] == {"limit": 3}
    expect(bo.post(seats), 201)
    expect(bo.delete(f"{seats}/2"))
    refused(bo.post(seats), 409, "too_many_changes")
    refused(ala.request("PATCH", f"/tables/{table['id']}/plan", {"first_seat": 1}), 409, "too_many_changes")
    refused(ala.request("PATCH", f"{seats}/0", {"auto_play": True}), 409, "too_many_changes")
    ala.start(table)


def test_a_seat_changes_only_so_often_and_nobody_is_shut_out_by_anothers_doing(local, monkeypatch):
    monkeypatch.setattr(growth, "CHANGES_A_SEAT", 3)
    ala, bo = local.players("Ala", "Bo")
    seat = f"/tables/{ala.start(ala.host('kraby', guests=[bo]))['id']}/seats/1"
    for _ in range(2):
        expect(ala.delete(seat))
        expect(bo.post(f"{seat}/return"))
    refused(ala.delete(seat), 409, "too_many_changes")
    refused(ala.post(f"{seat}/handover"), 409, "too_many_changes")
    refused(bo.request("PATCH", seat, {"auto_play": True}), 409, "too_many_changes")
    expect(bo.delete(seat))
    refused(bo.post(f"{seat}/return"), 409, "too_many_changes")
