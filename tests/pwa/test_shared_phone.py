import pytest
from playwright.sync_api import expect

from tests.pwa.steps import add_guest, expect_my_turn, move_by_touch, press, sheet
from tests.support import Player
from tests.support import expect as answer

HAND = ".victory-hand [data-card]"


@pytest.fixture
def shared(devices, api, ala, bo):
    """Ala is to play, then Bo on a phone of his own, then Olle on Ala's. Gives the table and her page."""
    table_id = api.lobby("victory", [ala, bo])
    page = devices.open(f"/table/{table_id}", player=ala)
    add_guest(page, "Olle")
    expect(page.get_by_role("button", name="Remove Olle")).to_be_visible()
    api.start(ala, table_id)
    expect_cover_for(page, "Ala")
    return table_id, page


def expect_cover_for(page, name):
    expect(page.get_by_role("heading", name=f"Pass the phone to {name}")).to_be_visible()
    expect(page.locator(HAND)).to_have_count(0)


def test_no_hand_is_open_while_somebody_on_another_phone_thinks(api, bo, shared):
    table_id, page = shared
    press(page, "Show my hand")
    press(page, "Hide my hand")
    expect_cover_for(page, "Ala")
    press(page, "Show my hand")
    move_by_touch(page, "victory")
    expect(page.locator(".prompt")).to_contain_text("Bo")
    expect(page.locator(HAND)).to_have_count(0)
    expect(page.locator(".board")).to_be_visible()

    api.move(bo, table_id)
    expect_cover_for(page, "Olle")
    press(page, "Show my hand")
    expect_my_turn(page)
    expect(page.locator(HAND)).to_have_count(7)


def test_handing_over_one_of_two_seats_uncovers_nothing_and_can_be_undone(ala, cy, shared):
    table_id, page = shared
    ala.hand_over(f"/tables/{table_id}/seats/0", to=cy)
    expect_cover_for(page, "Olle")
    page.reload()
    expect_cover_for(page, "Olle")

    press(page, "Show my hand")
    expect(page.locator(HAND)).to_have_count(7)
    press(page, "Take my seat back")
    expect_cover_for(page, "Ala")


def test_a_guest_who_only_borrowed_a_seat_is_not_offered_it_back(devices, api, ala, bo):
    kit = Player(api.url, "Kit", answer(ala.post("/me/guests", {"name": "Kit"}), 201)["token"])
    table_id = api.started("victory", [ala, bo])
    ala.hand_over(f"/tables/{table_id}/seats/1", to=kit)
    page = devices.open(f"/table/{table_id}", player=ala)
    expect_cover_for(page, "Ala")
    with page.expect_response(
        lambda response: kit.token in response.request.headers.get("authorization", "")
    ):
        answer(bo.post(f"/tables/{table_id}/seats/1/return"))
    press(page, "Show my hand")
    expect_my_turn(page)
    expect(page.locator(".notice")).to_have_count(0)


def test_a_guest_leaves_alone_and_the_last_person_is_told_that_the_table_closes(api, bo, shared):
    table_id, page = shared
    press(page, "Show my hand")
    expect(page.locator(HAND)).to_have_count(7)
    press(page, "Menu")
    press(page, "Olle leaves the table")
    expect(page.locator(HAND)).to_have_count(0)
    expect(sheet(page)).to_contain_text("you can take your seat back")
    press(sheet(page), "Olle leaves the table")
    expect(page.locator(".notice")).to_contain_text("A bot is standing in for Olle.")
    expect_cover_for(page, "Ala")
    assert [seat["left"] for seat in api.table(table_id)["seats"]] == [False, False, True]

    assert bo.delete(f"/tables/{table_id}/seats/1").ok
    expect(page.locator(".latest")).to_contain_text("A bot is standing in for Bo.")
    press(page, "Menu")
    press(page, "Ala leaves the table")
    expect(sheet(page)).to_contain_text("The table closes for good")
    press(sheet(page), "Ala leaves the table")
    expect(page.get_by_role("region", name="Games")).to_be_visible()
    assert api.table(table_id)["status"] == "abandoned"
