import re

from playwright.sync_api import expect

from tests.pwa.steps import add_guest, expect_my_turn, move_by_touch, press, table_id_of, until
from tests.support.games import SHORT_TRACK

NOTE_BADGE = "navigator.setAppBadge = async (count) => { window.badge = count; }"
NOTE_CARDS_IN_HAND = """
    window.handSizes = new Set();
    window.sawBoard = false;
    new MutationObserver(() => {
        const cards = document.querySelectorAll(".victory-hand [data-card]").length;
        if (cards > 0) handSizes.add(cards);
        sawBoard ||= document.querySelector(".board") !== null;
    }).observe(document, { childList: true, subtree: true });
"""


def test_a_table_by_turns_is_made_from_the_first_page(devices, api):
    page = devices.open()
    press(page.get_by_role("article", name="Horses"), "New table")
    page.get_by_label("Your name").fill("Ala")
    page.get_by_label("By turns").check()
    press(page, "Create table")
    expect(page.get_by_text("3 days a turn")).to_be_visible()
    assert api.table(table_id_of(page))["options"]["pace"] == "async"


def test_waiting_tables_come_first_and_a_move_leads_to_the_next(devices, api, ala, bo):
    done = api.started("victory", [ala, bo], track=SHORT_TRACK)
    wins = int(0 in api.finish(done, [ala, bo])["result"]["winners"])
    first = api.started("victory", [ala, bo], pace="async")
    second = api.started("victory", [bo, ala], pace="async")
    page = devices.open(None, player=ala)
    page.add_init_script(NOTE_BADGE)
    page.goto("/")

    links = page.locator(".table-link")
    expect(links).to_have_text([re.compile("Your turn3 days left"), re.compile("In play"), re.compile("Bo")])
    expect(page.get_by_text(re.compile(f"Victory: {wins} wins? in 1"))).to_be_visible()
    assert until(page, lambda: page.evaluate("window.badge")) == 1
    api.move(bo, second)
    until(page, lambda: page.evaluate("badge") == 2)

    page.locator(f"a[href$='{first}']").click()
    press(page, "Got it")
    move_by_touch(page, "victory")
    page.get_by_role("link", name="Next table").click()
    assert table_id_of(page) == second
    expect_my_turn(page)


def test_coming_back_shows_only_what_happened_since_my_last_look(devices, api):
    ala, bo, cruz = (api.player(name) for name in ["Ala", "Bo", "Cruz"])
    table_id = api.started("victory", [ala, bo, cruz], pace="async")
    api.move(ala, table_id)
    page = devices.open(f"/table/{table_id}", player=cruz)
    news = page.get_by_role("list", name="Since your last look").get_by_role("listitem")
    expect(news.first).to_contain_text("Ala plays")
    expect(news.last).to_contain_text("The game begins.")

    page.goto("/")
    api.move(bo, table_id)
    page.goto(f"/table/{table_id}")
    expect(news).to_have_text([re.compile("^Bo ")])


def test_what_i_missed_is_played_on_the_board_and_neither_hides_my_seat_nor_closes_unread(
    devices, api, ala, bo
):
    table_id = api.started("victory", [ala, bo], pace="async")
    api.move(ala, table_id)
    assert bo.delete(f"/tables/{table_id}/seats/1").ok
    ala.wait_for({"id": table_id}, lambda table: table["to_act"] == [0])
    page = devices.open(None, player=bo)
    page.add_init_script(NOTE_CARDS_IN_HAND)
    page.goto(f"/table/{table_id}")
    expect(page.locator(".prompt")).to_have_text(re.compile("^Ala (is|may) "))
    assert page.evaluate("[...handSizes]")[:2] == [7, 6]

    latest = page.locator(".latest").inner_text()
    api.move(ala, table_id)
    expect(page.locator(".latest")).not_to_have_text(latest)
    press(page, "Take my seat back")
    expect(page.get_by_role("button", name="Take my seat back")).to_be_hidden()
    expect(page.get_by_role("list", name="Since your last look")).to_be_visible()


def test_the_end_of_a_game_that_i_missed_is_played_before_its_result_once(devices, api, ala, bo):
    table_id = api.started("victory", [ala, bo], pace="async", track=SHORT_TRACK)
    api.finish(table_id, [ala, bo])
    moves = [event for event in ala.events({"id": table_id}) if event.get("by")]
    page = devices.open(None, player=[bo, ala][moves[-1]["seat"]])
    page.add_init_script(NOTE_CARDS_IN_HAND)
    for is_played in (True, False):
        page.goto(f"/table/{table_id}")
        expect(page.get_by_role("heading", name="Score breakdown")).to_be_visible()
        assert page.evaluate("sawBoard") is is_played


def test_time_left_is_by_the_servers_clock_from_the_first_look(devices, api, ala, bo):
    table_id = api.started("victory", [ala, bo], pace="async")
    page = devices.open(None, player=ala)
    page.add_init_script("const now = Date.now; Date.now = () => now() + 2 * 86400e3")
    page.route("**/time", lambda route: None)
    page.goto("/")
    expect(page.locator(".table-link")).to_contain_text("3 days left")
    page.goto(f"/table/{table_id}")
    expect(page.get_by_role("timer")).to_have_text("3 days left")


def test_auto_play_is_opted_into_with_a_warning(devices, api, ala, bo):
    table_id = api.started("victory", [ala, bo], pace="async")
    page = devices.open(f"/table/{table_id}", player=bo)
    press(page, "Menu")
    page.get_by_label(re.compile("Play my only move for me.*can hint at your hand")).check()
    until(page, lambda: api.table(table_id)["seats"][1]["auto_play"])


def test_the_turn_of_somebody_who_shares_the_phone_shows_on_the_first_page(devices, api, ala):
    page = devices.open(f"/table/{api.lobby('victory', [ala], pace='async')}", player=ala)
    add_guest(page, "Olle")
    page.get_by_label("Who starts").select_option(label="Olle")
    press(page, "Start game")
    expect(page.get_by_role("heading", name="Pass the phone to Olle")).to_be_visible()
    page.goto("/")
    expect(page.locator(".table-link")).to_contain_text("Your turn")


def test_an_uneven_time_limit_is_not_rounded_up(devices, api):
    players = [api.player("Ala"), api.player("Bo")]
    table_id = api.started("victory", players, pace="async", turn_seconds=37 * 3600)
    page = devices.open(f"/table/{table_id}", player=players[0])
    expect(page.get_by_text("37 hr left")).to_be_visible()
    press(page, "Menu")
    expect(page.get_by_text("37 hours a turn")).to_be_visible()


def test_with_no_link_a_table_shows_as_last_seen_and_then_as_it_is(devices, api, ala, bo):
    table_id = api.started("victory", [ala, bo], pace="async")
    page = devices.open(f"/table/{table_id}", player=bo)
    press(page, "Got it")
    page.get_by_role("link", name="Home").click()
    expect(page.locator(".table-link")).to_be_visible()
    page.context.set_offline(True)
    api.move(ala, table_id)
    page.locator(".table-link").click()
    expect(page.locator(".notice")).to_contain_text("when you last looked")
    expect(page.locator(".victory-hand [data-card]")).to_have_count(7)

    page.context.set_offline(False)
    expect(page.get_by_role("list", name="Since your last look")).to_contain_text("Ala plays")
    expect_my_turn(page)
    devices.expect_errors("ERR_INTERNET_DISCONNECTED")
