"""A short game of each kind in the two engines that are not Chromium, from the scanned code to the result."""

from functools import partial

import pytest

from tests.pwa import engines
from tests.pwa.games.drivers import make_move
from tests.support import Player, wait_until
from tests.support.games import SHORT_TRACK, play_to_the_end

OPTIONS = {"victory": {"track": SHORT_TRACK}}
MOVES_BY_TOUCH = 4


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def page(request, tmp_path_factory):
    with getattr(engines, request.param)(tmp_path_factory.mktemp(request.param)) as page:
        page.resize(450, 850)
        yield page


@pytest.mark.parametrize("game", ["horses", "kraby", "victory"])
def test_a_game_is_joined_and_played_to_its_result(page, api, bo, game):
    table_id = api.lobby(game, [bo], **OPTIONS.get(game, {}))
    page.goto(f"{api.url}/join/{api.table(table_id)['code']}")
    page.locator("input[name=name]").tap()
    page.run("document.activeElement.select()")
    page.type("Ala")
    page.locator("button[type=submit]").tap()
    wait_until(lambda: "Scan to join" in page.text(), "the lobby", 30)
    api.start(bo, table_id)

    for _ in range(MOVES_BY_TOUCH):
        while 1 not in (table := bo.wait_for({"id": table_id}, is_calm))["to_act"]:
            api.move(bo, table_id)
        wait_until(partial(touch_moves, page, api, table), "a touch to make a move", 30)
    # The board draws the rest as it is played over the API, which is quicker.
    ala = Player(api.url, token=page.run("return JSON.parse(localStorage.tableside).player.token"))
    play_to_the_end([bo, ala], table)

    wait_until(lambda: "The shuffle" in page.text(), "the result")
    assert "The shuffle checks out" in page.text()
    assert "Ala" in page.text()
    assert page.run("return errors") == []


def is_calm(table):
    """Somebody is to move, and no timer is about to settle a round of Horses."""
    return table["to_act"] and not table["state"].get("grabbed")


def touch_moves(page, api, table):
    make_move(page, table["game"])
    events = api.spectator.events(table, after=table["version"])
    return any(event.get("by") == "player" for event in events)


def test_a_whole_game_is_played_on_the_device(page, api):
    def tap(selector, words):
        wait_until(lambda: words in page.text(), words, 60)
        page.locator(selector).tap()

    def is_over():
        return "Put it on the server" in page.text()

    page.goto(f"{api.url}/offline")
    tap(".card .button.primary", "one download")
    tap(".card .buttons > :nth-child(2)", "Kraby")
    wait_until(lambda: page.locator("select[name=speed]").count(), "the form")
    page.run("document.querySelector('select[name=speed]').value = 'fast'")
    tap("dialog button.primary[type=submit]", "Play against bots")
    wait_until(lambda: page.locator(".playmat").count(), "the board", 60)
    while not is_over():
        wait_until(lambda: make_move(page, "kraby") or is_over(), "a move or the end", 30)
    assert "/table/device-" in page.run("return location.href")
    assert page.run("return errors") == []
