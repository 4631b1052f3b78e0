import re

from playwright.sync_api import expect

from tests.pwa.devices import TV
from tests.pwa.steps import press, sheet, table_id_of
from tests.support import expect as answer
from tests.support.games import SHORT_TRACK

HOUR = 3600
DESTINATION = "(texts) => source('pwa/home/codes.js').then((codes) => texts.map(codes.destinationOf))"
LEADS_TO = {
    ("join", "KQTM7"): [
        *["KQTM7", " kqtm7 ", "KQTM7.", "“KQTM7”", "*KQTM7*", "KQ TM-7", "K Q T M 7", "KQ\u200bTM7\u2069"],
        *["\uff2b\uff31\uff34\uff2d\uff17", "Join my table, the code is KQTM7!", "tryck in KQTM7"],
        *["http://192.168.1.20:8420/join/KQTM7", "games.example/join/KQTM7/", "https://tv/table/join/KQTM7"],
        *["Come and play (https://games.example/tableside/join/KQTM7?utm_source=chat).", "<x/join/KQTM7>"],
        "https://mail.example/?url=https%3A%2F%2Fgames.example%2Fjoin%2FKQTM7&data=1",
    ],
    ("table", "abc234"): ["https://games.example/table/abc234#top"],
    ("tv", "abc234"): ["On the TV: https://games.example/tableside/tv/abc234."],
    ("transfer", "CFGH-JKMN-PQRT"): [
        "cfghjkmnpqrt",
        "Code: CFGH\u2011JKMN PQRT.",
        "a.b/transfer/CFGH-JKMN-PQRT",
    ],
    ("handover", "CFGH-JKMN-PQRT-VWXY"): ["'CFGH-JKMN-PQRT-VWXY'", "a.b/handover/CFGH-JKMN-PQRT-VWXY"],
    None: ["http://192.168.1.20:8420/", "see you at eight", "\u200b", "..."],
}


def test_the_first_page_shows_the_games_without_the_api(devices):
    page = devices.open(None)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto("/")
    expect(page.get_by_role("article").get_by_role("heading")).to_have_text(["Horses", "Kraby", "Victory"])
    assert [url for url in asked if "/api/" in url] == []


def test_the_code_field_takes_links_and_codes_as_they_are_sent(devices, api, ala):
    page = devices.open(inside=True)
    wanted = {text: place for place, texts in LEADS_TO.items() for text in texts}
    found = [place and tuple(place.values()) for place in page.evaluate(DESTINATION, list(wanted))]
    assert dict(zip(wanted, found, strict=True)) == wanted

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
