"""A room in the app, from its first scan to its podium."""

import pytest
from playwright.sync_api import expect

from tests.pwa.devices import SMALL_PHONE, SMALL_TV, Devices
from tests.pwa.steps import choose_game, press, sheet, stored, until
from tests.rooms.club import NAMES, Club, patch, resign
from tests.support import Player, api_alone
from tests.support import expect as answered


@pytest.fixture
def own_server(tmp_path):
    """Resigning ends a game at once, so it needs no workers."""
    with api_alone(tmp_path / "data") as server:
        yield server


@pytest.fixture
def own_devices(browser, own_server):
    devices = Devices(browser, own_server.port)
    yield devices
    devices.expect_errors("Failed to load resource: net::ERR_")
    errors = list(devices.errors)
    devices.close()
    assert errors == []


def points(page):
    return dict(
        zip(
            *(page.locator(f".standings {part}").all_inner_texts() for part in ("bdi", "strong")), strict=True
        )
    )


def test_a_tv_and_five_phones_play_three_games_after_one_scan_each(own_devices, own_server, check):
    tv = own_devices.open("/", size=SMALL_TV)
    press(tv, "On a TV")
    code, phones, players = tv.locator(".big-code").inner_text(), {}, {}
    watcher = Player(own_server.url)
    path = f"/rooms/{answered(watcher.get(f'/room-codes/{code}'))['room_id']}"

    def scan(name, picture):
        phone = phones[name] = own_devices.open(f"/room/{code}", size=SMALL_PHONE)
        phone.get_by_label("Your name").fill(name)
        phone.get_by_label(picture, exact=True).check()
        if name == "Bo":
            check("join", phone)
        press(phone, "Join")
        expect(phone.get_by_label("Your name")).to_have_count(0)
        me = stored(phone)["player"]
        players[me["id"]] = Player(own_server.url, name, me["token"])
        return phone

    def everybody_sees(selector):
        for page in (tv, *phones.values()):
            expect(page.locator(selector).first).to_be_visible()

    def finish():
        """The earlier name wins."""
        for table in answered(watcher.get(path))["series"]["round"]["tables"]:
            for player in sorted(map(players.get, table["players"]), key=lambda each: each.name)[:0:-1]:
                resign(player.on_another_connection(), table)

    ala, bo, *_ = map(scan, NAMES[:4], ("Fox", "Owl", "Frog", "Panda"))
    expect(tv.locator(".room-members li")).to_have_count(4)
    check("tv-gathering", tv)
    expect(ala.locator(".next-game").first).to_contain_text("minutes")

    choose_game(ala, "Kraby")
    everybody_sees(".room-round")
    press(ala, "Start game")
    everybody_sees(".board")
    assert watcher.look(answered(watcher.get(path))["series"]["round"]["tables"][0])["options"]["takebacks"]
    ed = scan("Ed", "Lion")
    expect(ed.get_by_text("You are in the next game.")).to_be_visible()
    expect(tv.locator(".room-side")).to_contain_text(code)
    bo.reload()
    everybody_sees(".board > *")
    check("latecomer", ed)
    check("tv-game", tv)
    finish()
    everybody_sees(".podium, .standings")
    everybody_sees(".standings")
    check("tv-standings", tv)

    own_server.stop()
    own_server.start()
    watcher = watcher.on_another_connection()
    press(ala, "Let everybody vote")
    choose_game(bo, "Horses")
    choose_game(ed, "Horses")
    expect(tv.get_by_role("img", name="2 votes")).to_be_visible()
    check("host-vote", ala)
    press(ala, "Play Horses")
    expect(tv.locator(".round-tables > li")).to_have_count(2)
    check("tv-lobby", tv)
    press(ala, "Start game")
    everybody_sees(".board > *")
    expect(tv.locator(".board:has(> *)")).to_have_count(2)
    check("tv-boards", tv)
    press(tv, "Enlarge Table 2")
    expect(tv.locator(".at-table .board")).to_have_count(1)
    press(tv, "All tables")
    finish()
    expect(tv.locator(".standings")).to_be_visible()

    host = players[stored(ala)["player"]["id"]].on_another_connection()
    answered(host.post(f"{path}/rounds", {"game": "victory"}), 201)
    everybody_sees(".room-round")
    press(ala, "Start game")
    everybody_sees(".board > *")
    finish()
    expect(ala.locator(".podium, .standings")).to_be_visible()
    press(ala, "End the evening")
    press(sheet(ala), "End the evening")
    everybody_sees(".room-podium")
    check("tv-podium", tv)
    check("podium", bo)
    standings = answered(watcher.get(path))["series"]["standings"]
    assert [(row["name"], row["avatar"], row["points"], row["played"]) for row in standings[:1]] == [
        ("Ala", "fox", 30, 3)
    ]
    assert {name: int(text.split()[0]) for name, text in points(tv).items()} == {
        row["name"]: row["points"] for row in standings
    }

    bo.get_by_role("link", name="Home").click()
    expect(bo.get_by_role("list", name="Your rooms")).to_contain_text("Ala, Bo, Cy, Di, and 1 more")
    check("home", bo)


def test_a_club_reads_its_ladders_saves_its_results_and_begins_a_league(devices, ala, bo, cy, check):
    club = Club([ala, bo, cy])
    for _ in range(3):
        club.play()
    answered(patch(ala, club.path, open=False))
    page = devices.open("/", player=ala, size=SMALL_PHONE)
    page.locator(".hero .code").fill(club.look()["code"].lower())
    press(page, "Join")

    choose_game(page, "Horses")
    press(page, "Handicaps")
    sheet(page).get_by_role("combobox", name="Bo").select_option("500")
    press(page, "Done")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert sorted(ala.look(club.round["tables"][0])["plan"]["handicaps_ms"]) == [0, 0, 500]

    press(page, "Ladders")
    expect(sheet(page).get_by_role("img", name="Rating, game by game, from 1500 to")).to_have_count(3)
    check("ladders", page)
    press(page, "Close")

    press(page, "Past results")
    with page.expect_download() as saving:
        press(page, "Save as CSV")
    assert saving.value.path().read_text("utf-8-sig").splitlines()[1] == "1,Ala,30,3,3"
    check("past", page)
    press(page, "Close")

    press(page, "Tournament or league")
    page.get_by_role("radio", name="League").check()
    press(page, "One round fewer")
    check("new-series", page)
    press(page, "Begin")
    expect(page.get_by_text("League · round 1 of 2")).to_be_visible()
    check("league", page)
    page.get_by_role("link", name="To your game").click()
    expect(page.locator(".board")).to_be_visible()


def test_a_finished_table_becomes_a_room_and_takes_its_players_and_its_tvs(devices, server, ala, bo, check):
    tv = devices.open("/", size=SMALL_TV)
    screen = Player(server.url, "TV")
    kept = {"format": 1, "screen": {"id": screen.id, "name": "TV", "token": screen.token}}
    tv.evaluate("(kept) => localStorage.setItem('tableside', JSON.stringify(kept))", kept)
    table = screen.start(screen.host("kraby", sit=False, guests=[ala, bo]))
    resign(bo, table)
    tv.goto(f"/tv/{table['id']}")
    phones = [devices.open(f"/table/{table['id']}", player=player) for player in (ala, bo)]
    for page in (tv, *phones):
        expect(page.get_by_role("button", name="Make it a game night")).to_be_visible()
    watching = devices.open(f"/tv/{table['id']}", size=SMALL_TV)
    its_name = watching.get_by_text("This is TV").inner_text().removeprefix("This is ").rstrip(".")
    take_along = phones[1].get_by_role("button", name=f"Game night with {its_name}")
    expect(take_along).to_be_visible()
    expect(phones[1].get_by_role("button", name="Game night with no TV")).to_be_visible()
    check("plain-result", phones[1])
    check("tv-result", watching)
    until(tv, lambda: tv.evaluate("document.documentElement.scrollHeight <= innerHeight"))
    take_along.click()
    for page in (tv, watching, *phones):
        expect(page.locator(".standings bdi")).to_have_text(["Ala", "Bo"])
