import re

import pytest
from playwright.sync_api import expect

from tests.games.playing import Match
from tests.pwa.devices import SMALL_PHONE
from tests.pwa.games.positions import Position, button, send, stop_timers, wait_until_ready
from tests.pwa.games.stage import NAMES, Stage
from tests.pwa.steps import aim_at, tap_at, until
from tests.pwa.toasts import expect_toast

FULL_SCALE = ("blue", "green", "orange", "purple", "red", "yellow")
PLAYABLE = '.victory-hand [aria-disabled="false"]'


@pytest.fixture
def game(server):
    return Position(server, "victory", hints=True)


def staged(players=2, **position):
    return Stage(Match("victory", players).arrange(**position))


def answering(led, *hand, **position):
    """Seat 0 is last to play to a trick."""
    return staged(leader=1, trick=((1, led),), hands=(hand, ("blue-1",) * (len(hand) - 1)), **position)


def card(page, name):
    return page.locator(f'[data-card="{name}"]').first


def scale_on(page):
    return page.locator(".victory-scale .victory-marker").evaluate_all(
        "(all) => all.map((one) => one.dataset.colour)"
    )


def test_playable_cards_are_raised_and_the_rest_explained_on_a_tap(devices):
    stage = answering("green-11", "green-3", "red-2")
    page = stage.open(devices)
    allowed, refused = card(page, "green-3"), card(page, "red-2")
    assert allowed.bounding_box()["y"] < refused.bounding_box()["y"] - 8

    refused.dispatch_event("click")
    expect_toast(page, "You must follow green")
    assert stage.moves == []


def test_the_first_touch_lifts_a_card_and_the_second_plays_it(devices):
    stage = answering("green-11", "blue-5", "red-2", scale=("red",))
    page = stage.open(devices)
    card(page, "blue-5").tap()
    box = aim_at(card(page, "red-2"))
    foot = box | {"y": box["y"] + box["height"] - 4, "height": 0}
    tap_at(page, foot)
    expect(page.locator(".is-lifted")).to_have_attribute("data-card", "red-2")
    assert stage.moves == []

    tap_at(page, foot)
    caption = "Ala takes the trick The scale made red stronger than green."
    expect(page.locator(".victory-caption")).to_have_text(caption)
    assert stage.moves == [{"type": "play", "card": "red-2"}]
    assert stage.cues == ["tap", "card", "trick"]


def test_with_one_touch_a_double_tap_plays_once_even_when_the_same_player_leads_next(devices):
    stage = answering("green-11", "victory", "victory", "victory")
    page = stage.open(devices, settings={"oneTouch": True})
    box = aim_at(page.locator(PLAYABLE).nth(1))
    # With the page's timers stopped, the second tap is in time however slow this machine is.
    stop_timers(page)
    tap_at(page, box)
    expect(page.locator(PLAYABLE)).to_have_count(2)
    page.clock.run_for(450)
    tap_at(page, box)

    page.clock.resume()
    wait_until_ready(page)
    assert len(stage.moves) == 1
    page.locator(PLAYABLE).last.tap()
    expect(page.locator(".victory-hand button")).to_have_count(1)


def test_a_finished_trick_stays_up_although_the_next_has_begun(devices):
    match = Match("victory")
    match.play(0, match.legal_moves(0)[0])
    stage = Stage(match, seat=None, mode="screen")
    screen = stage.open(devices)
    cards = screen.locator(".victory-felt .victory-card")
    expect(cards).to_have_count(1)
    expect(screen.locator(".victory-hand")).to_be_hidden()

    # The end of one trick and the lead of the next reach the screen together.
    events = match.play(1, match.legal_moves(1)[0])
    [winner] = match.to_act
    events += match.play(winner, match.legal_moves(winner)[0])
    stop_timers(screen)
    stage.show(events)
    expect(screen.locator(".victory-caption")).to_contain_text(f"{NAMES[winner]} takes the trick")
    screen.clock.run_for(1_000)
    expect(cards).to_have_count(2)
    expect(screen.locator(".is-winning")).to_have_attribute("data-seat", str(winner))

    screen.clock.run_for(1_000)
    expect(cards).to_have_count(1)
    expect(screen.locator(".victory-caption")).to_contain_text("Trick 2 of 7")


def test_a_colour_is_previewed_on_the_scale_and_then_placed(devices):
    stage = answering("green-1", "green-2", "red-2", pawns=(2, 0))
    stage.match.play(0, {"type": "play", "card": "green-2"})
    page = stage.open(devices)
    expect(page.locator(".victory-why")).to_have_text("The highest card of the colour led is green 2.")
    expect(button(page, "Place")).to_be_disabled()
    button(page, "red").tap()
    button(page, "green").tap()
    assert scale_on(page) == ["green"]
    button(page, "Place").tap()
    assert until(page, lambda: stage.moves) == [{"type": "place", "colour": "green"}]


def test_two_colours_are_swapped_on_the_scale_by_keyboard(devices):
    stage = staged(phase="scale", chooser=0, scale=FULL_SCALE)
    weakest, second, *rest = FULL_SCALE
    page = stage.open(devices)
    wait_until_ready(page)
    button(page, weakest).press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    assert scale_on(page) == [second, weakest, *rest]
    expect(button(page, second)).to_be_focused()

    button(page, "Swap").press("Enter")
    expect(page.locator(".victory-hand button:focus")).to_have_count(1)
    assert stage.match.view()["scale"] == [second, weakest, *rest]


def test_a_rival_is_pushed_on_the_track_to_the_square_that_was_shown(devices):
    page = staged(3, phase="advance", chooser=0, pawns=(25, 23, 22)).open(devices)
    expect(button(page, "Advance to 26").last).to_have_attribute("data-key", "confirm")
    page.locator('.victory-track [data-seat="1"]').tap()
    confirm = page.locator('[data-key="confirm"]')
    expect(confirm).to_have_text("Push Bo to 21")
    confirm.tap()
    expect(page.get_by_role("img", name="Bo, on square 21")).to_be_visible()


def test_pawns_wear_their_players_pictures_and_bots_have_faces(devices):
    stage = staged(3)
    seats = [{"name": "Ala", "avatar": "fox"}, {"name": "Cruz"}, {"name": "Bot", "bot": "easy"}]
    stage.fields["seats"] = [{"seat": number, **seat} for number, seat in enumerate(seats)]
    page = stage.open(devices)
    expect(page.locator(".victory-pawn")).to_have_text(["", "C", ""])
    for seat, face in [(0, "#avatars-fox"), (2, "#avatars-robot2")]:
        expect(page.locator(f'.victory-piece[data-seat="{seat}"] use').last).to_have_attribute("href", face)
        expect(page.locator(face)).to_be_attached()


def test_cards_are_played_by_keyboard_and_the_focus_survives_other_moves(devices, game):
    page = game.open(devices, 1)
    hand = page.locator(".victory-hand button")
    hand.nth(3).focus()
    game.play(game.view()["legal_moves"][0])
    expect(page.locator(PLAYABLE).first).to_be_visible()
    expect(hand.nth(3)).to_be_focused()

    send(page, lambda: page.locator(PLAYABLE).first.press("Enter"))
    expect(hand).to_have_count(6)
    expect(page.locator(".victory-hand button:focus")).to_have_count(1)


def test_a_hint_lifts_its_card_gives_the_reason_in_swedish_and_goes_when_the_table_moves_on(devices, game):
    page = game.open(devices, locale="sv")
    with page.expect_response("**/hint") as answer:
        page.get_by_role("button", name="Tips", exact=True).tap()
    reason = page.locator(".tip")
    expect(reason).to_contain_text(re.compile("^(Spela ut|Vägt mot)"))
    expect(page.locator(".is-hinted")).to_have_attribute("data-card", answer.value.json()["move"]["card"])

    game.play(game.view()["legal_moves"][0])
    expect(page.locator(".is-hinted")).to_have_count(0)
    expect(reason).to_be_hidden()


def test_by_keyboard_the_focus_goes_to_the_first_legal_card_when_the_turn_comes(devices):
    stage = staged(leader=1, hands=(("blue-2", "green-3", "red-2"), ("green-9", "red-1", "red-3")))
    page = stage.open(devices)
    card(page, "blue-2").press("Shift")
    stage.play(1, {"type": "play", "card": "green-9"})
    expect(card(page, "green-3")).to_be_focused()


def test_the_felt_gives_its_room_to_the_track_until_a_card_is_played(devices):
    stage = Stage(Match("victory", 4), seat=1)
    page = stage.open(devices, size=SMALL_PHONE)

    def boxes():
        return [page.locator(f".victory-{part}").bounding_box() for part in ["course", "felt", "hand"]]

    track, felt, hand = boxes()
    expect(page.locator(".victory-felt .seat-tag-name")).to_have_text(NAMES[:4])
    stage.play(0, stage.match.legal_moves(0)[0])
    later_track, later_felt, later_hand = boxes()
    assert felt["height"] < later_felt["height"] / 2
    assert track["height"] > later_track["height"] + 60
    assert hand == pytest.approx(later_hand, abs=0.5)
