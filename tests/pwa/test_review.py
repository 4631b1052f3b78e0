"""Looking back on a finished game, with the real review behind it."""

import pytest
from playwright.sync_api import expect

from tests.pwa.devices import LANDSCAPE, SMALL_PHONE, layout_faults, resize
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
            mistakes.setdefault(each["repeats"] or each["version"], each)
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
    expect(page.locator(".decisions strong")).to_have_text(costs)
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


def test_somebody_who_did_not_play_chooses_a_seat_and_tries_its_decisions(devices, reviewed):
    game, seat, worst = reviewed
    page = devices.open(f"/table/{game.table['id']}", size=SMALL_PHONE)
    press(page, "Review")
    page.get_by_label("Whose decisions").select_option(str(1 - seat))
    expect(page.locator(f'.decisions [data-meaning="{worst[0]["version"]}"]')).to_have_count(0)
    page.get_by_label("Whose decisions").select_option(str(seat))
    press(page.locator(f'.decisions [data-meaning="{worst[0]["version"]}"]'), "Try again")
    make(page, worst[0]["best"])
    expect(page.locator(".lesson-coach")).to_contain_text("That\N{RIGHT SINGLE QUOTATION MARK}s it!")
    page.go_back()
    expect(page.get_by_label("Whose decisions")).to_have_value(str(seat))


def test_four_hands_leave_the_board_of_a_replay_its_room(devices, api):
    players = [api.player(name) for name in ("Ala", "Bo", "Cruz", "Dag")]
    table_id = api.started("kraby", players)
    for player in players[1:]:
        assert player.post(f"/tables/{table_id}/resign").ok
    page = devices.open(f"/table/{table_id}", player=players[0], size=SMALL_PHONE)
    press(page, "Replay")
    page.get_by_role("slider").press("End")
    press(page, "All hands")
    expect(page.locator(".all-hands > li").last.locator(".visually-hidden").first).to_be_attached()
    for size in (SMALL_PHONE, LANDSCAPE):
        resize(page, size)
        assert page.locator(".kraby-sea").bounding_box()["width"] >= 200, size
        assert layout_faults(page) == []
