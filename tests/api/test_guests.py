import pytest

from tableside.players.guests import MOST_GUESTS
from tests.support import expect, refused


def guest_of(local, owner, name="Kit"):
    made = expect(owner.post("/me/guests", {"name": name}), 201)
    guest = local.player(token=made["token"])
    guest.id = made["id"]
    return guest


def another_device(local, player):
    code = expect(player.post("/me/transfers"), 201)["code"]
    return local.player(token=expect(local.player().post("/transfers", {"code": code}), 201)["token"])


def test_a_guest_follows_a_transfer_and_leaves_a_device_that_is_signed_out(local):
    ala = local.player("Ala")
    kit = guest_of(local, ala)
    table = ala.start(ala.host("victory", guests=[kit]), first_seat=1)
    new_phone = another_device(local, ala)
    [listed] = expect(new_phone.get("/me/guests"))["guests"]
    expect(new_phone.delete("/me/other-devices"), 204)

    moved = local.player(token=listed["token"])
    move = moved.look(table)["legal_moves"][0]
    refused(kit.move(table, move), 401, "bad_token")
    expect(moved.move(table, move))


def test_a_guests_table_is_on_the_owners_list_but_their_hand_is_not_in_the_owners_view(local):
    ala, bo = local.players("Ala", "Bo")
    kit = guest_of(local, ala)
    table = bo.start(bo.host("victory", guests=[kit]), first_seat=1)
    [summary] = expect(ala.get("/me/tables"))["tables"]
    assert (summary["you"], summary["your_turn"], summary["guests"]) == (
        None,
        True,
        [{"seat": 1, "player": kit.id}],
    )
    assert ala.look(table)["state"] == local.player().look(table)["state"]
    assert bo.look(table)["guests"] == []


def test_only_the_owners_token_makes_a_guests(local):
    ala, bo = local.players("Ala", "Bo")
    kit = guest_of(local, ala)
    for forged in (f"{bo.token}.{kit.id}", f"{bo.token}.{ala.id}", f"{ala.token}.", f".{kit.id}"):
        refused(local.player(token=forged).get("/me"), 401, "bad_token")


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("POST", "/me/transfers", {}),
        ("POST", "/me/recovery-code", {}),
        ("POST", "/me/guests", {"name": "Di"}),
        ("POST", "/me/webhooks", {"url": "http://127.0.0.1/hook"}),
        ("DELETE", "/me/other-devices", None),
    ],
)
def test_a_guest_gets_nothing_that_would_outlast_the_phones_token(local, method, path, body):
    refused(guest_of(local, local.player("Ala")).request(method, path, body), 403, "not_for_guests")


def test_a_guest_is_deleted_alone_or_with_their_owner(local):
    ala, bo = local.players("Ala", "Bo")
    first, second = guest_of(local, ala), guest_of(local, ala)
    table = bo.start(bo.host("victory", guests=[ala, first, second]))
    expect(first.delete("/me"), 204)
    assert [seat["deleted"] for seat in bo.look(table)["seats"]] == [False, False, True, False]
    expect(ala.delete("/me"), 204)
    assert [seat["deleted"] and seat["left"] for seat in bo.look(table)["seats"]] == [False, True, True, True]


def test_a_plain_player_is_adopted_with_their_seats(local):
    ala, bo, kit = local.players("Ala", "Bo", "Kit")
    table = ala.host("victory", guests=[kit])
    guest = expect(ala.post("/me/guests", {"token": kit.token}, key="once"), 201)
    assert expect(ala.post("/me/guests", {"token": kit.token}, key="once"), 201) == guest
    assert local.player(token=guest["token"]).look(table)["you"] == 1
    refused(kit.get("/me"), 401, "bad_token")
    for token in (bo.token, guest["token"], ala.token, "unknown"):
        refused(bo.post("/me/guests", {"token": token}), 422, "invalid_request")


def test_guests_are_limited(local):
    ala = local.player("Ala")
    for _ in range(MOST_GUESTS):
        guest_of(local, ala)
    refused(ala.post("/me/guests", {"name": "Kit"}), 409, "too_many_guests")
