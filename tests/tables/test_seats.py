import pytest

from tableside.core.clock import DAY, MINUTE
from tableside.core.moments import millis
from tableside.records.record import BadRecord
from tableside.records.verify import verify
from tests.support import expect, refused
from tests.support.games import SHORT_TRACK


@pytest.fixture
def people(local):
    return local.players("Ala", "Bo", "Cy")


def start(people, first_seat=0, **options):
    host, *guests = people
    table = host.start(host.host("victory", guests=guests, **options), first_seat)
    return table, f"/tables/{table['id']}/seats"


def stand_ins(table):
    return [seat["seat"] for seat in table["seats"] if seat["stand_in"]]


def test_a_bot_stands_in_for_a_removed_player_who_can_always_come_back(local, people):
    ala, bo, cy = people
    table, seats = start(people, first_seat=1)
    move = bo.look(table)["legal_moves"][0]
    assert stand_ins(expect(ala.delete(f"{seats}/1"))) == [1]
    assert (bo.look(table)["you"], bo.look(table)["legal_moves"]) == (1, [])
    refused(bo.move(table, move), 409, "not_your_turn")
    local.advance()
    assert ala.events(table)[-1]["by"] == "bot"
    refused(cy.post(f"{seats}/1/return"), 403, "not_your_seat")
    assert stand_ins(expect(bo.post(f"{seats}/1/return"))) == []


def test_a_leaving_host_hands_over_and_the_last_to_leave_abandons(people):
    ala, bo, cy = people
    table, seats = start(people)
    assert not expect(ala.delete(f"{seats}/0"))["you_host"]
    assert bo.look(table)["you_host"]
    assert expect(cy.delete(f"{seats}/2"))["status"] == "playing"
    end = expect(bo.delete(f"{seats}/1"))
    assert (end["status"], end["code"], end["to_act"]) == ("abandoned", None, [])
    refused(ala.post(f"{seats}/0/return"), 409, "not_playing")
    refused(ala.get(f"/tables/{table['id']}/record"), 409, "not_finished")


def test_any_player_may_stand_a_bot_in_for_a_host_who_stalls_a_minute(local, people):
    _, bo, cy = people
    table, seats = start(people)
    local.advance(MINUTE - 1)
    refused(bo.delete(f"{seats}/0"), 403, "not_host")
    local.advance(1)
    refused(local.player("Stranger").delete(f"{seats}/0"), 403, "not_host")
    refused(bo.delete(f"{seats}/2"), 403, "not_host")
    assert stand_ins(expect(bo.delete(f"{seats}/0"))) == [0]

    local.advance(MINUTE)
    assert cy.look(table)["to_act"] == [1]
    assert stand_ins(expect(cy.delete(f"{seats}/1"))) == [0, 1]


def test_a_stalling_guest_is_the_hosts_to_deal_with_for_three_minutes(local, people):
    _, seats = start(people, first_seat=1)
    local.advance(3 * MINUTE - 1)
    refused(people[2].delete(f"{seats}/1"), 403, "not_host")
    local.advance(1)
    assert stand_ins(expect(people[2].delete(f"{seats}/1"))) == [1]


def test_a_leaving_host_hands_over_to_somebody_who_is_there(people):
    ala, _, cy = people
    table, seats = start(people)
    for seat in (1, 0):
        expect(ala.delete(f"{seats}/{seat}"))
    assert cy.look(table)["you_host"]


@pytest.mark.parametrize(("sent_off_by", "fresh_clock"), [(0, True), (1, False)], ids=["removed", "left"])
def test_a_returning_player_has_the_full_time_unless_they_chose_to_leave(
    local, people, sent_off_by, fresh_clock
):
    table, seats = start(people, first_seat=1, turn_seconds=60, bot_delay_ms=50_000)
    expect(people[sent_off_by].delete(f"{seats}/1"))
    local.advance(40_000)
    back = expect(people[1].post(f"{seats}/1/return"))
    assert millis(back["deadline"]) - millis(table["deadline"]) == (40_000 if fresh_clock else 0)


def test_a_handover_renews_the_clock_and_records_without_that_still_verify(local, people):
    table, seats = start(people, first_seat=1, turn_seconds=60, track=SHORT_TRACK)
    local.advance(50_000)
    people[0].hand_over(f"{seats}/1", to=local.player("Di"))
    assert millis(people[0].look(table)["deadline"]) == local.now + 60_000
    local.advance(DAY)
    record = expect(people[0].get(f"/tables/{table['id']}/record"))
    handover, late = record["events"][table["version"] : table["version"] + 2]
    late["at"] = table["deadline"]
    with pytest.raises(BadRecord, match="deadline"):
        verify(record)
    del handover["renews_clock"]
    assert verify(record).result == record["result"]


def test_a_minute_is_no_delay_at_an_async_table(local, people):
    table, seats = start(people, pace="async")
    local.advance(60 * MINUTE)
    people[0].look(table)
    refused(people[1].delete(f"{seats}/0"), 409, "seat_in_use")
    refused(people[0].post(f"{seats}/1/handover"), 409, "cannot_hand_over")


def test_a_seat_is_handed_to_another_device_in_the_open_and_can_be_taken_back(local, people):
    ala, bo, cy = people
    table, seats = start(people)
    elsewhere = bo.host("kraby")
    hand = bo.look(table)["state"]["hand"]
    refused(cy.post(f"{seats}/1/handover"), 403, "not_host")
    code = {"code": expect(ala.post(f"{seats}/1/handover"), 201)["code"]}
    refused(ala.post("/handovers", code), 409, "already_seated")
    refused(local.player().post("/transfers", code), 404, "unknown_code")

    tablet = local.player("Bo's tablet")
    taken = expect(tablet.post("/handovers", code))

    assert (taken["you"], taken["state"]["hand"]) == (1, hand)
    assert tablet.look(elsewhere)["you"] is None
    assert cy.events(table)[-1]["type"] == "seat_handed_over"
    refused(local.player("Late").post("/handovers", code), 404, "unknown_code")
    assert (bo.look(table)["you"], bo.look(table)["you_former_seat"]) == (None, 1)
    assert expect(bo.post(f"{seats}/1/return"))["state"]["hand"] == hand
    assert tablet.look(table)["state"]["hand"] is None
    refused(tablet.post(f"{seats}/1/return"), 403, "not_your_seat")


def test_a_handover_code_lapses_when_the_seats_player_is_back(local, people):
    ala, bo, _ = people
    table, seats = start(people, first_seat=1)
    code = {"code": expect(ala.post(f"{seats}/1/handover"), 201)["code"]}
    local.advance(1)
    expect(bo.move(table, bo.look(table)["legal_moves"][0]))
    refused(local.player("Tablet").post("/handovers", code), 404, "unknown_code")


def test_a_host_without_a_seat_stays_host_after_covering_one(people):
    ala, bo, cy = people
    table = expect(ala.post("/tables", {"game": "victory", "sit": False}), 201)
    seats = f"/tables/{table['id']}/seats"
    for guest in (bo, cy):
        expect(guest.post(seats, {}), 201)
    ala.start(table, 0)
    ala.hand_over(f"{seats}/1", to=ala)
    expect(cy.post(f"{seats}/1/return"))
    assert [player.look(table)["you_host"] for player in people] == [True, True, False]


@pytest.fixture
def deserted_seats(local, people):
    """Ala has handed Bo's seat to another device, and then both she and that device have left."""
    _, seats = start(people[:2])
    ala, tablet = people[0], local.player("Tablet")
    ala.hand_over(f"{seats}/1", to=tablet)
    expect(ala.delete(f"{seats}/0"))
    expect(tablet.delete(f"{seats}/1"))
    return seats


def test_whoever_returns_to_a_table_that_its_host_has_left_is_host(people, deserted_seats):
    assert expect(people[0].post(f"{deserted_seats}/0/return"))["you_host"]


def test_a_handover_cannot_be_used_to_throw_somebody_out(people, deserted_seats):
    assert expect(people[1].post(f"{deserted_seats}/1/return"))["you"] == 1
