"""Looking back on a finished game, with the real review behind it."""

import pytest
from playwright.sync_api import expect

from tests.games.playing import random_match
from tests.pwa.devices import SMALL_PHONE, layout_faults
from tests.pwa.games.positions import Position, button
from tests.pwa.steps import press
from tests.support import Player, wait_until


@pytest.fixture(scope="module")
def reviewed(server):
    """A short game of Victory, a player who went wrong in it, and their costliest decisions."""
    game = Position(server, "victory", track={"goal": 16, "victory_squares": [15]})
    while (table := game.view())["status"] == "playing":
        game.play(table["legal_moves"][0])
    path = f"/tables/{table['id']}/review"
    decisions = wait_until(lambda: Player(server.url).get(path).json().get("decisions"), "the review", 90)
    worst_first = sorted(decisions, key=lambda decision: -decision["loss"])
    seat = worst_first[0]["seat"]
    mistakes = {}
    for each in worst_first:
        if each["seat"] == seat and each["loss"] >= 0.005:
            mistakes.setdefault(str([each["move"], each["best"]]), each)
    return game, seat, list(mistakes.values())[:3]


def open_result(devices, game, seat):
    return devices.open(f"/table/{game.table['id']}", player=game.player(seat), size=SMALL_PHONE)


def make(page, move):
    if move["type"] == "play":
        for _ in range(2):
            page.locator(f'[data-card="{move["card"]}"]').first.tap(position={"x": 12, "y": 40})
        return
    if move["type"] == "push":
        page.locator(f'.victory-track [data-seat="{move["seat"]}"]').tap()
    if move["type"] == "place":
        button(page, move["colour"]).tap()
    page.locator('[data-key="confirm"]').tap()


def test_the_costliest_decisions_are_charted_tried_again_and_shown(devices, axe, reviewed):
    game, seat, worst = reviewed
    page = open_result(devices, game, seat)
    press(page, "Review")
    costs = [f"Cost: about {int(100 * each['loss'] + 0.5)}% of a win." for each in worst]
    expect(page.locator(".decisions strong")).to_have_text(costs)
    expect(page.locator(".chart-mark")).to_have_count(len(worst))
    assert layout_faults(page) + axe(page) == []

    press(page.locator(".decisions li").first, "Try again")
    coach = page.locator(".lesson-coach")
    make(page, worst[0]["move"])
    expect(coach).to_contain_text("That is the move that was made.")
    make(page, worst[0]["best"])
    expect(coach).to_contain_text("That\N{RIGHT SINGLE QUOTATION MARK}s it!")

    press(page, "Back to the review")
    press(page.locator(".decisions li").first, "Better move")
    expect(page.locator(".victory.has-hint")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("heading", name="Score breakdown")).to_be_visible()


def test_the_replay_jumps_by_trick_and_to_a_mark_and_shows_all_hands(devices, reviewed):
    game, seat, worst = reviewed
    page = open_result(devices, game, seat)
    press(page, "Replay")
    press(page, "Next trick")
    expect(page.locator(".prompt")).to_contain_text("takes the trick")

    press(page, "All hands")
    page.get_by_role("button", name="Costliest decision 1").dispatch_event("click")
    for each, player in enumerate(game.players):
        hand = player.get(f"/tables/{game.table['id']}", at=worst[0]["version"]).json()["state"]["hand"]
        names = [card.replace("-", " ").replace("victory", "Victory") for card in hand]
        expect(page.locator(".all-hands > li").nth(each).locator(".visually-hidden")).to_have_text(names)
    assert layout_faults(page) == []


def test_krabys_hands_and_same_slides_and_horses_times(devices):
    kraby = random_match("kraby", 2)
    middle = kraby.steps[:40]
    rounds = [
        {"target": "red", "winner": 0, "grabs": [{"seat": 0, "tile": "red", "reaction_ms": 1250}]},
        {"target": "blue", "winner": None, "grabs": [{"seat": 0, "tile": "green", "reaction_ms": 300}]},
    ]
    page = devices.open(inside=True)
    expect(page.get_by_role("article").first).to_be_visible()
    hands, cells, times = page.evaluate(
        """async ([events, rounds]) => {
          const { loadGame } = await source("pwa/games/catalogue.js");
          const [kraby, horses] = await Promise.all(["kraby", "horses"].map(loadGame));
          const ctx = (await source("pwa/table/context.js")).boardContext("replay", () => []);
          const board = [[null, null, null], [null, null, "blue"], [null, "island", null]];
          const cell = (side) => kraby.essence({ type: "slide", side, line: 1 }, { state: { board } }).cell;
          return [
            kraby.hands(events, ctx).map((hand) => hand.map(([tile]) => tile.dataset.colour)),
            ["top", "left"].map(cell),
            [...horses.roundTimes(rounds, 0, ctx).querySelectorAll("li")].map((row) => row.textContent),
          ];
        }""",
        [[event for step in middle for event in step.events], rounds],
    )
    assert hands == [list(hand) for hand in middle[-1].after.hands]
    assert cells == ["1,1", "1,1"]
    assert times == ["red horse1.25\N{NO-BREAK SPACE}swon", "blue horse\N{EN DASH}"]
