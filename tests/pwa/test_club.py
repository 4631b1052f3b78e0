"""Who is here, and a club's evening, in the app."""

import re
import sqlite3

import openpyxl
from playwright.sync_api import expect

from tests.pwa.devices import SMALL_PHONE, SMALL_TV
from tests.pwa.reading import cut_text, enlarge_text
from tests.pwa.steps import choose_game, press, sheet, until
from tests.rooms.club import NAMES, Club, hand_over, patch, resign
from tests.support import Player
from tests.support import expect as answered


def club_of(server, count):
    return Club([Player(server.url, name) for name in NAMES[:count]])


def in_room(devices, club, player):
    return devices.open(f"/room/{club.id}", player=player, size=SMALL_PHONE)


def test_the_lobby_says_who_is_left_out_and_a_host_seats_and_moves_people(devices, server, check):
    club = club_of(server, 5)
    ala, bo, *_, ed = club.people.values()
    with sqlite3.connect(server.data_dir / "tableside.db") as store:
        store.execute("DELETE FROM attendance WHERE player_id = ?", [ed.id])
    page, tv = in_room(devices, club, ala), devices.open(f"/screen/{club.id}", size=SMALL_TV)
    expect(page.locator(".room-members h2")).to_contain_text("4 of 5 here")
    press(page, "Sit out")
    choose_game(page, "Kraby")
    for screen in (page, tv):
        expect(screen.locator(".left-out small")).to_have_text(["sitting out one game", "not here"])
    check("left-out", page)
    check("tv-left-out", tv)
    press(page, "Deal in: Ala")
    press(page, "Deal in: Ed")
    expect(page.locator(".round-tables > li")).to_have_count(2)

    press(page, "Seating")
    mover = club.seated[0][0]
    sheet(page).get_by_role("combobox", name=mover).select_option(label="Move to Table 2")
    until(page, lambda: mover in club.seated[1])
    check("seating", page)
    sheet(page).get_by_label("Players at a table").select_option("2")
    until(page, lambda: [len(names) for names in club.seated] == [2, 2, 1])
    press(page, "Done")

    until(tv, lambda: club.look()["screens"])
    answered(patch(ala, club.path, open=False))
    expect(tv.get_by_text("The room is closed to newcomers.")).to_be_visible()
    removed = in_room(devices, club, bo)
    expect(removed.locator(".room-round")).to_be_visible()
    answered(ala.delete(club.member(bo)))
    expect(removed.get_by_text("You were removed from this room.")).to_be_visible()
    devices.expect_errors("Failed to load resource: the server responded with a status of 403")


def test_a_spare_phone_plays_on_as_the_same_member_and_the_podium_waits(devices, server, check):
    club = club_of(server, 2)
    ala, bo = club.people.values()
    club.deal()
    [table] = club.start()
    spare = devices.open(f"/handover/{hand_over(ala, bo, table)}", size=SMALL_PHONE)
    spare.get_by_label("Your name").fill("Bo")
    press(spare, "Take the seat")
    expect(spare.locator(".room-frame .board > *").first).to_be_visible()
    resign(ala, table)
    club.deal()
    expect(spare.locator(".room-members li", has_text="Bo")).to_contain_text("on a spare phone")
    [table] = club.start()
    expect(spare.get_by_role("group", name="Your tiles")).to_be_visible()

    answered(ala.post(f"{club.path}/end", {}))
    expect(spare.get_by_text("This is the last game.").first).to_be_visible()
    own = in_room(devices, club, bo)
    expect(own.get_by_text("is playing on a spare phone.")).to_be_visible()
    check("own-phone", own)
    expect(spare.get_by_role("group", name="Your tiles")).to_be_visible()
    press(own, "Play on this phone")
    expect(own.get_by_role("group", name="Your tiles")).to_be_visible()
    resign(ala, table)
    assert club.points == {"Bo": 20, "Ala": 0}


def test_a_phone_opens_both_its_tables_and_leaving_one_asks_about_the_tournament(devices, server, check):
    club = club_of(server, 3)
    ala, bo, _ = club.people.values()
    guest = answered(bo.post("/me/guests", {"name": "Kit"}), 201)
    kit = Player(server.url, token=guest["token"])
    kit.id = guest["id"]
    club.join(kit)
    club.open_series(games=["kraby"] * 2, table_size=2)
    answered(club.seat(kit, swap_with=ala.id))
    page = in_room(devices, club, bo)
    expect(page.locator(".round-tables > .mine")).to_have_count(2)
    club.start()
    other = page.locator(".room-frame > aside").get_by_role("button")
    expect(page.locator(".playmat, .phone-cover").first).to_be_visible()
    first = other.inner_text()
    check("two-tables", page)
    other.click()
    expect(other).not_to_have_text(first)
    leaver = bo if "Bo" in first else kit
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name=re.compile("Leave table|leaves the table")).click()
    check("leaving", page)
    press(page, "Leave the tournament too")
    until(page, lambda: club.look()["series"]["withdrawn"] == [leaver.id])


def test_a_club_holds_an_evening_beside_its_league_and_adds_up_a_season(devices, server, check, tmp_path):
    club = club_of(server, 12)
    page = in_room(devices, club, club.host)
    page.get_by_role("button", name="Room menu").click()
    press(page, "Seasons")
    page.get_by_label("Its name").fill("Autumn")
    page.get_by_label("best evenings").fill("3")
    press(page, "Begin")
    expect(page.get_by_text("best 3 evenings count")).to_be_visible()
    page.reload()

    press(page, "Tournament or league")
    page.get_by_role("radio", name="League").check()
    expect(page.get_by_text("It will take about 8 weeks.")).to_be_visible()
    check("league-form", page)
    press(page, "Begin")
    press(page, "Hold a game night")
    expect(page.locator(".league-beside").get_by_role("link", name="To your game")).to_be_visible()
    assert [len(table["players"]) for table in club.look()["league"]["round"]["tables"]] == [2] * 6
    check("league-beside", page)

    press(page, "Enter scores")
    page.get_by_label("Played with a real box").select_option("kraby")
    press(page, "Do the sum for me")
    for name in ("Ala", "Bo"):
        sheet(page).get_by_role("checkbox", name=name).check()
    press(page, "Next")
    ships = page.locator(".kraby-calculator fieldset")
    for ship, hold in ((0, "×3"), (1, "×1")):
        ships.nth(ship).get_by_label(hold).select_option("green")
    for size, count in {"1": 3, "3": 1, "4": 1, "5+": 2}.items():
        page.get_by_label(f"Groups of {size}").select_option(str(count))
    check("calculator", page)
    press(page, "Done")
    expect(page.get_by_role("spinbutton", name="Ala")).to_have_value("33")
    check("box-game", page)
    press(page, "Save")
    until(page, lambda: club.points == {"Ala": 10, "Bo": 0})
    press(page, "Enter scores")
    press(page, "Correct")
    page.get_by_role("dialog", name="Correct").get_by_role("spinbutton", name="Bo").fill("34")
    page.get_by_role("dialog", name="Correct").get_by_role("button", name="Save").click()
    until(page, lambda: club.points == {"Bo": 10, "Ala": 0})

    press(page, "Seasons")
    with page.expect_download() as saving:
        press(page, "Save as a workbook")
    check("season", page)
    saving.value.save_as(file := tmp_path / saving.value.suggested_filename)
    assert list(openpyxl.load_workbook(file).active.values)[1] == (1, "Bo", 10, 1, 1)


def test_a_tv_follows_a_league_and_a_phone_with_large_text_shares_its_finale(devices, server):
    club = Club([Player(server.url, name) for name in ("Aleksandra", "Bo")])
    club.open_series(games=["kraby", "victory"], options={"pace": "async"})
    tv = devices.open(f"/screen/{club.id}", size=SMALL_TV)
    for game in ("kraby", "victory"):
        expect(tv.locator(f".playmat.{game}")).to_be_visible()
        club.finish(club.round["tables"][0])

    page = devices.open(None, player=club.host, size=SMALL_PHONE)
    page.add_init_script("""
        navigator.canShare = () => true;
        navigator.share = async ({ files }) => (window.shared = files[0].type);
    """)
    page.goto(f"/room/{club.id}")
    press(page, "Share picture")
    assert until(page, lambda: page.evaluate("window.shared")) == "image/png"
    enlarge_text(page)
    assert cut_text(page, [club.look()["code"]]) == []
