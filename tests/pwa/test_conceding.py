"""Resigning, taking back, and closing a lobby."""

import re

from playwright.sync_api import expect

from tests.pwa.games.positions import stop_timers
from tests.pwa.network import api_requests, ends
from tests.pwa.steps import (
    add_guest,
    aim_at,
    expect_my_turn,
    move_by_touch,
    press,
    settled,
    sheet,
    table_id_of,
    tap_at,
    until,
)
from tests.pwa.toasts import expect_toast, record_toasts
from tests.support import Player
from tests.support import expect as answer

HAND = ".victory-hand [data-card]"


def from_the_menu(page, name):
    press(page, "Menu")
    press(sheet(page), name)


def test_resigning_is_asked_once_and_the_result_and_the_replay_tell_of_it(devices, api, ala, bo):
    table_id = api.started("kraby", [ala, bo])
    page = devices.open(f"/table/{table_id}", player=ala)
    from_the_menu(page, "Resign")
    expect(sheet(page)).to_contain_text("the game ends now")
    assert api.table(table_id)["status"] == "playing"
    press(sheet(page), "Resign")

    expect(page.get_by_role("heading", name="Bo wins!")).to_be_visible()
    expect(page.locator(".ranking li").last).to_contain_text("You · Resigned")
    expect(page.locator(".outcome .note")).to_have_text([re.compile("^Ala resigned")])
    expect(page.locator(".seat-tag")).not_to_have_count(0)
    expect(page.locator(".seat-robot")).to_have_count(0)
    press(page, "Replay")
    scrubber = page.get_by_label("Position in the game")
    scrubber.fill(str(int(scrubber.get_attribute("max")) - 1))
    expect(page.locator(".prompt")).to_have_text("Ala resigns.")


def test_a_guest_takes_back_and_resigns_alone(devices, api, ala, bo):
    table_id = api.lobby("victory", [ala, bo], takebacks=True)
    page = devices.open(f"/table/{table_id}", player=ala)
    add_guest(page, "Olle")
    expect(page.get_by_role("button", name="Remove Olle")).to_be_visible()
    ala.start({"id": table_id}, first_seat=2)
    press(page, "Show my hand")
    move_by_touch(page, "victory")
    press(page, "Show my hand")
    expect_my_turn(page)

    from_the_menu(page, "Take back Olle’s move")
    expect(page.locator(".notice")).to_contain_text("Olle asks to take a move back. Ala, do you agree?")
    expect(page.locator(HAND)).to_have_count(0)
    press(page, "Agree")
    expect(page.locator(".notice")).to_contain_text("Waiting for Bo")
    assert bo.post(f"/tables/{table_id}/takeback/accept").ok
    expect(page.get_by_role("heading", name="Pass the phone to Olle")).to_be_visible()
    expect(page.locator(HAND)).to_have_count(0)

    from_the_menu(page, "Olle resigns")
    expect(sheet(page)).to_contain_text("a bot plays your seat out")
    press(sheet(page), "Olle resigns")
    expect(page.get_by_role("heading", name="Pass the phone to Ala")).to_be_visible()
    expect(page.get_by_role("button", name="Take my seat back")).to_have_count(0)
    assert [seat["resigned"] for seat in api.table(table_id)["seats"]] == [False, False, True]


def test_a_takeback_is_refused_and_then_agreed_to(devices, api, ala, bo):
    table_id = api.started("victory", [ala, bo], takebacks=True)
    page = devices.open(f"/table/{table_id}", player=bo)
    api.move(ala, table_id)
    played = page.locator(".victory-places .victory-card")
    expect(played).to_have_count(1)
    for reply, cards_left in [("Refuse", 1), ("Agree", 0)]:
        assert ala.post(f"/tables/{table_id}/takeback").ok
        expect(page.locator(".notice")).to_contain_text("Ala asks to take a move back.")
        press(page, reply)
        expect(page.locator(".notice")).to_have_count(0)
        expect(played).to_have_count(cards_left)

    press(page, "Menu")
    press(sheet(page), "Game log")
    lines = sheet(page).get_by_role("listitem")
    expect(lines.first).to_have_text("Ala takes a move back.")
    expect(lines.filter(has_text="(Taken back.)")).to_have_text([re.compile("^Ala plays")])


def test_practice_has_a_plain_undo_and_no_talk(devices, api, ala):
    table_id = api.started("victory", [ala], bots=1, takebacks=True)
    page = record_toasts(devices.open(f"/table/{table_id}", player=ala))
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    expect(page.get_by_role("button", name="Talk")).to_have_count(0)
    move_by_touch(page, "victory")
    expect(page.locator(HAND)).to_have_count(6)
    press(page, "Undo")
    expect(page.locator(HAND)).to_have_count(7)
    expect_toast(page, "no longer counts")


def test_a_double_tap_on_undo_takes_back_one_move(devices, api, ala):
    table = {"id": api.started("victory", [ala], bots=1, takebacks=True)}
    for _ in range(2):
        api.move(ala, table["id"])
        ala.wait_for(table, lambda table: table["legal_moves"])
    page = devices.open(f"/table/{table['id']}", player=ala)
    undo = page.get_by_role("button", name="Undo")
    place = aim_at(undo)
    asked = api_requests(page)
    stop_timers(page)
    tap_at(page, place)
    expect(page.locator(".toast")).to_contain_text("no longer counts")
    expect(undo).to_be_enabled()
    expect(undo).not_to_have_attribute("aria-busy", "true")
    tap_at(page, place)
    page.clock.resume()
    settled(page)
    assert ends(asked).count("takeback") == 1


def test_a_slide_that_drew_a_tile_is_not_offered_back_on_a_shared_phone(devices, api, ala, bo):
    kit = Player(api.url, "Kit", answer(ala.post("/me/guests", {"name": "Kit"}), 201)["token"])
    table_id = api.started("kraby", [kit, ala, bo], takebacks=True)
    api.move(kit, table_id)
    page = devices.open(f"/table/{table_id}", player=ala)
    expect(page.get_by_role("heading", name="Pass the phone to Kit")).to_be_visible()
    press(page, "Menu")
    expect(page.get_by_role("button", name="Take back my move")).to_be_disabled()


def test_a_rematch_whose_lobby_has_closed_leads_on_to_a_new_one(devices, api, ala, bo):
    table_id = api.started("kraby", [ala, bo])
    answer(bo.post(f"/tables/{table_id}/resign"))
    page = devices.open(f"/table/{table_id}", player=bo)
    press(page, "Rematch")
    expect(page.locator(".seat-list")).to_contain_text("Ala")
    answer(ala.post(f"/tables/{table_id_of(page)}/close"))
    expect(page.get_by_role("alert")).to_have_text("The host has closed this table.")
    press(page, "Rematch")
    expect(page.locator(".seat-list")).to_contain_text("Ala")

    answer(ala.post(f"/tables/{table_id_of(page)}/close"))
    page.goto(f"/table/{table_id}")
    press(page, "Rematch")
    expect(page.locator(".seat-list")).to_contain_text("Ala")


def test_new_tables_allow_takebacks_except_in_a_race_and_a_host_closes_one(devices, api, ala, bo):
    page = devices.open(player=ala)
    for game, is_allowed in [("Kraby", True), ("Horses", False)]:
        press(page.get_by_role("article", name=game), "New table")
        press(page, "Create table")
        table_id = table_id_of(page)
        assert api.table(table_id)["options"]["takebacks"] is is_allowed
        press(page, "Close table")
        press(sheet(page), "Close table")
        until(page, lambda: page.url.endswith("/"))
        assert api.table(table_id)["status"] == "abandoned"
    page.goto(f"/table/{table_id}")
    expect(page.get_by_role("alert")).to_have_text("The host has closed this table.")
