import pytest

from tableside.core.clock import DAY, MINUTE
from tableside.rooms import closing, roster
from tableside.rooms.rows import rooms
from tableside.store.transaction import transaction
from tests.clients.reference import faults as schema_faults
from tests.feeds.following import Asking, feed_of
from tests.rooms.club import Club, faults, patch, resign
from tests.support import expect, refused


def hosts(room):
    return [member["name"] for member in room["members"] if member["host"]]


def test_a_tv_makes_a_room_and_the_first_member_hosts_too(local, three):
    tv = local.player("TV")
    room = expect(tv.post("/rooms", {"join": False}), 201)
    assert (room["members"], room["series"], room["you_host"], room["you_screen"]) == ([], None, True, True)
    typed = " ".join(room["code"].lower())
    assert expect(local.player().get(f"/room-codes/{typed}")) == {"room_id": room["id"]}
    refused(tv.get(f"/codes/{room['code']}"), 404, "unknown_code")
    for person in three:
        seen = expect(person.post(f"/rooms/{room['id']}/members", {}), 201)
    assert (hosts(seen), seen["you_host"]) == (["Ala"], False)
    assert expect(three[2].post(f"/rooms/{room['id']}/members", {}), 200) == seen
    assert [each["id"] for each in expect(tv.get("/me/rooms"))["rooms"]] == [room["id"]]
    assert schema_faults("Room", seen) == []


def test_the_65th_member_is_refused_by_name(local, club):
    for _ in range(61):
        expect(club.host.post(f"{club.path}/members", {"bot": "easy"}), 201)
    assert (
        refused(local.player("Di").post(f"{club.path}/members", {}), 409, "room_full")["params"]["limit"]
        == 64
    )
    refused(club.host.post(f"{club.path}/members", {"bot": "easy"}), 409, "room_full")
    assert [len(table["players"]) for table in club.deal()] == [4] * 16


def test_a_player_is_in_only_so_many_rooms_whoever_brings_them_in(local, three, club, monkeypatch):
    monkeypatch.setattr(roster, "ROOMS_A_PLAYER", 1)
    refused(three[1].post("/rooms", {}), 409, "too_many_rooms")
    program, di = three[1], local.player("Di")
    expect(patch(program, "/me", program={"games": ["kraby"], "listed": True}))
    table = di.start(di.host("kraby", guests=[program]))
    expect(di.post(f"/tables/{table['id']}/resign"))
    room = expect(di.post("/rooms", {"table_id": table["id"]}), 201)
    assert [member["id"] for member in room["members"]] == [di.id]
    refused(di.post(f"/rooms/{room['id']}/members", {"player": program.id}), 409, "too_many_rooms")


def test_a_closed_room_is_for_its_members_alone(local, three, club):
    di, old_code = local.player("Di"), club.look()["code"]
    feed = Asking(di, f"{club.path}/feed")
    assert feed.news("room")
    refused(patch(three[1], club.path, open=False), 403, "not_host")
    room = expect(patch(club.host, club.path, open=False, new_code=True, name="Fridays"))
    assert (room["open"], room["name"]) == (False, "Fridays")
    refused(di.get(f"/room-codes/{old_code}"), 404, "unknown_code")
    refused(di.post(f"{club.path}/members", {}), 403, "room_closed")
    csv = f"/series/{club.open_series()['id']}/standings.csv"
    for part in ("", "/feed", "/series", "/ratings", csv):
        for outsider in (di, local.player()):
            refused(outsider.get(club.path + part), 403, "room_closed")
        assert three[1].get(club.path + part).status_code == 200


def test_spectators_never_learn_of_the_room(local, three, club):
    [table], room = club.deal(), club.look()
    for viewer in (local.player(), local.player("Di")):
        for path in (f"/tables/{table['id']}", f"/tables/{table['id']}/events", feed_of(table)):
            text = viewer.get(path).text
            assert room["id"] not in text
            assert room["code"] not in text
    latecomer = local.player("Ed")
    feed = Asking(latecomer, feed_of(table))
    assert feed.news("room") == []
    club.join(latecomer)
    news = {item["type"]: item for item in feed.news()}
    assert news["table"]["table"]["room_id"] == news["room"]["room"]["id"] == club.id
    club.start()
    club.finish(table)
    assert club.id not in club.host.get(f"/tables/{table['id']}/record").text
    expect(club.host.delete(club.member(latecomer)))
    assert club.id not in str(feed.news())


def test_somebody_who_was_removed_needs_a_host_to_come_back(local, three, club):
    ala, bo, cy = three
    guest = expect(bo.post("/me/guests", {"name": "Kit"}), 201)
    kit = local.player(token=guest["token"])
    expect(kit.post(f"{club.path}/members", {}), 201)
    club.deal()
    [table] = club.start()
    seat = table["players"].index(bo.id)
    refused(cy.delete(club.member(bo)), 403, "not_host")
    room = expect(ala.delete(club.member(bo)))
    assert [member["name"] for member in room["removed"]] == ["Bo", "Kit"]
    assert expect(cy.get(club.path))["removed"] == []
    assert ala.look(table)["seats"][seat]["left"]
    refused(bo.post(f"/tables/{table['id']}/seats/{seat}/return"), 403, "not_member")
    another = local.player(token=expect(bo.post("/me/guests", {"name": "Max"}), 201)["token"])
    for person in (bo, kit, another):
        refused(person.post(f"{club.path}/members", {}), 403, "removed")
    refused(ala.post(f"{club.path}/members", {"player": local.player("Di").id}), 403, "stranger")
    expect(ala.post(f"{club.path}/members", {"player": bo.id}), 201)
    expect(bo.post(f"/tables/{table['id']}/seats/{seat}/return"))


def test_a_room_keeps_a_host(three, club):
    ala, bo, cy = three
    refused(patch(ala, club.member(ala), host=False), 409, "last_host")
    refused(patch(cy, club.member(cy), host=True), 403, "not_host")
    assert hosts(expect(ala.delete(club.member(ala)))) == ["Bo"]
    assert hosts(expect(patch(bo, club.member(cy), host=True))) == ["Bo", "Cy"]
    assert hosts(expect(ala.post(f"{club.path}/members", {}), 201)) == ["Bo", "Cy"]


def test_the_others_go_on_while_the_hosts_are_away(local, three, club):
    ala, bo, cy = three
    feed = Asking(bo, f"{club.path}/feed")
    assert not feed.news()[0]["room"]["you_host"]
    refused(bo.post(f"{club.path}/rounds", {"game": "kraby"}), 403, "not_host")
    local.advance(4 * MINUTE)
    assert feed.news()[0]["room"]["you_host"]
    [table] = expect(bo.post(f"{club.path}/rounds", {"game": "kraby"}), 201)["series"]["round"]["tables"]
    assert bo.look(table)["you_host"]
    refused(bo.delete(club.member(cy)), 403, "not_host")
    refused(patch(bo, club.member(bo), host=True), 403, "not_host")
    refused(local.player("Di").post(f"{club.path}/start", {}), 403, "not_host")
    ala.look(table)
    refused(bo.post(f"{club.path}/start", {}), 403, "not_host")


def test_a_vote_lasts_until_a_game_is_chosen(three, club):
    ala, bo, _ = three
    refused(patch(bo, club.member(bo), vote="horses"), 409, "not_voting")
    expect(patch(ala, club.path, voting=True))
    refused(patch(ala, club.member(bo), vote="kraby"), 403, "not_member")
    assert [m["vote"] for m in expect(patch(bo, club.member(bo), vote="horses"))["members"]] == [
        None,
        "horses",
        None,
    ]
    club.deal("horses")
    room = club.look()
    assert (room["voting"], room["members"][1]["vote"]) == (False, None)


def test_a_listed_program_is_dealt_into_the_games_that_it_plays(local, club):
    program = local.player("Crab")
    expect(patch(program, "/me", program={"games": ["kraby"], "listed": True}))
    expect(club.host.post(f"{club.path}/members", {"player": program.id}), 201)
    assert program.id in club.deal("kraby")[0]["players"]
    assert program.id not in club.deal("victory")[0]["players"]


def test_a_host_cannot_bring_in_somebody_who_has_blocked_them(three, club):
    ala, bo, _ = three
    expect(ala.delete(club.member(bo)))
    expect(bo.post("/me/blocks", {"player": ala.id}), 204)
    refused(ala.post(f"{club.path}/members", {"player": bo.id}), 403, "stranger")


def test_fellow_members_can_be_invited(three, club):
    table = three[0].host("kraby")
    expect(three[0].post(f"/tables/{table['id']}/invitations", {"player": three[1].id}), 201)


def test_a_deleted_name_is_gone_everywhere(local):
    gone, bo, _ = people = local.players("Aardvark", "Bo", "Cy")
    club = Club(people)
    club.play()
    club.deal()
    feed = Asking(bo, "/me/feed")
    assert "Aardvark" in str(feed.news("room"))
    expect(gone.delete("/me"), 204)
    [room] = [item["room"] for item in feed.news("room")]
    assert hosts(room) == ["Bo"]
    assert [row["name"] for row in room["series"]["standings"]] == ["Former player", "Bo", "Cy"]
    assert gone.id not in room["series"]["round"]["tables"][0]["players"]
    for part in ("", "/series", "/ratings", f"/series/{room['series']['id']}/standings.csv"):
        assert "Aardvark" not in bo.get(club.path + part).text
    assert faults(local) == []


def test_a_code_is_freed_after_a_year_without_use(local, club):
    code = club.look()["code"]
    local.advance(364 * DAY)
    club.play()
    local.advance(364 * DAY)
    assert club.look()["code"] == code
    local.advance(2 * DAY)
    assert club.look()["code"] is None
    refused(club.host.get(f"/room-codes/{code}"), 404, "unknown_code")
    club.deal()
    assert club.look()["code"]


@pytest.mark.parametrize("asker", ["TV", "Bo"])
def test_a_finished_table_becomes_one_room(local, asker):
    tv, ala, bo, di = local.players("TV", "Ala", "Bo", "Di")
    table = tv.start(tv.host("kraby", sit=False, guests=[ala, bo], bots=["easy"]))
    body = {"table_id": table["id"]}
    refused(ala.post("/rooms", body), 409, "not_finished")
    resign(bo, table)
    resign(ala, table)
    feed = Asking(ala, feed_of(table))
    feed.news()
    refused(di.post("/rooms", body), 403, "not_seated")
    room = expect({"TV": tv, "Bo": bo}[asker].post("/rooms", body), 201)
    assert [member["name"] for member in room["members"]] == ["Ala", "Bo", "Gizmo"]
    assert [(row["name"], row["points"]) for row in room["series"]["standings"]] == [
        ("Gizmo", 10),
        ("Ala", 5),
        ("Bo", 0),
    ]
    assert expect(ala.post("/rooms", body), 200)["id"] == tv.look(table)["room_id"] == room["id"]
    assert {item["type"] for item in feed.news()} == {"table", "room"}
    assert expect(tv.get(f"/rooms/{room['id']}"))["you_screen"]
    assert faults(local) == []


def test_a_bot_keeps_its_number_from_table_to_table(local):
    ala, bo = local.players("Ala", "Bo")
    table = ala.start(ala.host("kraby", guests=[bo], bots=["easy"]))
    resign(bo, table)
    resign(ala, table)
    room = expect(ala.post("/rooms", {"table_id": table["id"]}), 201)
    path = f"/rooms/{room['id']}"
    assert room["members"][2]["bot_number"] == 2
    expect(ala.delete(f"{path}/members/{room['members'][2]['id']}"))
    for _ in range(3):
        expect(ala.post(f"{path}/members", {"bot": "easy"}), 201)
    room = expect(ala.post(f"{path}/rounds", {"game": "victory"}), 201)
    numbers = {member["id"]: member["bot_number"] for member in room["members"]}
    assert list(numbers.values()) == [None, None, 0, 1, 3]
    assert room["series"]["standings"][0]["bot_number"] == 2
    [dealt] = room["series"]["round"]["tables"]
    assert [seat["bot_number"] for seat in ala.look(dealt)["seats"]] == [*map(numbers.get, dealt["players"])]
    assert faults(local) == []


def test_the_operator_closes_a_room_for_good(local, three, club):
    club.deal()
    [table], code = club.start(), club.look()["code"]
    with local.database.read() as session:
        assert rooms.last_used(session, 5) == [
            (club.id, code, "Thursdays", local.now, 3, club.host.id, "Ala")
        ]
    with transaction(local.database, local.now) as tx:
        closing.close(tx, club.id)
    local.advance()
    assert club.host.look(table)["status"] == "abandoned"
    refused(club.host.post(f"{club.path}/members", {}), 403, "room_closed")
    with local.database.read() as session:
        assert [row[:5] for row in rooms.last_used(session, 5)] == [(club.id, None, None, local.now, 0)]
