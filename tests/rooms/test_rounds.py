from tableside.core.clock import DAY, HOUR
from tableside.store import Session
from tests.clients.reference import faults as schema_faults
from tests.rooms.club import NAMES, Club, faults, patch, resign
from tests.support import expect, refused


def test_an_evening_goes_from_game_to_game(local, three, club):
    refused(club.host.post(f"{club.path}/start", {}), 409, "no_round")
    [replaced] = club.deal("victory")
    club.deal("kraby")
    assert club.host.look(replaced)["status"] == "abandoned"
    assert (club.round["number"], club.round["game"], club.round["status"]) == (1, "kraby", "lobby")
    [table] = club.start()
    refused(club.host.post(f"{club.path}/start", {}), 409, "already_started")
    refused(club.host.post(f"{club.path}/rounds", {"game": "horses"}), 409, "round_open")
    club.join(local.player("Di"))
    club.finish(table)
    assert (club.round["status"], club.points) == ("finished", {"Ala": 10, "Bo": 5, "Cy": 0})
    refused(club.host.post(f"/tables/{table['id']}/rematch", {}), 409, "no_rematch")
    expect(patch(three[1], club.member(three[1]), playing=False))
    club.play("horses")
    assert club.points == {"Ala": 20, "Bo": 5, "Cy": 5, "Di": 0}
    assert [row["place"] for row in club.look()["series"]["standings"]] == [1, 2, 2, 4]
    assert schema_faults("Room", club.look()) == []
    assert faults(local) == []


def test_a_rooms_tables_seat_its_members_once_and_obey_its_hosts(local):
    people = local.players(*NAMES[:5])
    club, outsider = Club(people), local.player("Out")
    big, small = club.deal()
    assert (len(big["players"]), len(small["players"])) == (3, 2)
    seats = f"/tables/{small['id']}/seats"
    refused(outsider.post(seats, {}), 403, "not_member")
    refused(club.host.post(seats, {"bot": "easy"}), 403, "not_member")
    refused(club.people[big["players"][0]].post(seats, {}), 409, "already_seated")
    club.join(outsider)
    expect(outsider.post(seats, {}), 201)
    assert club.round["tables"][1]["players"] == [*small["players"], outsider.id]
    elsewhere = small if club.host.id in big["players"] else big
    first = club.people[elsewhere["players"][0]]
    refused(first.post(f"/tables/{elsewhere['id']}/start", {}), 403, "not_host")
    assert club.host.start(elsewhere)["you_host"]
    refused(first.post(f"/tables/{elsewhere['id']}/close", {}), 403, "not_host")
    assert expect(club.host.post(f"/tables/{elsewhere['id']}/close", {}))["status"] == "abandoned"


def test_bots_and_handicaps_carry_over(local, three, club):
    expect(club.host.post(f"{club.path}/members", {"bot": "hard"}), 201)
    [table] = club.deal("horses")
    handicaps = [300 if member == three[1].id else 0 for member in table["players"]]
    expect(patch(club.host, f"/tables/{table['id']}/plan", handicaps_ms=handicaps))
    club.start()
    for person in three:
        resign(person, table)
    club.deal("kraby")
    expect(club.host.post(f"{club.path}/end", {}))
    seen = club.host.look(club.deal("horses")[0])
    by_name = {seat["name"]: ms for seat, ms in zip(seen["seats"], seen["plan"]["handicaps_ms"], strict=True)}
    assert by_name == {"Ala": 0, "Bo": 300, "Cy": 0, "Robo": 0}


def test_an_evening_ends_after_eight_hours_without_a_game(local, club):
    club.deal()
    [table] = club.start()
    local.advance(7 * HOUR)
    club.finish(table)
    local.advance(8 * HOUR - 1)
    assert club.look()["series"]["status"] == "open"
    local.advance(1)
    ended = club.look()["series"]
    assert (ended["status"], ended["standings"][0]["points"]) == ("finished", 10)
    local.advance(7 * DAY)
    club.deal()
    assert (club.round["number"], club.points) == (1, {})
    assert [each["status"] for each in expect(club.host.get(f"{club.path}/series"))["series"]] == [
        "open",
        "finished",
    ]


def test_a_game_by_turns_keeps_the_evening_open_and_one_left_standing_does_not(local, three):
    clubs = {pace: Club(three) for pace in ("async", "live")}
    for pace, club in clubs.items():
        club.deal(pace=pace)
        club.start()
    local.advance(DAY)
    assert [club.look()["series"]["status"] for club in clubs.values()] == ["open", "finished"]
    clubs["live"].finish(clubs["live"].round["tables"][0])
    assert clubs["live"].points["Ala"] == 10


def test_a_tournament_survives_a_no_show_a_drop_out_a_late_entry_and_an_abandoned_table(local):
    club = Club(local.players(*NAMES[:5]))
    _, small = club.open_series(games=["kraby", "horses", "victory"], pairing="swiss")["round"]["tables"]
    absent = club.people[next(member for member in small["players"] if member != club.host.id)]
    expect(patch(club.host, club.member(absent), playing=False))
    big, small = club.start()
    assert (big["status"], small["status"]) == ("playing", "abandoned")
    club.join(late := local.player("Late"))
    club.finish(big)
    local.advance()
    assert (club.round["number"], club.round["game"], club.round["status"]) == (2, "horses", "lobby")
    seated = [member for table in club.round["tables"] for member in table["players"]]
    assert (late.id in seated, absent.id in seated) == (True, False)
    before = club.points
    for table in club.start():
        expect(club.host.post(f"/tables/{table['id']}/close", {}))
    expect(late.delete(club.member(late)))
    local.advance()
    assert club.points == before
    [table] = club.start()
    club.finish(table)
    local.advance()
    series = club.look()["series"]
    assert (series["status"], series["round"]["number"]) == ("finished", 3)
    assert faults(local) == []


def test_a_league_starts_each_round_by_itself_and_says_so(local, three, club, monkeypatch):
    pushed = []
    monkeypatch.setattr(
        "tableside.notifications.outbox.send",
        lambda _, stored, news, people, occasion: pushed.append((news, occasion, len(people))),
    )
    options = {"pace": "async", "takebacks": True}
    [table] = club.open_series(name="Winter", games=["kraby", "horses"], options=options)["round"]["tables"]
    assert (table["status"], club.host.look(table)["options"]["takebacks"]) == ("playing", True)
    club.finish(table)
    for person in three[1:]:
        expect(patch(person, club.member(person), playing=False))
    local.advance()
    assert club.round["number"] == 1
    expect(patch(three[1], club.member(three[1]), playing=True))
    assert (club.round["number"], club.round["status"]) == (2, "playing")
    assert [each for each in pushed if each[0] == "round"] == [("round", 1, 3), ("round", 2, 2)]


def test_a_series_refuses_what_it_cannot_play(local, club):
    refused(
        club.host.post(f"{club.path}/series", {"games": ["kraby"], "options": {"even_up": True}}),
        422,
        "invalid_request",
    )
    refused(club.host.post(f"{club.path}/series", {"games": ["kraby"] * 51}), 422, "invalid_request")
    alone = Club([club.host])
    refused(club.host.post(f"{alone.path}/series", {"games": ["kraby"]}), 409, "too_few_players")
    assert alone.look()["series"] is None


def statements(monkeypatch, action):
    run, execute = [], Session._execute
    with monkeypatch.context() as patched:
        patched.setattr(Session, "_execute", lambda *args: run.append(str(args[1])) or execute(*args))
        expect(action())
    return run


def test_a_move_at_a_plain_table_asks_nothing_about_rooms(three, club, monkeypatch):
    ala, bo, _ = three
    table = ala.start(ala.host("victory", guests=[bo]))
    run = statements(monkeypatch, lambda: ala.move(table, table["legal_moves"][0]))
    assert run
    assert not [statement for statement in run if "room_members" in statement or "room_tables" in statement]


def test_those_who_share_a_phone_share_a_table(local):
    club = Club(local.players(*NAMES[:5]))
    guest = expect(club.host.post("/me/guests", {"name": "Kit"}), 201)
    kit = local.player("Kit", guest["token"])
    kit.id = guest["id"]
    club.join(kit)
    for _ in range(3):
        assert any({club.host.id, kit.id} <= set(table["players"]) for table in club.play())
