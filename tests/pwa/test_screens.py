"""Every screen, with full tables and the longest names, at every size and in every language."""

import pytest
from playwright.sync_api import expect

from tests.pwa.devices import LANDSCAPE, PHONE, SMALL_PHONE, TV, layout_faults, resize
from tests.pwa.tables import Api
from tests.support.games import SHORT_TRACK

SIZES = [SMALL_PHONE, PHONE, LANDSCAPE, TV]
SEATS = {"horses": 4, "kraby": 4, "victory": 6}
NAMES = [
    "W" * 40,
    "Małgorzata Żółtowska-Brzęczyszczykiewicz",
    "🦀" * 40,
    "María de los Ángeles Fernández Rodríguez",
    "عبد الرحمن بن محمد بن خلدون الحضرمي أبوز",
    "Ann-Christine Åkerström af Söderhjelmska",
]

GO = "(path) => import('/lib/navigation.js').then(({ go }) => go(path))"
MESSAGE = "(key) => import('/lib/i18n.js').then(({ t }) => t(key))"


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
    return host, [
        ("/", None, ".table-link"),
        (None, "screen.open", "dialog"),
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
        (None, "log.title", "dialog"),
        (f"/table/{finished}", None, ".note.good"),
        (None, "result.replay", ".board > *"),
    ]


def visit(page, stops):
    for path, button, sign in stops:
        if path:
            page.evaluate("document.getElementById('app').replaceChildren()")
            page.evaluate(GO, path)
        if button:
            page.get_by_role("button", name=page.evaluate(MESSAGE, button), exact=True).press("Enter")
        expect(page.locator(sign).first).to_be_visible()
        yield f"{page.url} {button or ''}"


@pytest.mark.parametrize("language", ["en", "pl", "es", "sv"])
def test_nothing_scrolls_sideways_or_is_cut_off(devices, tour, language):
    host, stops = tour
    page = devices.open(player=host, locale=language)
    faults = []
    for stop in visit(page, stops):
        for size in SIZES:
            resize(page, size)
            faults += [f"{stop} at {size}: {fault}" for fault in layout_faults(page)]
    assert faults == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_no_violation(devices, axe, tour, scheme):
    host, stops = tour
    page = devices.open(player=host, color_scheme=scheme)
    assert [f"{stop}: {violation}" for stop in visit(page, stops) for violation in axe(page)] == []


def test_the_layout_check_sees_a_control_that_is_cut_off(devices):
    page = devices.open()
    page.get_by_role("button", name="Practice").first.evaluate(
        "(button) => (button.style.translate = '0 90px')"
    )
    assert [fault.split(":")[0] for fault in layout_faults(page)] == ["Cut off"]
