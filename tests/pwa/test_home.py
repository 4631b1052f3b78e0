import re

from playwright.sync_api import expect

from tests.pwa.devices import SMALL_PHONE, SMALL_TV, TV
from tests.pwa.steps import press, sheet, table_id_of
from tests.pwa.toasts import expect_toast, record_toasts
from tests.support import Player
from tests.support import expect as answer
from tests.support.games import SHORT_TRACK

HOUR = 3600


def test_the_first_page_shows_the_games_without_the_api(devices):
    page = devices.open(None)
    page.route("**/api/**", lambda _: None)  # No answer ever comes.
    page.goto("/")
    expect(page.get_by_role("article").get_by_role("heading")).to_have_text(["Horses", "Kraby", "Victory"])


def test_the_code_field_takes_links_and_codes_as_they_are_sent(devices, api, ala):
    page = devices.open()
    page.get_by_label("Table code").fill("CFGH-JKMN-PQRT-VWXY-346O")
    press(page, "Join")
    expect(page.get_by_role("alert")).to_contain_text("That code has a slip in it.")

    table = ala.host("kraby")
    page.get_by_label("Table code").fill(f"Play with me: {table['join_url']}.")
    press(page, "Join")
    assert table_id_of(page) == table["id"]


def test_open_tables_come_most_urgent_first_and_follow_one_feed(devices, api, ala, bo):
    def by_turns(players, hours):
        return api.started("victory", players, pace="async", turn_seconds=hours * HOUR)

    later, soon, unlimited = by_turns([ala, bo], 30), by_turns([ala, bo], 5), api.started("kraby", [ala, bo])
    theirs = by_turns([bo, ala], 3)
    page = devices.open(None, player=ala)
    page.clock.set_system_time("2001-01-01")
    asked = []
    page.on("request", lambda request: "/api/" in request.url and asked.append(request.url))
    with page.expect_response("**/me/tables"):
        page.goto("/")
    links = page.locator(".table-link")

    def order():
        return links.evaluate_all("links => links.map((link) => link.dataset.key)")

    expect(links).to_contain_text(["Your turn5 hr left", "30 hr left", "Your turn", "In play"])
    assert order() == [soon, later, unlimited, theirs]
    api.move(bo, theirs)
    expect(links.first).to_contain_text("Your turn3 hr left")
    paths = [url.partition("/api/v1")[2] for url in asked]
    assert [path for path in paths if "/tables" in path] == ["/me/tables"]


def play_on_alone(api, player, table):
    while (table := player.wait_for(table, lambda now: now["legal_moves"] or now["places"]))["legal_moves"]:
        api.move(player, table["id"])
    return table


def test_a_table_says_that_a_bot_has_my_seat_and_then_how_it_ended(devices, api, ala, bo):
    earlier = api.finish(api.started("victory", [ala, bo], track=SHORT_TRACK), [ala, bo])
    table = {"id": api.started("victory", [bo, ala], track=SHORT_TRACK)}
    page = devices.open(player=ala)
    links = page.locator(".table-link")
    expect(links).to_have_count(2)
    answer(ala.delete(f"/tables/{table['id']}/seats/1"))
    expect(links.first).to_contain_text("A bot has your seat")

    scores = play_on_alone(api, bo, table)["result"]["scores"]
    expect(links.first).to_contain_text(
        f"Bo wonBo {scores[0]} · Ala {scores[1]}A bot played most of your game"
    )
    expect(links.first.locator("time")).to_have_text(re.compile(r"\d+ \w+ 20\d\d"))
    expect(links.last).to_contain_text("You won" if earlier["places"][0] == 1 else "Bo won")


def test_a_table_screen_lists_the_tables_that_it_made(devices):
    page = devices.open(size=TV)
    press(page, "Use as table screen")
    press(sheet(page), "Kraby")
    press(page, "Create table")
    table_id = table_id_of(page)
    page.get_by_role("link", name="Home").click()
    expect(page.get_by_role("heading", name="Tables on this screen")).to_be_visible()
    page.get_by_role("link", name="Kraby Not started").click()
    page.wait_for_url(f"**/tv/{table_id}")


def resigned(api, winner, loser):
    table_id = api.started("victory", [winner, loser])
    api.move(winner, table_id)
    answer(loser.post(f"/tables/{table_id}/resign"))


def challenge(sender, rival, **options):
    table = sender.host("kraby", start_when_answered=True, **options)
    return table["id"], answer(sender.post(f"/tables/{table['id']}/invitations", {"player": rival.id}), 201)


def test_after_a_month_what_waits_and_a_new_table_are_on_the_first_screen_also_with_no_link(
    devices, api, ala, bo, cy
):
    for rival in [bo, cy, *(api.player(name) for name in ("Di", "Ed", "Fay"))]:
        resigned(api, ala, rival)
        api.started("victory", [rival, ala], pace="async")
    for name in (None, None, "Club", None):
        answer(ala.post("/rooms", {"name": name}), 201)
    mine = [api.started("victory", [ala, rival], pace="async") for rival in (bo, cy, bo)]
    challenge(bo, ala)
    page = devices.open(player=ala, size=SMALL_PHONE)
    waiting = page.locator(".table-link.waiting")
    expect(waiting).to_have_count(3)
    for each in [*waiting.all(), page.get_by_text("1 challenge"), *page.get_by_text("New table").all()]:
        expect(each).to_be_in_viewport(ratio=1)
    expect(page.locator("summary")).to_have_text(
        ["Your tables5", "Your rooms4", "Rivals5", "Finished games5"]
    )
    expect(page.get_by_role("button", name="Keep your seat safe")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollHeight") < 2.5 * SMALL_PHONE[1]
    large = devices.open(player=ala, size=SMALL_PHONE, settings={"textSize": 32})
    expect(large.locator(".table-link.waiting").first).to_be_in_viewport(ratio=1)
    page.get_by_text("Your rooms").click()
    rooms = page.locator(".my-rooms bdi").all_text_contents()
    assert sorted(re.sub(r"\d+ \w+ 20\d\d", "DAY", room) for room in rooms) == [
        "Club",
        *(f"Game night {number}, DAY" for number in (1, 2, 3)),
    ]

    page.route(re.compile("/api/|/healthz"), lambda route: route.abort("internetdisconnected"))
    page.reload()
    expect(page.get_by_text("This is how things stood")).to_be_visible()
    assert waiting.evaluate_all("links => links.map((link) => link.dataset.key)") == mine
    expect(page.locator("summary")).to_have_count(4)
    devices.expect_errors("ERR_INTERNET_DISCONNECTED")


def test_rivals_follow_the_games_namesakes_are_numbered_and_my_guest_is_not_challenged(devices, api, ala, bo):
    resigned(api, ala, bo)
    kit = answer(ala.post("/me/guests", {"name": "Kit"}), 201)
    resigned(api, ala, Player(api.url, "Kit", kit["token"]))
    page = devices.open(player=ala)
    expect(page.locator(".rival-list bdi")).to_have_text(["Bo"])
    resigned(api, api.player("Bo"), ala)
    expect(page.locator(".rival-list small")).to_have_text(["You trail 0–1", "You lead 1–0"])
    assert sorted(page.locator(".rival-list bdi").all_text_contents()) == ["Bo 1", "Bo 2"]

    page.get_by_role("link", name="Figures and rivals").click()
    page.get_by_role("link", name="Kit").click()
    expect(page.locator(".table-link")).to_contain_text("Kit resigned")
    expect(page.get_by_role("button")).to_have_count(0)


def test_home_tells_of_a_nudge_and_of_a_challenge_that_is_declined_or_accepted(devices, api, ala, bo):
    resigned(api, ala, bo)
    slow = api.started("victory", [ala, bo], pace="async")
    (declined, invitation), (accepted, _) = challenge(ala, bo), challenge(ala, bo)
    page = record_toasts(devices.open(player=ala))
    link = {each: page.locator(f'[data-key="{each}"]') for each in (slow, declined)}
    expect(link[declined]).to_contain_text("Waiting for Bo to answer")

    answer(bo.delete(f"/me/invitations/{invitation['id']}"), 204)
    expect(link[declined]).to_contain_text("Declined by Bo")
    answer(bo.post(f"/tables/{slow}/nudge"), 204)
    expect_toast(page, "Bo nudged you")
    expect(link[slow]).to_contain_text("Bo nudged you")
    answer(bo.post(f"/tables/{accepted}/seats"), 201)
    expect_toast(page, "Your game of Kraby has started.")


def test_a_game_nights_first_button_suits_the_screen(devices):
    for size, first in [(SMALL_PHONE, "On this phone"), (SMALL_TV, "On a TV")]:
        expect(devices.open(size=size).locator(".game-night button").first).to_have_text(first)
