from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.games.playing import target_in
from tests.pwa.devices import LANDSCAPE, SMALL_PHONE, TV, resize
from tests.pwa.games.drivers import horses_target
from tests.pwa.games.positions import Position, button, send, sent_moves
from tests.pwa.steps import until

# Notes the last frame without the dice, the moment that they are in the page, and the touch.
WATCH_DICE = """async () => {
  const { serverNow } = await import("/net/clock.js");
  const dice = document.querySelector(".horses-dice");
  window.seen = {};
  const frame = () => {
    if (dice.dataset.stage === "shown") return;
    seen.hidden = performance.now();
    requestAnimationFrame(frame);
  };
  frame();
  new MutationObserver(() => {
    if (dice.dataset.stage === "shown") Object.assign(seen, { shown: performance.now(), clock: serverNow() });
  }).observe(dice, { attributes: true });
  addEventListener("pointerdown", (event) => { seen.touch = event.timeStamp; }, { capture: true });
}"""


@pytest.fixture
def race(server):
    return Position(server, "horses")


def place(page, tile):
    return page.locator(f'[data-tile="{tile}"]')


def wait_for_target(page):
    return until(page, lambda: horses_target(page))


def grab(race, seat, tile):
    race.play({"type": "grab", "round": race.state(seat)["round"], "tile": tile}, seat)


def wrong_tile(state):
    return next(tile for tile in state["middle"] if tile != target_in(state))


def test_all_26_tiles_are_on_screen_and_keep_their_places(devices, race):
    page = race.open(devices, 0)
    places = page.locator(".horses-place")
    boxes = "(all) => all.map((one) => one.getBoundingClientRect().toJSON())"
    for width, height in [TV, LANDSCAPE, SMALL_PHONE]:
        resize(page, (width, height))
        before = places.evaluate_all(boxes)
        assert len(before) == 26
        assert all(0 <= box["left"] < box["right"] <= width for box in before)
        assert all(0 <= box["top"] < box["bottom"] <= height for box in before)
        assert min(box["height"] for box in before) >= 44

    button(page, "Roll").tap()
    target = wait_for_target(page)
    place(page, target).tap()
    expect(place(page, target)).to_contain_class("is-taken")
    assert places.evaluate_all(boxes) == before


def test_the_reaction_runs_from_the_paint_at_reveal_at_to_pointer_down(devices, race):
    page = race.open(devices, 1, reduced_motion="no-preference")
    page.evaluate(WATCH_DICE)
    reveal_at = race.play({"type": "roll"})["state"]["reveal_at"]
    place(page, wait_for_target(page)).hover()
    move = send(page, page.mouse.down)

    seen = page.evaluate("seen")
    assert seen["clock"] >= datetime.fromisoformat(reveal_at).timestamp() * 1000
    assert seen["touch"] - seen["shown"] - 1 <= move["reaction_ms"] <= seen["touch"] - seen["hidden"] + 1


def test_a_touch_before_the_dice_are_painted_is_not_a_grab(devices, race):
    page = race.open(devices, 1)
    moves = sent_moves(page)
    page.evaluate(
        "window.heldFrames = []; window.requestAnimationFrame = (frame) => heldFrames.push(frame); 0"
    )
    state = race.play({"type": "roll"})["state"]
    early = place(page, wrong_tile(state))
    expect(early).to_be_enabled()
    early.dispatch_event("pointerdown")

    until(
        page, lambda: page.evaluate("heldFrames.splice(0).forEach((frame) => frame())") or horses_target(page)
    )
    send(page, place(page, target_in(state)).tap)
    assert [move["tile"] for move in moves] == [target_in(state)]


def test_a_wrong_grab_puts_the_player_out_for_the_round(devices, race):
    page = race.open(devices, 1)
    state = race.play({"type": "roll"})["state"]
    moves = sent_moves(page)
    target = wait_for_target(page)
    send(page, place(page, wrong_tile(state)).tap)
    expect(page.locator(".horses-verdict")).to_contain_text("You are out until the next roll.")

    place(page, target).tap(force=True)
    grab(race, 0, wrong_tile(state))
    expect(page.locator(".horses-verdict")).to_contain_text("Nobody got it")
    assert len(moves) == 1


def test_by_turns_the_dice_wait_for_a_look_and_the_verdict_gives_the_margin(devices, server):
    race = Position(server, "horses", pace="async")
    page = race.open(devices, 0)
    rival = race.play({"type": "look"}, 1)["state"]
    expect(page.locator(".horses-die.is-blank")).to_have_count(2)

    button(page, "Look").tap()
    send(page, place(page, wait_for_target(page)).tap)
    expect(page.locator(".horses-verdict")).to_contain_text("Right, in")
    grab(race, 1, target_in(rival))

    last = race.state(0)["last_round"]
    best, second = sorted(made["ms"] for made in last["grabs"])
    winner = race.players[last["winner"]].name
    expect(page.locator(".horses-verdict")).to_contain_text(f"{winner} wins by {second - best} ms")
    expect(button(page, "Look")).to_be_visible()


def test_a_stolen_horse_is_shown_and_told(devices, race):
    # No test can wait for the dice to repeat themselves, so the board is given that round directly.
    page = devices.open()
    table = race.view(0)
    table["state"]["last_round"] = {
        "round": 2,
        "dice": ["green", "blue"],
        "target": "rosette-1",
        "winner": 1,
        "grabs": [{"seat": 0, "tile": "red", "ms": 300}, {"seat": 1, "tile": "rosette-1", "ms": 640}],
        "stolen": {"tile": "blue-green", "seat": 0},
    }
    log_line = page.evaluate(
        """async (table) => {
          const game = await (await import("/games/catalogue.js")).loadGame("horses");
          const ctx = (await import("/table/context.js")).boardContext("screen", () => table.seats);
          await game.mount(document.body, ctx).update(table, []);
          return game.describe({ type: "round_settled", ...table.state.last_round }, ctx);
        }""",
        table,
    )
    assert log_line == "Bo wins in 640 ms: rosette 1. Ala loses the blue and green horse."
    expect(page.locator(".horses-verdict p")).to_have_text("Bo wins in 640 ms And takes a horse from Ala")
    expect(page.locator(".horses-verdict .horses-art")).to_have_count(2)
