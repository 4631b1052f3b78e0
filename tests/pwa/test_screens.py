"""Every screen, with full tables and the longest names, in every language."""

import pytest
from playwright.sync_api import expect

from tests.pwa.devices import LANDSCAPE, PHONE, SMALL_PHONE, TV, layout_faults, resize
from tests.pwa.reading import cut_text, enlarge_text, faint_text, force_dark
from tests.pwa.steps import until
from tests.pwa.tables import Api
from tests.rooms.club import Club
from tests.support.games import SHORT_TRACK

SEATS = {"horses": 4, "kraby": 4, "victory": 6}
NAMES = [
    "W" * 40,
    "Małgorzata Żółtowska-Brzęczyszczykiewicz",
    "🦀" * 40,
    "María de los Ángeles Fernández Rodríguez",
    "عبد الرحمن بن محمد بن خلدون الحضرمي أبوز",
    "Ann-Christine Åkerström af Söderhjelmska",
]

GO = "(path) => source('pwa/src/ui/navigation.ts').then(({ go }) => go(path))"
MARK_AS_LEFT = "document.querySelector('#app > *')?.toggleAttribute('data-left', true)"
PAINTED = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
MESSAGE = "(key) => source('pwa/src/ui/words.ts').then(({ t }) => t(key))"
TWO_MINUTES_LATER = """source("pwa/src/api/clock.ts").then(({ setClock }) =>
    setClock(new Date(Date.now() + 120e3).toJSON(), performance.now()) ?? true)"""


@pytest.fixture(scope="module")
def tour(server):
    """The host, and each stop as a path, the button to press there (by its message), and what then shows."""
    api = Api(server)
    players = [api.player(name) for name in NAMES]
    host, others = players[0], players[1:]
    lobby = api.lobby("victory", players)
    race_lobby = api.lobby("horses", players[:3])
    invitation = api.lobby("victory", others)
    boards = [
        api.started(game, players[:seats], hints=True, turn_seconds=9000) for game, seats in SEATS.items()
    ]
    by_turns = api.started("kraby", [others[0], host], pace="async")
    api.move(others[0], by_turns)
    finished = api.started("victory", players, track=SHORT_TRACK)
    api.finish(finished, players)
    for sender, table_id, invited in [
        (others[0], api.lobby("horses", others[:1]), host),
        (host, race_lobby, others[4]),
    ]:
        assert sender.post(f"/tables/{table_id}/invitations", {"player": invited.id}).ok
    for writer, message in [(others[0], {"reaction": "clap"}), (host, {"text": "Good luck to all of you"})]:
        assert writer.post(f"/tables/{finished}/messages", message).ok
    club = Club(players)
    club.play("victory")
    club.deal("horses")
    return host, [
        ("/", None, ".table-link time"),
        (None, "screen.open", "dialog"),
        ("/rivals", None, ".counts"),
        (f"/rival/{others[0].id}", None, ".counts"),
        ("/rules/victory", "home.newTable", "dialog"),
        *[(f"/rules/{game}", None, "main li") for game in SEATS],
        ("/settings", None, ".toggle"),
        (None, "transfer.move", "dialog .qr"),
        ("/transfer/CFGH-JKMN-PQRT", None, "form"),
        ("/handover/CFGH-JKMN-PQRT-VWXY", None, "form"),
        (f"/table/{invitation}", None, ".people li"),
        (f"/table/{race_lobby}", None, ".handicaps"),
        (f"/table/{lobby}", None, ".seat-list li"),
        (f"/tv/{lobby}", None, ".seat-list li"),
        *[(f"/{view}/{board}", None, ".board > *") for board in boards for view in ["tv", "table"]],
        (None, "menu.title", "dialog"),
        (f"/table/{by_turns}", None, ".catch-up li"),
        (f"/table/{finished}", "talk.title", ".bubble"),
        (f"/table/{finished}", None, ".fairness summary .icon"),
        (None, "log.title", "dialog"),
        (f"/table/{finished}", "result.replay", ".board > *"),
        (f"/screen/{club.id}", None, ".round-tables"),
        (f"/room/{club.id}", "room.ladders", ".ladder"),
        (f"/room/{club.id}", "room.newSeries", ".series-rounds"),
        (f"/room/{club.id}", "room.menu", "dialog .toggle"),
    ]


def visit(page, stops):
    for path, button, sign in stops:
        if path:
            page.evaluate(MARK_AS_LEFT)
            page.evaluate(GO, path)
            expect(page.locator("[data-left]")).to_have_count(0)
        if button:
            # A key that is pressed in haste would be lost to the tap guard, but a click waits for it.
            page.get_by_role("button", name=page.evaluate(MESSAGE, button), exact=True).click()
        expect(page.locator(sign).first, f"{sign} at {page.url}").to_be_visible()
        yield f"{page.url} {button or ''}"


def faults_on_tour(page, stops, sizes, last_check=lambda page: []):
    faults = []
    for stop in visit(page, stops):
        for size in sizes:
            resize(page, size)
            page.evaluate(PAINTED)
            faults += [f"{stop} at {size}: {fault}" for fault in layout_faults(page) + cut_text(page, NAMES)]
        faults += [f"{stop}: {fault}" for fault in last_check(page)]
    return faults


# A tour is dear. So each language is seen on the smallest phone, and they share the other sizes and checks.
@pytest.mark.parametrize(
    ("language", "scheme", "sizes"),
    [("en", "light", [TV, PHONE]), ("sv", "dark", [LANDSCAPE])],
    ids=["en", "sv"],
)
def test_every_screen_fits_and_axe_finds_no_violation(devices, axe, tour, language, scheme, sizes):
    host, stops = tour
    page = devices.open(inside=True, player=host, locale=language, color_scheme=scheme)
    assert faults_on_tour(page, stops, [*sizes, SMALL_PHONE], axe) == []


def test_every_screen_fits_and_can_be_read_in_forced_dark_mode(devices, tour):
    host, stops = tour
    page = devices.open(inside=True, player=host, locale="es")
    force_dark(page)
    assert faults_on_tour(page, stops, [LANDSCAPE, SMALL_PHONE], faint_text) == []


def test_every_screen_fits_in_polish_and_can_be_read_in_high_contrast(devices, tour):
    host, stops = tour
    page = devices.open(inside=True, player=host, locale="pl", settings={"contrast": True})
    assert faults_on_tour(page, stops, [TV, SMALL_PHONE], faint_text) == []


def test_every_screen_fits_with_text_of_twice_the_size_under_a_bar_that_stays_small(devices, tour):
    def tall_bar(page):
        heights = page.locator(".top-bar").evaluate_all("bars => bars.map((bar) => bar.offsetHeight)")
        return [f"The top bar is {height} px high" for height in heights if height > SMALL_PHONE[1] / 5]

    host, stops = tour
    page = devices.open(inside=True, player=host, size=SMALL_PHONE, settings={"textSize": 32})
    expect(page.locator("body")).to_have_css("font-size", "32px")
    assert faults_on_tour(page, stops, [SMALL_PHONE], tall_bar) == []


def test_the_checks_see_what_is_cut_off_broken_or_faint(devices):
    page = devices.open(inside=True, size=SMALL_PHONE)
    slogan = page.locator(".slogan")
    for style, check, fault in [
        ({"width": "50px", "overflow": "hidden", "whiteSpace": "nowrap"}, cut_text, "Cut off: Every phone"),
        ({"height": "1em", "whiteSpace": "normal"}, cut_text, "Cut off: Every phone"),
        ({"width": "30px", "height": "auto"}, cut_text, "Broken: Every"),
        ({"width": "auto", "color": "#fff", "background": "#fc5"}, faint_text, "Faint: Every phone"),
    ]:
        slogan.evaluate("(slogan, style) => Object.assign(slogan.style, style)", style)
        assert check(page)[0].startswith(fault)

    practice = page.get_by_role("button", name="Practice").first
    practice.evaluate("(button) => (button.style.translate = '0 120px')")
    assert [fault.split(":")[0] for fault in layout_faults(page)] == ["Cut off"]


def test_a_race_that_waits_for_several_people_keeps_its_board_with_text_of_twice_the_size(devices, api):
    players = [api.player(name) for name in NAMES[:4]]
    page = devices.open(
        f"/table/{api.started('horses', players)}", player=players[0], size=SMALL_PHONE, inside=True
    )
    enlarge_text(page)
    expect(page.locator(".board > *").first).to_be_visible()
    until(page, lambda: page.evaluate(TWO_MINUTES_LATER) and page.locator(".notice").count())
    assert layout_faults(page) + cut_text(page, NAMES) == []
