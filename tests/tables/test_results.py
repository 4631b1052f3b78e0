"""Nobody else decides your result, and a game that you never saw counts for nothing."""

from itertools import groupby

import pytest
from sqlalchemy import text

from tableside.core.clock import DAY, HOUR, MINUTE
from tableside.core.moments import millis, timestamp
from tableside.operating import upkeep
from tableside.rivals import tallies
from tests.rooms.club import Club
from tests.support import expect, refused
from tests.support.games import SHORT_TRACK, move_once_each, right_grab


@pytest.fixture
def people(local):
    return local.players("Ala", "Bo", "Cy")


def by_turns(people, first_seat=1, **options):
    ala, *guests = people
    table = ala.start(ala.host("victory", guests=guests, pace="async", **options), first_seat)
    return table, f"/tables/{table['id']}/seats"


def test_by_turns_with_a_clock_nobody_calls_a_stand_in_for_another(local, people):
    ala, bo, cy = people
    table, seats = by_turns(people, turn_seconds=7 * 86400)
    local.advance(6 * DAY)
    for rival in (ala, cy):
        assert rival.look(table)["you_may_replace_from"][1] is None
        refused(rival.delete(f"{seats}/1"), 409, "seat_in_use")
    refused(local.player("Di").delete(f"{seats}/1"), 403, "not_host")
    assert expect(bo.delete(f"{seats}/1"))["seats"][1]["stand_in"]


def test_with_no_time_limit_they_may_once_that_seat_has_kept_them_waiting_for_a_day(local, people):
    ala, _, cy = people
    table, seats = by_turns(people, turn_seconds=None)
    assert millis(cy.look(table)["you_may_replace_from"][1]) == local.now + DAY
    local.advance(DAY - 1)
    refused(ala.delete(f"{seats}/1"), 409, "seat_in_use")
    local.advance(1)
    refused(ala.delete(f"{seats}/2"), 409, "seat_in_use")
    assert expect(cy.delete(f"{seats}/1"))["seats"][1]["stand_in"]


@pytest.mark.parametrize(("waited", "left"), [(2 * DAY, 0), (20 * HOUR, 4 * HOUR)])
def test_never_during_a_holiday_which_is_no_part_of_that_day(local, people, waited, left):
    ala, bo, _ = people
    _, seats = by_turns(people, turn_seconds=None)
    local.advance(waited)
    expect(bo.request("PATCH", "/me", {"away_until": timestamp(local.now + 5 * DAY)}))
    local.advance(5 * DAY + left - 1)
    refused(ala.delete(f"{seats}/1"), 409, "seat_in_use")
    local.advance(1)
    expect(ala.delete(f"{seats}/1"))


def test_at_a_live_table_an_absent_host_lends_no_say_over_a_seat_that_does_not_stall(local, people):
    ala, bo, _ = people
    table = ala.start(ala.host("victory", guests=people[1:]))
    local.advance(3 * MINUTE)
    assert [at is not None for at in bo.look(table)["you_may_replace_from"]] == [True, True, False]
    refused(bo.delete(f"/tables/{table['id']}/seats/2"), 403, "not_host")
    refused(bo.post(f"/tables/{table['id']}/seats/2/handover"), 403, "not_host")
    expect(bo.delete(f"/tables/{table['id']}/seats/0"))


def counted(player):
    return (
        [each["played"] for each in expect(player.get("/me/figures"))["figures"]],
        [each["played"] for each in expect(player.get("/me/tables"))["wins"]],
        [each["name"] for each in expect(player.get("/me/rivals"))["rivals"]],
    )


@pytest.mark.parametrize("counted_before_an_upgrade", [False, True])
def test_a_game_never_seen_is_in_no_figure_and_no_record(
    local, people, monkeypatch, counted_before_an_upgrade
):
    ala, bo, cy = people
    table = ala.start(ala.host("victory", guests=[bo, cy], track=SHORT_TRACK, turn_seconds=60))
    move_once_each([ala, bo], table)
    with monkeypatch.context() as patched:
        if counted_before_an_upgrade:
            patched.setattr(tallies, "uncounted", lambda _: [])
        local.advance(DAY)
    if counted_before_an_upgrade:
        assert counted(cy)[0] == [1]
        with local.database.write() as session:
            session.run(text("UPDATE counters SET value = 3 WHERE name = 'rebuilt_for_snapshot_format'"))
        upkeep.upgrade(local.database)
    assert [seat["uncounted"] for seat in ala.look(table)["seats"]] == [False, False, True]
    assert [counted(each) for each in people] == [([1], [1], ["Bo"]), ([1], [1], ["Ala"]), ([], [], [])]
    assert list(upkeep.faults(local.database)) == []


def test_nor_is_a_race_that_needed_no_stand_in(local, people):
    ala, bo, _ = people
    table = ala.start(ala.host("horses", guests=[bo]))
    while (table := ala.look(table))["status"] != "finished":
        if table["legal_moves"]:
            is_roll = table["legal_moves"][0]["type"] == "roll"
            expect(ala.move(table, table["legal_moves"][0] if is_roll else right_grab(table["state"])))
        local.advance(1000)
    assert (counted(ala), counted(bo)) == (([1], [1], []), ([], [], []))


def test_resigning_before_ones_first_move_does_count(people):
    ala, bo, _ = people
    expect(bo.post(f"/tables/{ala.start(ala.host('kraby', guests=[bo]))['id']}/resign"))
    assert counted(bo) == ([1], [1], ["Ala"])


def lose_on_purpose(local, player, table):
    while (table := player.look(table))["status"] != "finished":
        if table["legal_moves"]:
            expect(player.move(table, min(table["legal_moves"], key=lambda move: move.get("card", "")[-2:])))
        local.advance()
    return table


def test_by_turns_a_host_wins_nothing_by_removing_a_rival_from_the_room(local, people):
    ala, bo, _ = people
    club = Club([ala, bo])
    [table] = club.deal("victory", pace="async", track=SHORT_TRACK)
    club.start()
    move_once_each([ala, bo], table)
    expect(ala.delete(club.member(bo)))
    table = lose_on_purpose(local, ala, table)
    assert (table["places"][table["you"]], club.points["Ala"]) == (2, 0)
    assert [each["won"] for each in expect(ala.get("/me/figures"))["figures"]] == [0]
    assert counted(bo) == ([], [], [])


def test_a_reviews_chart_ends_as_the_places_do(local, people, monkeypatch):
    monkeypatch.setattr("tableside.reviews.findings.MOST_DECISIONS", 1)
    ala, bo, _ = people
    table = ala.start(ala.host("victory", guests=[bo], track=SHORT_TRACK))
    expect(bo.delete(f"/tables/{table['id']}/seats/1"))
    table = lose_on_purpose(local, ala, table)
    assert (table["result"]["winners"], table["places"]) == ([1], [1, 2])
    expect(ala.get(f"/tables/{table['id']}/review"), 202)
    local.advance()
    assert expect(ala.get(f"/tables/{table['id']}/review"))["chances"][-1]["by_seat"] == [1, 0]


def test_a_handed_over_seats_moves_stay_with_whoever_made_them(local, people):
    ala, bo, cy = people
    table = ala.start(ala.host("victory", guests=[bo]))
    seat = f"/tables/{table['id']}/seats/1"
    move_once_each([ala, bo], table)
    ala.hand_over(seat, to=cy)
    move_once_each([ala, cy], table)
    expect(bo.post(f"{seat}/return"))
    move_once_each([ala, bo], table)

    def players():
        events = expect(ala.get(f"/tables/{table['id']}/events", language="en"))["events"]
        played = (each["text"] for each in events if each["type"] == "card_played" and each["seat"] == 1)
        return [name for name, _ in groupby(each[1:].partition("\u2069")[0] for each in played)]

    assert players() == ["Bo", "Cy", "Bo"]
    assert [each["name"] for each in ala.look(table)["seats"][1]["earlier"]] == ["Bo", "Cy"]
    expect(cy.delete("/me"), 204)
    assert players() == ["Bo", "Former player", "Bo"]
