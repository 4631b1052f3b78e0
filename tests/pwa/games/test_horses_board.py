import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.games.playing import Match, target_in
from tests.pwa.devices import LANDSCAPE, SMALL_PHONE, TV, resize
from tests.pwa.games.drivers import horses_target
from tests.pwa.games.positions import Position, button, send, sent_moves
from tests.pwa.games.stage import Stage
from tests.pwa.steps import until

# Notes the last frame without the dice, the moment that they are in the page, and the touch.
WATCH_DICE = """async () => {
  const { serverNow } = await source("pwa/src/api/clock.ts");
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
    page = race.open(devices, 1, reduced_motion="no-preference", inside=True)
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
    expect(page.locator(".horses-time")).to_have_text(["", ""])
    assert len(moves) == 1


def test_by_turns_the_dice_wait_for_a_look_and_my_grab_outlives_a_reload(devices, server):
    race = Position(server, "horses", pace="async")
    page = race.open(devices, 0)
    rival = race.play({"type": "look"}, 1)["state"]
    expect(page.locator(".horses-die.is-blank")).to_have_count(2)

    button(page, "Look").tap()
    target = wait_for_target(page)
    move = send(page, place(page, target).tap)
    page.reload()
    expect(place(page, target)).to_contain_class("is-right")
    told = re.search(r"Right, in (.+?)\ss", page.locator(".horses-verdict").inner_text())
    assert float(told[1]) == pytest.approx(move["reaction_ms"] / 1000, abs=0.006)
    grab(race, 1, target_in(rival))

    winner = race.players[race.state(0)["last_round"]["winner"]].name
    expect(page.locator(".horses-verdict")).to_contain_text(f"{winner} wins")
    expect(button(page, "Look")).to_be_visible()


def test_a_player_is_told_of_the_handicap_and_the_lag_that_counted(devices):
    match = Match("horses", handicaps_ms=(3000, 0))
    match.play(0, {"type": "roll"})
    target = target_in(match.view(0))
    stage = Stage(match, fields={"handicaps_ms": [3000, 0]})
    page = stage.open(devices)
    wait_for_target(page)
    # The grab takes a long while to arrive, of which 0.4 s are forgiven.
    match.now += 800 + 19_400
    place(page, target).tap()
    verdict = page.locator(".horses-verdict")
    expect(verdict).to_contain_text("Your handicap adds 3.00 s.")

    until(page, lambda: stage.moves)
    stage.play(1, {"type": "grab", "round": 1, "tile": target})
    sum_told = r"Bo wins by 2\.60\ss You: (.+)\ss \+ 3\.00\ss handicap \+ (.+)\ss network lag = 22\.00\ss"
    own, lag = map(float, re.fullmatch(sum_told, verdict.locator("p").text_content()).groups())
    assert own == pytest.approx(stage.moves[0]["reaction_ms"] / 1000, abs=0.006)
    assert own + lag == pytest.approx(19, abs=0.011)
    assert stage.cues == ["tap", "hooves"]


def test_arrow_keys_move_among_the_tiles_as_they_lie_and_over_the_dice(devices):
    page = Stage(Match("horses", 2)).open(devices, size=SMALL_PHONE)
    tiles = page.locator(".horses-place")
    for size, keys, reached in [
        (SMALL_PHONE, ["Right", "Down", "Down", "Down"], 15),
        (LANDSCAPE, ["Up", "Down", "Right", "Right", "Left"], 5),
    ]:
        resize(page, size)
        tiles.first.focus()
        for key in keys:
            page.keyboard.press(f"Arrow{key}")
        expect(tiles.nth(reached)).to_be_focused()
