"""Challenges, rivals, holidays, and what keeps a table by turns moving."""

import re

import pytest
from playwright.sync_api import expect

from tests.pwa.devices import SMALL_PHONE
from tests.pwa.steps import expect_my_turn, press, sheet, table_id_of, until
from tests.pwa.toasts import expect_toast, record_toasts
from tests.support import Player
from tests.support import expect as answer

HALF_A_DAY_LATER = """source("pwa/src/api/clock.ts").then(({ serverNow, setClock }) =>
    setClock(new Date(serverNow() + 12 * 3600e3).toJSON(), performance.now()))"""


@pytest.fixture
def beat(api):
    def play(winner, loser, game="kraby"):
        answer(loser.post(f"/tables/{api.started(game, [winner, loser])}/resign"))

    return play


def invitations(player):
    return answer(player.get("/me/invitations"))["invitations"]


def test_a_challenge_starts_when_all_have_answered(devices, api, beat, ala, bo, cy):
    beat(ala, bo)
    beat(cy, ala)
    page, rival = devices.open(player=ala), devices.open(player=bo)
    press(page, "Challenge Bo")
    page.get_by_text("Invite more players").click()
    page.get_by_label("Cy", exact=True).check()
    press(sheet(page), "Victory")
    expect(sheet(page)).to_contain_text("Takes about 8 weeks.")
    press(page, "Send challenge")
    table_id = table_id_of(page)
    expect(page.locator(".invited small")).to_have_text(["Invited", "Invited"])

    assert cy.delete(f"/me/invitations/{invitations(cy)[0]['id']}").ok
    expect(page.locator(".invited", has_text="Cy")).to_contain_text("Declined")
    card = rival.get_by_role("article", name="Ala challenges you to Victory")
    expect(card).to_contain_text("By turns")
    press(card, "Accept")
    assert table_id_of(rival) == table_id
    for each in (page, rival):
        expect(each.locator(".board")).to_be_visible()


def test_a_rivals_page_has_our_record_and_blocks_and_figures_keep_practice_apart(devices, api, beat, ala, bo):
    beat(bo, ala, "victory")
    beat(ala, bo)
    beat(ala, bo)
    answer(ala.post(f"/tables/{api.started('kraby', [ala], bots=1)}/resign"))
    answer(bo.post(f"/tables/{api.lobby('horses', [bo])}/invitations", {"player": ala.id}), 201)
    page = devices.open(player=ala)
    press(page, "Decline")
    expect(page.locator(".challenge")).to_have_count(0)
    assert invitations(ala) == []

    page.get_by_role("link", name="You lead 2–1").click()
    expect(page.get_by_text("You finished ahead in the last 2 games.")).to_be_visible()
    expect(page.locator(".counts tbody tr")).to_have_text(["Kraby200", "Victory001"])
    expect(page.locator(".table-link .chip")).to_have_text(["Ahead", "Ahead", "Behind"])
    press(page, "Block")
    press(sheet(page), "Block Bo")
    expect(page.get_by_role("button", name="Unblock: Bo")).to_be_visible()

    page.goto("/rivals")
    figures = ["With peoplePlayedWonKraby22Victory10", "PracticePlayedWonKraby10"]
    expect(page.locator(".counts")).to_have_text(figures)
    press(page, "Unblock: Bo")
    expect(page.get_by_role("button", name="Challenge Bo")).to_be_visible()


def test_a_lobby_invites_a_program_that_plays_its_game_and_a_fellow_member(devices, api, ala, bo):
    room = answer(ala.post("/rooms"), 201)
    answer(bo.post(f"/rooms/{room['id']}/members"), 201)
    program, other = api.player("0 Deep Crab"), api.player("0 Deep Horse")
    for each, game in [(program, "kraby"), (other, "horses")]:
        answer(each.request("PATCH", "/me", {"program": {"games": [game], "listed": True}}))
    table_id = api.lobby("kraby", [ala])
    page = devices.open(f"/table/{table_id}", player=ala)
    press(page, "Outside programs")
    press(page, "Invite: 0 Deep Crab")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert until(page, lambda: invitations(program))[0]["table_id"] == table_id
    assert program.post(f"/tables/{table_id}/seats").ok
    expect(page.locator(".seat-list li", has_text="Deep Crab")).to_contain_text("Program")

    press(page, "Invite a rival")
    press(page, "Invite: Bo")
    expect(page.locator(".invited")).to_contain_text("Bo")
    for each in (program, other):
        assert each.delete("/me").ok


def test_a_holiday_is_set_in_the_settings_and_a_rival_sees_it_in_place_of_nudge(devices, api, ala, bo):
    table_id = api.started("kraby", [ala, bo], pace="async")
    settings = devices.open("/settings", player=ala)
    settings.get_by_label("For how long (30 days left)").select_option(label="30 days")
    press(settings, "Start holiday")
    expect(settings.get_by_text("You are on holiday until")).to_be_visible()

    page = record_toasts(devices.open(f"/table/{table_id}", player=bo, inside=True))
    expect(page.locator(".notice")).to_contain_text("Ala is on holiday until")
    press(page, "Menu")
    expect(page.get_by_role("button", name="Nudge")).to_have_count(0)
    press(page, "Close")

    press(settings, "End holiday")
    expect(page.locator(".notice")).to_have_count(0)
    page.evaluate(HALF_A_DAY_LATER)
    press(page.locator(".notice", has_text="Still waiting for Ala."), "Nudge")
    expect_toast(page, "Nudged.")
    settings.goto(f"/table/{table_id}")
    expect(settings.locator(".notice")).to_contain_text("nudges you")
    press(page, "Menu")
    press(sheet(page), "Nudge")
    expect_toast(page, "in the last twelve hours")
    devices.expect_errors("429")


def test_a_queued_card_is_kept_over_a_reload_and_played_and_what_led_to_it_is_caught_up_on(
    devices, api, ala, bo
):
    table_id = api.started("victory", [ala, bo], pace="async")
    table = {"id": table_id}
    hand = bo.look(table)["state"]["hand"]
    lead = ala.look(table)["legal_moves"][0]
    card = next((card for card in hand if card.split("-")[0] == lead["card"].split("-")[0]), hand[0])
    page = devices.open(f"/table/{table_id}", player=bo)
    press(page, "Got it")
    press(page, "Queue a card")
    page.locator(".ahead button").nth(list(dict.fromkeys(hand)).index(card)).click()
    expect(page.locator(".notice")).to_contain_text("Queued, in secret")
    page.reload()
    expect(page.locator(".notice")).to_contain_text("Queued, in secret")

    page.goto("/")
    answer(ala.move(ala.look(table), lead))
    assert [event["card"] for event in api.events(table_id, "card_played")] == [lead["card"], card]
    page.goto(f"/table/{table_id}")
    expect(page.get_by_role("list", name="Since your last look")).to_contain_text("Ala plays")
    expect(page.get_by_text("Queued, in secret")).to_have_count(0)


def test_a_queued_card_that_is_dropped_is_told_of_until_that_is_closed(devices, api, ala, bo, cy):
    table_id = api.started("victory", [ala, bo, cy], pace="async", takebacks=True)
    api.move(ala, table_id)
    page = devices.open(f"/table/{table_id}", player=cy)
    press(page, "Got it")
    press(page, "Queue a card")
    page.locator(".ahead button").first.click()
    notice = page.locator(".notice")
    expect(notice).to_contain_text("Queued, in secret")

    answer(ala.post(f"/tables/{table_id}/takeback"))
    for player in (bo, cy):
        answer(player.post(f"/tables/{table_id}/takeback/accept"))
    expect(notice).to_have_text(re.compile("^Your queued card was not played: "))
    press(notice, "Close")
    expect(notice).to_contain_text("Know your next card?")


def test_a_card_is_queued_on_a_shared_phone_and_shown_to_its_player_alone(devices, api, ala, bo):
    kit = Player(api.url, "Kit", answer(bo.post("/me/guests", {"name": "Kit"}), 201)["token"])
    table_id = api.started("victory", [ala, bo, kit], pace="async")
    page = devices.open(f"/table/{table_id}", player=bo, size=SMALL_PHONE)
    press(page, "Got it")

    def look_as(name):
        press(page, "Queue a card")
        expect(page.locator(".ahead")).to_have_count(0)
        page.get_by_role("button", name=re.compile(f"I am .?{name}")).click()
        expect(page.locator(".ahead")).to_be_visible()

    look_as("Kit")
    page.locator(".ahead button").first.click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    queued = [answer(each.get(f"/tables/{table_id}/queued-move"))["move"] for each in (bo, kit)]
    assert queued == [None, {"type": "play", "card": kit.look({"id": table_id})["state"]["hand"][0]}]
    look_as("Bo")
    expect(page.get_by_text("Queued, in secret")).to_have_count(0)
    press(sheet(page), "Close")
    look_as("Kit")
    expect(sheet(page)).to_contain_text("Queued, in secret")
    api.move(ala, table_id)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_auto_play_is_offered_at_a_forced_move(devices, api, ala, bo):
    table_id = api.started("victory", [ala, bo], pace="async")
    players = [ala, bo]
    # The last card of a deal, at the latest, is forced and follows the other's, which gives news to dismiss.
    while True:
        [mover] = api.table(table_id)["to_act"]
        [seat] = api.move(players[mover], table_id)["to_act"]
        if seat != mover and len(players[seat].look({"id": table_id})["legal_moves"]) == 1:
            break
    page = devices.open(f"/table/{table_id}", player=players[seat])
    press(page, "Got it")
    expect_my_turn(page)
    press(page, "Play my only move for me")
    until(page, lambda: api.table(table_id)["seats"][seat]["auto_play"])
