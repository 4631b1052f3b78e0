"""What a room makes counts against the person who caused it."""

from dataclasses import replace

import pytest

from tableside.core.clock import DAY, MINUTE, SECOND
from tableside.jobs.scheduler import Scheduler
from tableside.operating import admin
from tableside.records import importing
from tableside.reviews.judging import REVIEWS
from tableside.rooms import room, rounds
from tableside.store import rates
from tableside.tables import owners
from tableside.tables.discarding import DISCARDS
from tableside.tables.due.jobs import HARD_MOVES
from tests.rooms.club import Club, faults, resign
from tests.support import expect, refused

LEAGUE = {"games": ["kraby"] * 3, "options": {"pace": "async", "bot_think_ms": 10}}


def with_bots(people, bots):
    club = Club(people)
    for _ in range(bots):
        expect(club.host.post(f"{club.path}/members", {"bot": "hard"}), 201)
    return club


def guest_of(local, player):
    made = expect(player.post("/me/guests", {"name": "Guest"}), 201)
    guest = local.player("Guest", token=made["token"])
    guest.id = made["id"]
    return guest


def listed(local, *keys):
    return [tuple(table[key] for key in keys) for table in admin.tables(local.database, None, 100)]


def finished_game(player):
    table = player.start(player.host("victory", bots=["easy"]))
    expect(player.move(table, table["legal_moves"][0]))
    resign(player, table)
    return f"/tables/{table['id']}"


def test_all_the_leagues_of_a_player_and_their_guests_take_one_turn(local):
    ala, bo = local.players("Ala", "Bo")
    for host in (ala, guest_of(local, ala)):
        with_bots([host], 11).open_series(**LEAGUE)
    local.now += MINUTE
    bos = bo.start(bo.host("victory", bots=["hard"]), first_seat=1)

    jobs = local.lease(HARD_MOVES)

    assert [job.owner for job in jobs[:3]] == [ala.id, bo.id, ala.id]
    assert jobs[1].key[0] == bos["id"]
    assert {(each["owner"], each["owner_id"]) for each in admin.rooms(local.database, ala.id, 9)} == {
        ("Ala", ala.id)
    }


def test_reviews_and_imports_have_a_share_beside_a_league_and_an_owner_has_one_of_each_at_a_time(
    local, monkeypatch
):
    monkeypatch.setattr(importing, "PATIENCE_SECONDS", 0)
    ala, bo = local.players("Ala", "Bo")
    for path in (finished_game(bo), finished_game(bo)):
        expect(bo.get(f"{path}/review"), 202)
        refused(bo.post("/records", expect(bo.get(f"{path}/record"))), 503, "no_worker")
    with_bots([ala], 31).open_series(**LEAGUE)
    local.now += MINUTE
    kinds = [HARD_MOVES, REVIEWS, importing.CHECKING]
    scheduler = Scheduler(local.database, kinds)

    first, second = (scheduler.lease(kinds, local.now, 4) for _ in range(2))

    assert [job.kind for job in first] == [*kinds, HARD_MOVES]
    assert {job.kind for job in second} == {HARD_MOVES}
    local.run(first[2])
    assert listed(local, "owner_id").count((bo.id,)) == 3
    assert importing.CHECKING in [job.kind for job in scheduler.lease(kinds, local.now, 4)]


def test_dealt_tables_and_those_of_guests_count_as_open_tables(local, monkeypatch):
    monkeypatch.setattr(owners, "OPEN_TABLES", 3)
    ala, bo = local.players("Ala", "Bo")
    guest = guest_of(local, ala)
    club = with_bots([ala, bo], 6)
    club.open_series(**LEAGUE)

    refused(ala.post(f"{club.path}/series", LEAGUE), 429, "too_many_tables")
    guest.host("kraby")
    for maker in (ala, guest):
        refused(maker.post("/tables", {"game": "kraby"}), 429, "too_many_tables")
    assert bo.host("kraby")


def test_a_class_of_programs_plays_its_whole_league_and_a_round_past_the_limits_only_waits(
    local, monkeypatch
):
    monkeypatch.setattr(owners, "NEW_TABLES", replace(owners.NEW_TABLES, most=5))
    club = Club(local.players(*(f"Pupil {number}" for number in range(8))))
    for pupil in list(club.people.values())[1:]:
        expect(pupil.request("PATCH", "/me", {"program": {"games": ["kraby"]}}))
    club.open_series(**LEAGUE)

    def play_round():
        for table in club.round["tables"]:
            club.finish(table)
        local.advance()
        return club.round["number"]

    assert [play_round(), play_round()] == [2, 2]
    club.join(local.player("Late"))
    expect(club.host.request("PATCH", club.path, {"name": "Renamed"}))
    local.advance(rates.WINDOW)
    assert club.round["number"] == 3
    play_round()
    assert club.look()["series"]["ended_at"]


@pytest.mark.parametrize(
    ("module", "name", "path", "body"),
    [
        (owners, "NEW_TABLES", "/tables", {"game": "kraby"}),
        (owners, "NEW_TABLES", "{room}/rounds", {"game": "kraby"}),
        (rounds, "NEW_ROUNDS", "{room}/rounds", {"game": "kraby"}),
        (rounds, "NEW_ROUNDS", "{room}/series", {}),
        (room, "NEW_ROOMS", "/rooms", {}),
    ],
)
def test_making_things_has_a_rate(local, club, monkeypatch, module, name, path, body):
    local.advance(rates.WINDOW)
    monkeypatch.setattr(module, name, replace(getattr(module, name), most=2))
    path = path.format(room=club.path)
    for _ in range(2):
        expect(club.host.post(path, body), 201)

    refused(answer := club.host.post(path, body), 429, "rate_limited")

    local.advance(int(answer.headers["Retry-After"]) * SECOND)
    expect(club.host.post(path, body), 201)


def test_dealing_again_and_again_keeps_two_lobbies_and_then_one(local, club):
    dealt = []
    for _ in range(5):
        dealt += club.deal()
        local.advance()
    assert sorted(listed(local, "status", "id")) == [("abandoned", dealt[3]["id"]), ("lobby", dealt[4]["id"])]

    local.advance(MINUTE)
    assert listed(local, "id") == [(dealt[4]["id"],)]
    assert (club.round["number"], faults(local)) == (1, [])


def test_a_round_is_dealt_again_with_its_options_though_its_lobby_was_removed_first(local, club):
    club.open_series(games=["kraby"])
    [lobby] = club.deal("victory", hints=True)
    admin.close(local.database, lobby["id"])
    local.now += MINUTE
    for job in local.lease(DISCARDS):
        local.run(job)

    local.advance()

    assert club.host.look(club.round["tables"][0])["options"]["hints"]


def test_a_closed_lobby_is_removed_after_a_day_and_a_feed_that_missed_it_is_told(local):
    ala = local.player("Ala")
    lobby, played = ala.host("kraby"), ala.start(ala.host("kraby", bots=["easy"]))
    cursor = expect(ala.get("/me/feed", wait=0))["cursor"]
    for table in (lobby, played):
        admin.close(local.database, table["id"])

    local.advance(DAY - 1)
    assert len(listed(local, "id")) == 2
    local.advance(1)
    assert listed(local, "id") == [(played["id"],)]
    items = expect(ala.get("/me/feed", cursor=cursor, wait=0))["items"]
    assert [item["table_id"] for item in items if item["type"] == "removed"] == [lobby["id"]]


@pytest.mark.parametrize("leaves_first", [False, True])
def test_a_ban_ends_what_its_player_dealt_and_leaves_the_room_to_the_others(local, leaves_first):
    ala, bo = local.players("Ala", "Bo")
    club = with_bots([ala, bo], 6)
    for _ in range(2):
        club.open_series(**LEAGUE)
    ala.start(ala.host("kraby", bots=["hard", "hard"], sit=False))
    if leaves_first:
        expect(ala.delete(club.member(ala)))
    own = bo.host("kraby")

    admin.ban(local.database, ala.id)
    local.advance()

    assert [id_ for id_, status in listed(local, "id", "status") if status != "abandoned"] == [own["id"]]
    assert [each["owner"] for each in admin.rooms(local.database, None, 9)] == ["Bo"]
    assert expect(bo.get(club.path))["series"]["ended_at"]


def test_a_host_who_deletes_themselves_leaves_the_league_running_for_the_next_host(local):
    ala, bo, cy = local.players("Ala", "Bo", "Cy")
    club = with_bots([ala, bo, cy], 9)
    club.open_series(**LEAGUE)

    expect(ala.delete("/me"), 204)

    assert {owner for owner, status in listed(local, "owner_id", "status") if status == "playing"} == {bo.id}
    assert expect(bo.get(club.path))["series"]["ended_at"] is None
