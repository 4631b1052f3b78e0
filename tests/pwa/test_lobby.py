import re

import pytest
from playwright.sync_api import expect

from tests.pwa.devices import TV
from tests.pwa.network import freeze_feed
from tests.pwa.reading import cut_text
from tests.pwa.steps import (
    add_guest,
    expect_my_turn,
    join,
    move_by_touch,
    press,
    sheet,
    stored,
    table_id_of,
    until,
)
from tests.support import expect as answer


def new_table(page, game, name):
    press(page.get_by_role("article", name=game), "New table")
    page.get_by_label("Your name").fill(name)
    press(page, "Create table")
    return table_id_of(page)


def freeze_table(page, viewer, table_id, **changes):
    freeze_feed(page, viewer, f"/tables/{table_id}", "table", changes)


def test_a_typed_code_joins_and_the_host_sets_the_game_up(devices, api):
    host, guest = devices.open(), devices.open()
    table_id = new_table(host, "Horses", "Ala")
    reach = "This link works only on this computer, not elsewhere on this network."
    expect(host.get_by_text(reach)).to_be_visible()
    expect(host.get_by_role("button", name="Start game")).to_be_disabled()

    guest.get_by_label("Table code").fill(f" {host.locator('.big-code').inner_text().lower()} ")
    press(guest, "Join")
    join(guest, "Bo")
    expect(guest.get_by_text("Waiting for the host to start")).to_be_visible()
    press(host, "Add a bot: Easy")
    press(host, "Remove Gizmo")
    expect(host.locator(".seat-list bdi")).to_have_text(["Ala", "Bo"])
    press(host, "Add a bot: Hard")
    expect(guest.locator(".seat-list .who").last).to_have_text("GizmoBot · Hard")
    expect(host.locator(".seat-list bdi")).to_have_count(3)

    host.get_by_label("Who starts").select_option(label="Bo")
    host.get_by_role("group", name="Handicaps").get_by_label("Ala").select_option("500")
    expect(guest.locator(".seat-list .who")).to_contain_text(["+0.5 sec", "Goes first"])
    press(host, "Start game")
    expect_my_turn(guest)
    table = api.table(table_id)
    assert (table["to_act"], table["handicaps_ms"]) == ([1], [500, 0, 0])

    guest.reload()
    expect_my_turn(guest)


def test_the_answer_to_one_choice_leaves_the_hosts_other_lists_in_place(devices, api, ala, bo):
    page = devices.open(f"/table/{api.lobby('horses', [ala, bo])}", player=ala)
    handicap = page.get_by_role("group", name="Handicaps").get_by_label("Ala").element_handle()
    page.get_by_label("Who starts").select_option(label="Bo")
    expect(page.locator(".seat-list")).to_contain_text("Goes first")
    assert handicap.evaluate("list => list.isConnected")

    press(page, "Add a bot: Easy")
    expect(page.get_by_label("Who starts").get_by_role("option")).to_have_count(4)


def test_a_removed_player_is_told_and_a_newcomer_is_not(devices, api, ala, bo):
    path = f"/table/{api.lobby('victory', [ala, bo])}"
    host, guest = devices.open(path, player=ala), devices.open(path, player=bo)
    expect(guest.get_by_text("Waiting for the host to start")).to_be_visible()
    press(host, "Remove Bo")
    expect(guest.get_by_text("You no longer have a seat at this table.")).to_be_visible()
    press(host, "Let somebody back in")
    press(host, "Invite: Bo")
    expect(host.locator(".invited")).to_contain_text("Bo")
    join(guest, "Bo")

    newcomer = devices.open(path)
    expect(newcomer.get_by_role("button", name="Join")).to_be_visible()
    expect(newcomer.get_by_text("You no longer have a seat")).to_have_count(0)


@pytest.mark.parametrize(
    ("host", "reach"),
    [
        ("192.168.1.20", "network"),
        ("127.0.0.1", "computer"),
        ("localhost", "computer"),
        ("[::1]", "computer"),
    ],
)
def test_the_lobby_says_how_far_its_link_reaches(devices, api, ala, host, reach):
    table_id = api.lobby("victory", [ala])
    page = devices.open(None)
    freeze_table(page, api.spectator, table_id, join_url=f"http://{host}:8420/join/AAAAA")
    page.goto(f"/tv/{table_id}")
    expect(page.get_by_text(f"This link works only on this {reach}")).to_be_visible()


def test_a_wrong_code_and_a_full_table_are_explained(devices, api):
    page = devices.open()
    page.get_by_label("Table code").fill("AAAAA")
    press(page, "Join")
    expect(page.get_by_role("alert")).to_have_text("That code is wrong, has expired or has been used.")
    with page.expect_response("**/codes/CCCCC"):
        page.get_by_label("Table code").fill("CCCCC")
        press(page, "Join")
    expect(page.get_by_role("alert")).to_have_text("That code is wrong, has expired or has been used.")
    devices.expect_errors("404")

    page.goto(f"/table/{api.lobby('kraby', [api.player('Ala')], bots=3)}")
    expect(page.get_by_text("This table is full.")).to_be_visible()
    expect(page.get_by_role("button", name="Join")).to_be_hidden()


def test_a_name_is_only_ever_text(devices, api):
    name = "<img src=x onerror=alert(1)>{name}$&"
    player = api.player(name)
    table_id = api.lobby("victory", [player], bots=1)
    page = devices.open(f"/table/{table_id}", player=player)
    expect(page.locator(".seat-list bdi").first).to_have_text(name)
    api.start(player, table_id)
    expect(page.locator(".latest")).to_contain_text(re.compile(r"\S"))
    press(page, "Game log")
    expect(page.get_by_role("dialog")).to_contain_text(f"{name} goes first.")
    assert page.locator("img[src=x]").count() == 0


def test_players_who_share_a_phone_see_only_their_own_hands(devices, api):
    page = devices.open()
    table_id = new_table(page, "Victory", "Ala")
    add_guest(page, "Bo")
    page.get_by_label("Who starts").select_option(label="Ala")
    press(page, "Start game")

    for name in ["Ala", "Bo"]:
        expect(page.get_by_role("heading", name=f"Pass the phone to {name}")).to_be_visible()
        page.reload()
        expect(page.get_by_role("heading", name=f"Pass the phone to {name}")).to_be_visible()
        assert page.locator(".board").count() == 0
        press(page, "Show my hand")
        move_by_touch(page, "victory")

    until(page, lambda: api.events(table_id, "trick_won"))
    assert [event["seat"] for event in api.events(table_id, "card_played")] == [0, 1]
    assert [guest["name"] for guest in stored(page)["guests"]] == ["Bo"]


def test_the_table_screen_sends_no_token_even_on_a_players_device(devices, api, ala, bo):
    table_id = api.started("victory", [ala, bo])
    page = devices.open(None, player=ala, size=TV)
    tokens = set()
    page.on("request", lambda request: tokens.add(request.headers.get("authorization")))
    page.goto(f"/tv/{table_id}")
    expect(page.locator(".prompt")).to_contain_text("Ala")
    api.move(ala, table_id)
    expect(page.locator(".prompt")).to_contain_text("Bo")
    assert tokens == {None}


def test_the_controller_layout_can_be_chosen_in_mid_game(devices, api, ala, bo):
    table_id = api.started("victory", [ala, bo])
    page = devices.open(f"/table/{table_id}", player=ala)
    expect_my_turn(page)
    expect(page.locator(".victory-course")).to_be_visible()
    press(page, "Menu")
    page.get_by_label("Controller layout").check()
    press(page, "Close")
    expect(page.locator(".victory-course")).to_be_hidden()
    move_by_touch(page, "victory")
    until(page, lambda: api.events(table_id, "card_played"))
    expect(page.get_by_role("button", name="Show the board")).to_be_hidden()

    page.goto(f"/table/{api.started('victory', [ala, bo])}")
    press(page, "Show the board")
    expect(page.locator(".victory-course")).to_be_visible()


def test_a_blank_name_that_the_first_release_stored_still_gets_a_mark(devices, api, ala, bo):
    table_id = api.started("victory", [ala, bo])
    first, second = api.table(table_id)["seats"]
    page = devices.open(None, size=TV)
    freeze_table(page, api.spectator, table_id, seats=[first, second | {"name": "\ufeff"}])
    page.goto(f"/tv/{table_id}")
    expect(page.locator(".victory-places .seat-badge")).to_have_text(["A", "P"])


def test_names_that_begin_alike_get_marks_of_their_own(devices, api):
    players = [api.player(name) for name in ("Mamma", "Maja", "Max", "Ma", "Ola")]
    page = devices.open(f"/tv/{api.started('victory', players)}", size=TV)
    expect(page.locator(".victory-places .seat-badge")).to_have_text(["Mm", "Mj", "Mx", "M4", "O"])


def test_remove_never_hits_somebody_who_has_moved_up_a_seat(devices, api):
    ala, bo, *_ = players = [api.player(name) for name in ("Ala", "Bo", "Cy", "Dag")]
    table_id = api.lobby("victory", players)
    page = devices.open(f"/table/{table_id}", player=ala)

    def bo_leaves_first(route):
        answer(bo.delete(f"/tables/{table_id}/seats/1"))
        route.continue_()

    page.route(re.compile("/seats/2"), bo_leaves_first, times=1)
    with page.expect_response(re.compile("/seats/2")) as removal:
        press(page, "Remove Cy")
    assert removal.value.status == 409
    expect(page.locator(".seat-list bdi")).to_have_text(["Ala", "Cy", "Dag"])
    devices.expect_errors("409")


def test_a_lobby_shows_who_is_there_under_their_present_names(devices, api, ala, bo):
    table_id = api.lobby("victory", [ala, bo])
    screen = devices.open(f"/tv/{table_id}", size=TV)
    dot = screen.locator(".seat-list .presence").last
    expect(dot).to_have_attribute("data-state", "away")
    phone = devices.open(f"/table/{table_id}", player=bo)
    expect(dot).to_have_attribute("data-state", "here")

    answer(ala.request("PATCH", "/me", {"name": "Alicja"}))
    for page in [screen, phone]:
        expect(page.locator(".seat-list bdi")).to_have_text(["Alicja", "Bo"])


def test_a_lobby_offers_its_start_to_the_others_while_the_host_is_away(devices, api, ala, bo):
    table_id = api.lobby("victory", [ala, bo])
    page = devices.open(None, player=bo)
    freeze_table(page, bo, table_id, host_away=True, you_may=["seat", "start"])
    page.goto(f"/table/{table_id}")
    expect(page.get_by_text("The host is away, so anybody here can start.")).to_be_visible()
    expect(page.get_by_role("button", name="Start game")).to_be_enabled()
    expect(page.get_by_role("button", name="Close table")).to_have_count(0)


def test_namesakes_are_numbered_and_leave_together(devices, api, ala):
    table_id = api.lobby("victory", [ala, api.player("A\u200bla"), api.player("\u202eOla")])
    page = devices.open(f"/table/{table_id}", player=ala)
    add_guest(page, "Bo")
    add_guest(page, "Bo")
    expect(page.locator(".seat-list bdi")).to_have_text(["Ala 1", "Ala 2", "Ola", "Bo 1", "Bo 2"])
    expect(page.locator(".seat-list .avatar")).to_have_text(["A", "A", "O", "B", "B"])
    press(page, "Leave table")
    expect(page.get_by_label("Table code")).to_be_visible()
    assert [seat["name"][-3:] for seat in api.table(table_id)["seats"]] == ["\u200bla", "Ola"]


def test_the_owners_own_name_never_makes_a_guest(devices, api, ala):
    table_id = answer(ala.post("/tables", {"game": "kraby", "sit": False}), 201)["id"]
    page = devices.open(f"/table/{table_id}", player=ala)
    add_guest(page, "ala")
    expect(page.locator(".seat-list .who")).to_contain_text(["You"])
    add_guest(page, "Ala")
    expect(sheet(page)).to_contain_text("That is you")
    assert (len(api.table(table_id)["seats"]), answer(ala.get("/me/guests"))["guests"]) == (1, [])


def test_programs_wait_behind_a_button_and_an_invitation_can_be_withdrawn(devices, api, ala):
    program, other = api.player("0 Deep Crab"), api.player("0 Deep Horse")
    for each, game in [(program, "kraby"), (other, "horses")]:
        answer(each.request("PATCH", "/me", {"program": {"games": [game], "listed": True}}))
    page = devices.open(f"/table/{api.lobby('kraby', [ala])}", player=ala)
    expect(page.get_by_role("button", name="Outside programs")).to_be_visible()
    expect(page.get_by_text("Deep Crab")).to_have_count(0)
    press(page, "Outside programs")
    expect(sheet(page)).to_contain_text("Deep Crab")
    expect(sheet(page)).not_to_contain_text("Deep Horse")
    press(page, "Invite: 0 Deep Crab")
    press(page, "Withdraw the invitation to 0 Deep Crab")
    expect(page.locator(".invited")).to_have_count(0)
    assert answer(program.get("/me/invitations"))["invitations"] == []
    for each in (program, other):
        assert each.delete("/me").ok


def test_a_stranger_can_be_blocked_in_a_first_lobby(devices, api, ala, bo):
    page = devices.open(f"/table/{api.lobby('kraby', [ala, bo])}", player=bo)
    page.locator(".seat-list").get_by_role("button", name="Ala").click()
    press(page, "Block Ala")
    expect(page.get_by_text("You no longer have a seat at this table.")).to_be_visible()
    assert [player["id"] for player in answer(bo.get("/me/blocks"))["players"]] == [ala.id]


def test_a_screen_that_hosts_keeps_ordinary_names_whole(devices, api):
    screen = devices.open(size=TV)
    press(screen, "Use as table screen")
    press(sheet(screen), "Victory")
    press(sheet(screen), "Create table")
    table_id = table_id_of(screen)
    for name in ("Mohammed", "Małgorzata"):
        answer(api.player(name).post(f"/tables/{table_id}/seats", {}), 201)
    expect(screen.get_by_role("button", name="Remove Małgorzata")).to_be_visible()
    assert cut_text(screen) == []
