"""docs/your-game.md, from nothing to a Polish phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.pwa.devices import SMALL_PHONE, TV, resize
from tests.pwa.joining import scan
from tests.pwa.reading import cut_text, enlarge_text
from tests.pwa.steps import press, sheet, table_id_of
from tests.rooms.club import Club
from tests.support import Player, Server
from tests.support import expect as answer
from tests.support.own_game import add_extras, install_chips


@pytest.fixture(scope="module")
def folder(chromium, tmp_path_factory):
    return tmp_path_factory.mktemp("own-game")


@pytest.fixture(scope="module")
def server(folder):
    with Server(folder / "data", env=install_chips(folder)) as running:
        yield running


def restart(server, env):
    server.stop()
    server.env = env
    server.start()


def test_the_tutorials_game_is_played_on_a_polish_phone(devices, server, check):
    page = devices.open("/", locale="pl-PL")
    card = page.get_by_role("article", name="Chips")
    expect(card).to_contain_text("2\u20135 graczy")
    check("own-home", page)
    press(card, "Trening")
    expect(sheet(page).get_by_role("link")).to_have_count(0)
    page.get_by_label("Ich tempo").select_option("fast")
    press(page, "Graj z botami")
    expect(page.locator(".plain-own")).to_contain_text(re.compile(r"Chips\s*6"))
    expect(page.get_by_role("button", name=re.compile("Podpowiedź|Cofnij"))).to_have_count(0)

    for left in range(11, 8, -1):
        expect(page.locator(".plain-middle")).to_contain_text(re.compile(rf"Cards left\s*{left}"))
        press(page, "take")
    expect(page.locator(".latest")).to_contain_text(": take.")
    page.keyboard.press("h")
    expect(page.get_by_role("log")).to_contain_text(re.compile(r"Chips: [^:]+: 6\."))
    check("own-board", page)
    press(page, "Menu")
    press(sheet(page), "Jak grać")
    expect(sheet(page)).to_contain_text("pay a chip to pass it on")
    check("own-rules", page)
    page.reload()
    resize(page, SMALL_PHONE)
    enlarge_text(page)
    expect(page.get_by_role("button", name="pay")).to_be_in_viewport(ratio=1)
    check("own-large", page)
    assert cut_text(page) == []

    table = {"id": table_id_of(page)}
    me = Player(server.url, token=page.evaluate("JSON.parse(localStorage.tableside).player.token"))
    while me.look(table)["legal_moves"]:
        answer(me.move(table, "take"))
    expect(page.get_by_role("button", name="Powtórka")).to_be_visible()
    expect(page.get_by_role("button", name="Analiza")).to_have_count(0)
    press(page, "Powtórka")
    press(page, "Następny krok")
    expect(page.locator(".plain-middle")).to_contain_text(re.compile(r"Cards left\s*11"))
    check("own-replay", page)
    page.goto("/")
    expect(page.locator(".table-link")).to_contain_text("Chips")


def test_a_shared_phone_covers_what_is_a_seats_own_and_a_tv_never_has_it(devices, server, check):
    ala, bo = Player(server.url, "Ala"), Player(server.url, "Bo")
    table = ala.host("chips", guests=[bo])
    _, asked = scan(devices.open(None), table["code"])
    assert [address for address, _ in asked if "/games" in address] == []
    page = devices.open(f"/table/{table['id']}", player=ala)
    press(page, "Add a player on this phone")
    page.get_by_label("Their name").fill("Olle")
    press(page, "Add player")
    expect(page.get_by_role("button", name="Remove Olle")).to_be_visible()
    ala.start(table)
    press(page, "Show my hand")
    press(page, "pay")
    expect(page.locator(".prompt")).to_have_text("To move: Bo")
    expect(page.locator(".plain-own")).to_have_count(0)
    expect(page.locator(".plain-seats")).not_to_contain_text("Chips")
    answer(bo.move(table, "pay"))
    expect(page.get_by_role("heading", name="Pass the phone to Olle")).to_be_visible()
    press(page, "Show my hand")
    press(page, "take")
    expect(page.locator(".plain-own")).to_contain_text(re.compile(r"Chips\s*8"))

    tv = devices.open(f"/tv/{table['id']}", player=ala, size=TV)
    expect(tv.locator(".plain-seats")).to_contain_text("Olle")
    expect(tv.locator(".plain-dock")).to_have_count(0)
    check("own-tv", tv)

    club = Club([ala])
    for _ in range(7):
        answer(ala.post(f"{club.path}/members", {"bot": "easy"}), 201)
    page.goto(f"/room/{club.id}")
    page.locator(".next-game", has_text="Chips").click()
    expect(page.get_by_role("heading", name="Chips").first).to_be_visible()
    club.start()
    tv.goto(f"/screen/{club.id}")
    expect(tv.locator(".room-boards .plain-middle", has_text="Cards left")).to_have_count(2)
    check("own-room-tv", tv)


def test_a_table_waits_for_its_game_which_comes_back_with_all_that_is_optional(
    devices, server, folder, check
):
    ala, bo = Player(server.url, "Ala"), Player(server.url, "Bo")
    table = ala.start(ala.host("chips", guests=[bo], pace="async"))
    restart(server, {})
    page = devices.open("/", player=ala, locale="pl-PL")
    expect(page.locator(".table-link")).to_contain_text("Ta gra nie jest zainstalowana")
    expect(page.get_by_role("article")).to_have_count(3)
    check("own-missing", page)
    page.locator(".table-link").click()
    expect(page.get_by_role("button", name="Spróbuj ponownie")).to_be_visible()
    expect(page.locator("main")).to_contain_text("Ta gra nie jest zainstalowana")
    devices.expect_errors("409")

    restart(server, add_extras(folder))
    press(page, "Spróbuj ponownie")
    expect(page.locator(".board")).to_contain_text("Twoje żetony: 6")
    expect(page.locator(".chips-card")).to_have_css("font-size", "64px")
    press(page, "zapłać")
    expect(page.locator(".latest")).to_contain_text("zapłać")
    press(page, "Menu")
    sheet(page).get_by_label("Język").select_option("en")
    expect(page.locator(".latest")).to_contain_text(": pay.")
    expect(page.locator(".board")).to_contain_text("Your chips: 5")
    assert ala.look(table)["to_act"] == [1]

    page = devices.open("/", locale="pl-PL")
    card = page.get_by_role("article", name="Chips")
    expect(card).to_contain_text("Weź kartę albo zapłać.")
    expect(card.locator("img")).to_have_js_property("naturalWidth", 300)
    expect(card.locator("img")).to_have_attribute("src", re.compile("/games/chips/cover.svg$"))
    press(card, "Trening")
    page.get_by_role("link", name="Zacznij lekcję").click()
    expect(page.get_by_text("more chips on it than it costs")).to_be_visible()
    press(page, "weź")
    expect(page.get_by_text("its chips take 5 off")).to_be_visible()
    expect(page.locator(".board")).to_contain_text("Twoje żetony: 8")
    check("own-lesson", page)
