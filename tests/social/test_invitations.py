import pytest

from tableside.core.clock import DAY
from tests.rooms.club import Club
from tests.support import expect, refused


@pytest.fixture
def rivals(people, finish):
    finish(*people)
    return people


def invite(sender, table, player):
    return sender.post(f"/tables/{table['id']}/invitations", {"player": player.id})


def waiting(player):
    return [invitation["id"] for invitation in expect(player.get("/me/invitations"))["invitations"]]


def test_a_challenge_starts_when_all_have_answered(rivals):
    ala, bo, cy = rivals
    table = ala.host("victory", start_when_answered=True)
    to_bo, to_cy = (expect(invite(ala, table, player), 201) for player in (bo, cy))
    assert (to_bo["game"], to_bo["from"]["name"]) == ("victory", "Ala")
    assert expect(invite(ala, table, bo)) == to_bo
    assert {"type": "invitation", "invitation": to_bo} in expect(bo.get("/me/feed"))["items"]

    assert expect(bo.post(f"/tables/{table['id']}/seats"), 201)["status"] == "lobby"
    assert (waiting(bo), waiting(cy)) == ([], [to_cy["id"]])
    refused(bo.delete(f"/me/invitations/{to_cy['id']}"), 404, "not_found")
    assert waiting(cy) == [to_cy["id"]]
    expect(cy.delete(f"/me/invitations/{to_cy['id']}"), 204)
    assert (ala.look(table)["status"], len(ala.look(table)["seats"])) == ("playing", 2)


def test_the_last_to_accept_is_answered_with_the_game_begun_but_only_with_the_option(rivals):
    ala, bo, _ = rivals
    for option, status in ((True, "playing"), (False, "lobby")):
        table = ala.host("kraby", start_when_answered=option)
        expect(invite(ala, table, bo), 201)
        assert expect(bo.post(f"/tables/{table['id']}/seats"), 201)["status"] == status


def test_a_challenge_starts_when_its_seats_are_full(rivals):
    ala, bo, _ = rivals
    table = ala.host("kraby", bots=["easy", "easy"], start_when_answered=True)
    expect(invite(ala, table, bo), 201)
    assert expect(ala.post(f"/tables/{table['id']}/seats", {"bot": "easy"}), 201)["status"] == "playing"


@pytest.mark.parametrize("asker", ["Bo", "Bo's guest"])
def test_neither_a_rematch_nor_a_room_takes_along_somebody_who_has_blocked_its_asker(
    local, people, finish, asker
):
    ala, bo, _ = people
    guest = local.player(token=expect(bo.post("/me/guests", {"name": "Di"}), 201)["token"])
    table, asking = finish(ala, bo, guest), bo if asker == "Bo" else guest
    expect(ala.post("/me/blocks", {"player": bo.id}), 204)
    seats = expect(asking.post(f"/tables/{table['id']}/rematch"), 201)["seats"]
    members = expect(asking.post("/rooms", {"table_id": table["id"]}), 201)["members"]
    assert [seat["name"] for seat in seats] == [member["name"] for member in members] == ["Bo", "Di"]


def test_a_challenge_whose_sender_is_deleted_starts_with_those_who_accepted(local, people, finish):
    ala, bo, cy, di = *people, local.player("Di")
    finish(ala, bo, cy, di)
    table = ala.host("victory", start_when_answered=True)
    for player in (bo, cy, di):
        expect(invite(ala, table, player), 201)
    for player in (bo, cy):
        expect(player.post(f"/tables/{table['id']}/seats"), 201)
    expect(ala.delete("/me"), 204)
    assert (bo.look(table)["status"], waiting(di)) == ("playing", [])


def test_the_lobby_sees_who_has_declined_and_cannot_ask_them_again(local, rivals):
    ala, bo, _ = rivals
    table = ala.host("kraby", start_when_answered=True)
    expect(bo.delete(f"/me/invitations/{expect(invite(ala, table, bo), 201)['id']}"), 204)
    refused(invite(ala, table, bo), 409, "declined")
    own, watched = (
        [
            item
            for item in expect(viewer.get(f"/tables/{table['id']}/feed"))["items"]
            if item["type"] == "invited"
        ]
        for viewer in (ala, local.player())
    )
    assert ([(each["to"]["name"], each["declined"]) for each in own[0]["invitations"]], watched) == (
        [("Bo", True)],
        [],
    )
    assert ala.look(table)["status"] == "lobby"


def test_strangers_and_the_blocked_cannot_reach_a_player(local, rivals):
    ala, bo, cy = rivals
    di = local.player("Di")
    refused(invite(di, di.host("kraby"), bo), 403, "stranger")
    table = ala.host("kraby")
    refused(invite(cy, table, bo), 403, "not_seated")
    refused(invite(ala, table, ala), 409, "already_seated")
    expect(invite(ala, table, bo), 201)
    expect(bo.post("/me/blocks", {"player": ala.id}), 204)
    assert (waiting(bo), [player["name"] for player in expect(bo.get("/me/blocks"))["players"]]) == (
        [],
        ["Ala"],
    )
    refused(invite(ala, ala.host("kraby"), bo), 403, "stranger")
    expect(bo.delete(f"/me/blocks/{ala.id}"), 204)
    expect(invite(ala, ala.host("kraby"), bo), 201)


@pytest.mark.parametrize("ending", ["expires", "closed", "started", "sender deleted"])
def test_an_invitation_ends_with_its_lobby(local, rivals, ending):
    ala, bo, cy = rivals
    table = ala.host("kraby", guests=[cy])
    expect(invite(ala, table, bo), 201)
    cursor = expect(bo.get("/me/feed"))["cursor"]
    {
        "expires": lambda: local.advance(DAY),
        "closed": lambda: ala.post(f"/tables/{table['id']}/close"),
        "started": lambda: ala.start(table),
        "sender deleted": lambda: ala.delete("/me"),
    }[ending]()
    assert waiting(bo) == []
    assert {"type": "inbox", "invitations": [], "unread": {}} in expect(bo.get("/me/feed", cursor=cursor))[
        "items"
    ]


def test_anybody_can_find_and_invite_a_listed_program_and_its_seat_is_marked(local, people):
    ala, robo, _ = people
    table = ala.host("kraby")
    expect(robo.request("PATCH", "/me", {"program": {"games": ["kraby"], "listed": False}}))
    assert expect(ala.get("/programs")) == {"programs": []}
    refused(invite(ala, table, robo), 403, "stranger")
    expect(robo.request("PATCH", "/me", {"program": {"games": ["kraby"], "listed": True}}))
    expect(invite(ala, table, robo), 201)
    seats = expect(robo.post(f"/tables/{table['id']}/seats"), 201)["seats"]
    assert [seat["program"] for seat in seats] == [False, True]
    for online in (True, False):
        [listed] = expect(ala.get("/programs"))["programs"]
        assert (listed["id"], listed["games"], listed["online"]) == (robo.id, ["kraby"], online)
        local.advance(DAY // 2)
    assert expect(robo.request("PATCH", "/me", {"program": None}))["program"] is None
    assert expect(ala.get("/programs")) == {"programs": []}


def test_blocking_also_turns_down_what_their_guests_have_sent(local, people, finish):
    ala, bo, _ = people
    kit = local.player(token=expect(ala.post("/me/guests", {"name": "Kit"}), 201)["token"])
    finish(kit, bo)
    expect(invite(kit, kit.host("kraby"), bo), 201)
    expect(bo.post("/me/blocks", {"player": ala.id}), 204)
    assert waiting(bo) == []


def sent(player):
    items = [item for item in expect(player.get("/me/feed"))["items"] if item["type"] == "sent"]
    return [(each["to"]["name"], each["declined"]) for item in items for each in item["invitations"]]


def test_three_invitations_may_wait_for_one_player_until_one_is_withdrawn_or_declined(rivals):
    ala, bo, cy = rivals
    tables = [ala.host("kraby") for _ in range(5)]
    first, second, _ = (expect(invite(ala, table, bo), 201) for table in tables[:3])
    assert refused(invite(ala, tables[3], bo), 409, "too_many_invitations")["params"] == {"limit": 3}
    expect(invite(ala, tables[0], bo))
    expect(invite(cy, cy.host("kraby"), bo), 201)

    path = f"/tables/{first['table_id']}/invitations/{first['id']}"
    refused(cy.delete(path), 403, "not_host")
    expect(ala.delete(path), 204)
    refused(ala.delete(path), 404, "not_found")
    assert first["id"] not in waiting(bo)
    expect(invite(ala, tables[3], bo), 201)

    expect(bo.delete(f"/me/invitations/{second['id']}"), 204)
    expect(invite(ala, tables[4], bo), 201)
    expect(ala.delete(f"/tables/{second['table_id']}/invitations/{second['id']}"), 204)
    refused(invite(ala, tables[1], bo), 409, "declined")


def test_a_senders_feed_tells_what_was_declined(rivals):
    ala, bo, _ = rivals
    table = ala.host("kraby")
    invitation = expect(invite(ala, table, bo), 201)
    assert (sent(ala), sent(bo)) == ([("Bo", False)], [])
    expect(bo.delete(f"/me/invitations/{invitation['id']}"), 204)
    assert sent(ala) == [("Bo", True)]
    expect(ala.post(f"/tables/{table['id']}/close"))
    assert sent(ala) == []


def test_somebody_removed_from_a_lobby_comes_back_only_when_its_host_invites_them(local, people):
    ala, bo, cy = people
    kit = local.player(token=expect(bo.post("/me/guests", {"name": "Kit"}), 201)["token"])
    table = ala.host("kraby", guests=[bo, cy])
    path = f"/tables/{table['id']}"
    expect(ala.delete(f"{path}/seats/1"))
    for player in (bo, kit):
        refused(player.post(f"{path}/seats"), 403, "no_seat")
    [listed] = [item for item in expect(ala.get(f"{path}/feed"))["items"] if item["type"] == "invited"]
    assert [each["id"] for each in listed["removed"]] == [bo.id]
    refused(invite(cy, table, bo), 403, "not_host")
    expect(invite(ala, table, bo), 201)
    expect(bo.post(f"{path}/seats"), 201)
    expect(bo.delete(f"{path}/seats/2"))
    expect(bo.post(f"{path}/seats"), 201)


def test_a_block_withdraws_the_blockers_own_invitation_so_the_challenge_starts_without_it(rivals):
    ala, bo, cy = rivals
    table = ala.host("kraby", start_when_answered=True)
    for player in (bo, cy):
        expect(invite(ala, table, player), 201)
    expect(ala.post("/me/blocks", {"player": bo.id}), 204)
    assert waiting(bo) == []
    assert expect(cy.post(f"/tables/{table['id']}/seats"), 201)["status"] == "playing"


def test_removing_the_last_guest_of_a_phone_bars_that_phone(local, rivals):
    ala, bo, _ = rivals
    kit, lu, mo = (
        local.player(token=expect(bo.post("/me/guests", {"name": name}), 201)["token"])
        for name in ("Kit", "Lu", "Mo")
    )
    table = ala.host("kraby", guests=[kit, lu])
    seats = f"/tables/{table['id']}/seats"
    expect(ala.delete(f"{seats}/1"))
    expect(mo.post(seats), 201)
    for seat in (2, 1):
        expect(ala.delete(f"{seats}/{seat}"))
    refused(bo.post(seats), 403, "no_seat")
    expect(invite(ala, table, bo), 201)
    expect(bo.post(seats), 201)


def test_somebody_removed_from_a_rooms_lobby_is_seated_again_only_by_a_host(people):
    ala, bo, _ = people
    club = Club(people)
    [table] = club.deal()
    expect(ala.delete(f"/tables/{table['id']}/seats/{table['players'].index(bo.id)}"))
    refused(club.seat(bo, by=bo), 403, "no_seat")
    expect(club.seat(bo))
