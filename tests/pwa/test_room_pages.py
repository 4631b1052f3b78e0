"""What a room's page says of its people and its rounds."""

import shutil
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.pwa.devices import SMALL_PHONE, SMALL_TV
from tests.pwa.network import freeze_feed
from tests.pwa.reading import cut_text
from tests.pwa.steps import add_guest, press, sheet, until, wait_for_worker
from tests.rooms.club import Club, patch
from tests.support import Player, api_alone
from tests.support import expect as answered

PLATES = """(plates) => Object.fromEntries(plates.map((plate) => [
    plate.querySelector("bdi").textContent.replace(/[\\u2066-\\u2069]/g, ""),
    plate.querySelector(".avatar").style.getPropertyValue("--seat"),
]))"""


def colours(page, selector):
    expect(page.locator(f"{selector} .nameplate").first).to_be_visible()
    return page.locator(f"{selector} .nameplate").evaluate_all(PLATES)


def test_namesakes_keep_their_numbers_and_colours_on_every_screen_and_can_be_blocked(devices, server, ala):
    first, second = Player(server.url, "Anna"), Player(server.url, "Anna")
    club = Club([ala, first, second])
    phone = devices.open(f"/room/{club.id}", player=ala)
    tv = devices.open(f"/screen/{club.id}", size=SMALL_TV)
    at_first = colours(phone, ".room-members")
    assert (list(at_first), len(set(at_first.values()))) == (["Ala", "Anna 1", "Anna 2"], 3)

    club.play()
    answered(first.request("DELETE", club.member(first)))
    club.deal()
    expect(tv.locator(".room-members li")).to_have_count(2)
    assert colours(phone, ".standings") == at_first
    staying = {name: at_first[name] for name in ("Ala", "Anna 2")}
    [table] = club.start()
    alone = devices.open(f"/table/{table['id']}", player=ala)
    for page in (tv, phone, alone):
        expect(page.locator(".board > *").first).to_be_visible()
    club.finish(table)
    for page in (tv, phone, alone):
        until(page, lambda page=page: colours(page, ".podium") == staying)

    press(phone, "Standings")
    phone.locator(".room-members .person").click()
    sheet(phone).get_by_role("button", name="Block").click()
    assert [each["id"] for each in until(phone, lambda: answered(ala.get("/me/blocks"))["players"])] == [
        second.id
    ]


def test_a_tournament_tells_of_a_bye_and_of_a_round_that_waits(devices, server, ala, check):
    club = Club([ala, *(Player(server.url, f"Player {number}") for number in range(7))])
    club.open_series(games=["kraby", "kraby"])
    [mine] = [table for table in club.round["tables"] if ala.id in table["players"]]
    page = devices.open(f"/room/{club.id}", player=ala, size=SMALL_PHONE)
    for rival in set(mine["players"]) - {ala.id}:
        answered(patch(ala, club.member(club.people[rival]), playing=False))
    expect(page.get_by_text("They get a bye at the start")).to_be_visible()
    press(page, "Start game")
    expect(page.locator(".round-tables > .mine")).to_contain_text("+5 points")
    expect(page.locator(".standings > li")).to_contain_text(["no game played"])
    check("bye", page)

    [other] = [table for table in club.round["tables"] if not table["bye"]]
    club.finish(other)
    expect(page.get_by_text("round 2 of 2")).to_be_visible()
    for rival in other["players"]:
        answered(patch(ala, club.member(club.people[rival]), playing=False))
    expect(page.get_by_text("The round waits until")).to_be_visible()
    expect(page.get_by_role("button", name="Start game")).to_be_disabled()
    check("waiting", page)


def test_a_member_gets_the_buttons_of_the_powers_that_are_lent_and_no_others(devices, ala, bo):
    club = Club([ala, bo])
    club.open_series(games=["kraby"])
    page = devices.open(None, player=bo)
    lent = {"host_away": True, "you_host": True, "you_may": ["add_bot", "seat", "start"]}
    freeze_feed(page, bo, club.path, "room", lent)
    page.goto(f"/room/{club.id}")
    for name in ("Start game", "Add a bot", "More for"):
        expect(page.get_by_role("button", name=name)).to_be_visible()
    for name in ("Another game", "End it early", "Tournament or league"):
        expect(page.get_by_role("button", name=name)).to_have_count(0)
    press(page, "Room menu")
    expect(sheet(page).get_by_role("button")).to_have_text(["", "Leave the room"])


def test_a_host_fills_names_closes_and_leaves_a_room(devices, ala, bo):
    club = Club([ala, bo])
    page = devices.open(f"/room/{club.id}", player=ala)
    members = page.locator(".room-members bdi")
    press(page, "Room menu")
    sheet(page).get_by_label("Open to newcomers").uncheck()
    sheet(page).get_by_label("The room’s name").fill("Crabs")
    club.deal()
    expect(page.locator(".room-round")).to_be_attached()
    press(page, "Save")
    expect(page.get_by_role("heading", name="Crabs")).to_be_visible()

    add_guest(page, "Olle")
    press(page, "Add a bot")
    press(page, "Easy")
    page.get_by_role("button", name="More for Bo").click()
    press(page, "Remove from the room")
    expect(page.get_by_role("dialog")).to_have_count(2)
    press(sheet(page), "Remove from the room")
    expect(members).to_have_text(["Ala", "Olle", "Robo"])
    press(page, "Room menu")
    press(page, "Let back in")
    for seated in (2, 3, 4):
        page.get_by_role("button", name="Deal in").first.click()
        expect(page.locator(".round-tables bdi")).to_have_count(seated)
    press(page, "Options")
    sheet(page).get_by_label("Hints").check()
    press(page, "Save")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert ala.look(club.round["tables"][0])["options"]["hints"]

    press(page, "Room menu")
    press(page, "Leave the room")
    expect(page.get_by_role("dialog")).to_have_count(2)
    press(sheet(page), "Leave the room")
    expect(page.get_by_role("heading", name="Game night")).to_be_visible()
    room = answered(bo.get(club.path))
    assert (room["open"], [member["name"] for member in room["members"]]) == (False, ["Robo", "Bo"])
    devices.expect_errors("status of 403")


def test_a_tv_keeps_short_names_whole_in_a_small_room_and_in_a_crowd(devices, server, check):
    names = [
        f"{start}{end}"
        for start in ("Magd", "Wolm", "Hann", "Morg", "Romm")
        for end in ("ana", "ena", "uma", "owa")
    ]
    for count in (5, 12, 20):
        club = Club([Player(server.url, name) for name in names[:count]])
        tv = devices.open(f"/screen/{club.id}", size=SMALL_TV)
        for step, sign in [
            (lambda: None, ".room-members li"),
            (lambda club=club: (club.play("horses"), club.deal("horses")), ".room-round"),
            (lambda club=club: answered(club.host.post(f"{club.path}/end", {})), ".room-podium"),
        ]:
            step()
            expect(tv.locator(sign).first).to_be_visible()
            until(tv, lambda tv=tv: tv.evaluate("document.documentElement.scrollHeight <= innerHeight"))
            assert cut_text(tv, []) == []
            check(f"tv-{count}{sign}", tv)
        tv.close()


def test_a_link_for_viewers_shows_sixteen_tables_on_one_feed_until_it_is_renewed(devices, server, ala, check):
    club = Club([ala, *(Player(server.url, f"Player {number}") for number in range(63))])
    phone = devices.open(f"/room/{club.id}", player=ala)
    for button in ("Room menu", "Link for viewers", "Make a new link"):
        press(phone, button)
    key = sheet(phone).get_by_role("textbox").input_value().rsplit("/", 1)[1]
    check("watch-link", phone)
    phone.close()

    viewer, asked = devices.open(None, player=ala, size=SMALL_TV), set()
    viewer.on(
        "request",
        lambda request: asked.add((urlsplit(request.url).path, request.headers.get("authorization"))),
    )
    viewer.goto(f"/watch/{key}")
    expect(viewer.locator(".room-members li")).to_have_count(64)
    expect(viewer.locator(".qr, .big-code, button")).to_have_count(0)
    club.deal()
    tables = club.start()
    expect(viewer.locator(".board:has(> *)")).to_have_count(16)
    club.finish(tables[15])
    expect(viewer.get_by_role("region", name="Table 16")).to_contain_text("+10 points")
    check("tv-watch", viewer)
    press(viewer, "Enlarge Table 2")
    expect(viewer.locator(".board")).to_have_count(1)
    of_the_api = {each for each in asked if "/api/" in each[0]}
    assert of_the_api == {(f"/api/v1/watch/{key}/feed", None), ("/api/v1/games", None)}

    answered(ala.post(f"{club.path}/watch-key", {}), 201)
    expect(viewer.get_by_text("a host has made a new one")).to_be_visible()
    devices.expect_errors("status of 404")


def test_another_site_can_frame_the_page_for_viewers_and_reach_no_other_through_it(devices, server, ala):
    key = answered(ala.post(f"{Club([ala]).path}/watch-key", {}), 201)["key"]
    page = devices.open(secure=True)
    wait_for_worker(page)
    page.goto("/healthz")
    page.set_content(f'<iframe src="/watch/{key}" width="900" height="600"></iframe>')
    frame = page.frame_locator("iframe")
    expect(frame.get_by_role("heading", name="Thursdays")).to_be_visible()
    frame.get_by_role("link", name="Home").click()
    until(page, lambda: any("frame-ancestors" in error for error in devices.errors))
    devices.expect_errors("frame-ancestors")


def test_a_room_takes_the_servers_truth_after_a_restore(devices, tmp_path):
    data, backup = tmp_path / "data", tmp_path / "backup"
    with api_alone(data) as server:
        ala, bo = Player(server.url, "Ala"), Player(server.url, "Bo")
        club = Club([ala, bo])
        server.stop()
        shutil.copytree(data, backup)
        server.start()
        club.host = ala.on_another_connection()
        club.deal()
        club.start()
        page = devices.open(f"/room/{club.id}", player=ala, port=server.port)
        expect(page.locator(".board > *").first).to_be_visible()

        server.stop()
        shutil.rmtree(data)
        backup.rename(data)
        server.start()
        expect(page.get_by_role("heading", name="First game")).to_be_visible()
        page.close()
    devices.expect_errors("net::ERR_", "status of 404")
