import pytest
from playwright.sync_api import expect

from tests.pwa.games.positions import Position, button, send, sent_moves, stop_timers, toast, wait_until_ready
from tests.pwa.steps import until

PLAIN_TRACK = {"goal": 12, "victory_squares": [11]}
EVERY_SQUARE_A_VICTORY = {"goal": 20, "victory_squares": list(range(1, 14))}
PLAYABLE = '.victory-hand [aria-disabled="false"]'


@pytest.fixture
def game(server):
    return Position(server, "victory", hints=True)


def offers(kind):
    return lambda table: any(move["type"] == kind for move in table["legal_moves"])


def playable(table):
    return [move["card"] for move in table["legal_moves"] if move["type"] == "play"]


def barred(table):
    return [card for card in table["state"]["hand"] if card not in playable(table)]


def card(page, name):
    return page.locator(f'[data-card="{name}"]').first


def scale_on(page):
    return page.locator(".victory-scale .victory-marker").evaluate_all(
        "(all) => all.map((one) => one.dataset.colour)"
    )


def test_playable_cards_are_raised_and_the_rest_explained_on_a_tap(devices, server):
    game = Position.where(server, "victory", lambda table: playable(table) and barred(table))
    table = game.view()
    page = game.open(devices)
    moves = sent_moves(page)
    allowed, refused = card(page, playable(table)[0]), card(page, barred(table)[0])
    assert allowed.bounding_box()["y"] < refused.bounding_box()["y"] - 8

    refused.dispatch_event("click")
    led = table["state"]["trick"][0]["card"].split("-")[0]
    expect(toast(page)).to_contain_text(f"You must follow {led}")
    assert moves == []


def test_a_double_tap_plays_once_even_when_the_same_player_leads_next(devices, server):
    def can_win_and_lead(table):
        hand, trick = table["state"]["hand"], table["state"]["trick"]
        return trick and len(hand) > 2 and "victory" in hand and max(table["state"]["pawns"]) < 20

    game = Position.where(server, "victory", can_win_and_lead, track={"goal": 40, "victory_squares": [39]})
    page = game.open(devices)
    moves = sent_moves(page)
    cards_left = len(game.state()["hand"]) - 1
    card(page, "victory").tap(trial=True)
    # With the page's timers stopped, the second tap is in time however slow this machine is.
    stop_timers(page)
    send(page, card(page, "victory").tap)
    expect(page.locator(".victory-hand button")).to_have_count(cards_left)
    page.clock.run_for(450)
    page.locator(PLAYABLE).last.tap(force=True)
    page.locator(PLAYABLE).last.dispatch_event("click")

    page.clock.resume()
    wait_until_ready(page)
    assert moves == [{"type": "play", "card": "victory"}]
    send(page, page.locator(PLAYABLE).last.tap)


def test_a_finished_trick_stays_up_although_the_next_has_begun(devices, game):
    game.play(game.view()["legal_moves"][0])
    screen = devices.open(None)
    stop_timers(screen)
    polls = []
    screen.route(lambda url: "wait=" in url, lambda poll: polls.append(poll))
    screen.goto(f"/tv/{game.table['id']}")
    cards = screen.locator(".victory-felt .victory-card")
    expect(cards).to_have_count(1)
    expect(screen.locator(".victory-hand")).to_be_hidden()

    # The end of one trick and the lead of the next reach the screen together.
    winner = game.play(game.view()["legal_moves"][0])["state"]["last_trick"]["winner"]
    game.play(game.view()["legal_moves"][0])
    until(screen, lambda: polls)[0].continue_()
    expect(screen.locator(".victory-caption")).to_contain_text(f"{game.players[winner].name} takes the trick")
    screen.clock.run_for(1_000)
    expect(cards).to_have_count(2)
    expect(screen.locator(".is-winning")).to_have_attribute("data-seat", str(winner))
    expect(screen.locator(".prompt")).not_to_contain_text("is choosing")

    screen.clock.run_for(1_000)
    expect(screen.locator(".prompt")).to_contain_text("is choosing")
    expect(cards).to_have_count(1)
    expect(screen.locator(".victory-caption")).to_contain_text("Trick 2 of 7")


def test_a_colour_is_previewed_on_the_scale_and_then_placed(devices, server):
    game = Position.where(server, "victory", offers("place"), track=EVERY_SQUARE_A_VICTORY)
    page = game.open(devices)
    expect(button(page, "Place")).to_be_disabled()
    button(page, "red").tap()
    button(page, "green").tap()
    assert scale_on(page) == ["green"]
    send(page, button(page, "Place").tap)
    assert game.state()["scale"] == ["green"]


def test_two_colours_are_swapped_on_the_scale_by_keyboard(devices, server):
    game = Position.where(server, "victory", offers("swap"), track=EVERY_SQUARE_A_VICTORY)
    weakest, second, *rest = game.state()["scale"]
    page = game.open(devices)
    button(page, weakest).press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    assert scale_on(page) == [second, weakest, *rest]
    expect(button(page, second)).to_be_focused()

    send(page, lambda: button(page, "Swap").press("Enter"))
    assert game.state()["scale"] == [second, weakest, *rest]
    expect(page.locator(".victory-hand button:focus")).to_have_count(1)


def test_a_rival_is_pushed_on_the_track_to_the_square_that_was_shown(devices, server):
    game = Position.where(server, "victory", offers("push"), 4, track=PLAIN_TRACK)
    rival = game.view()["legal_moves"][-1]["seat"]
    page = game.open(devices)
    confirm = page.locator('[data-key="confirm"]')
    expect(confirm).to_contain_text("Advance to")
    page.locator(f'.victory-track [data-seat="{rival}"]').tap()
    promise = confirm.inner_text()

    assert send(page, confirm.tap) == {"type": "push", "seat": rival}
    name, square = game.players[rival].name, game.state()["pawns"][rival]
    assert promise == f"Push {name} to {square}"
    expect(page.get_by_role("img", name=f"{name}, on square {square}")).to_be_visible()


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


def test_a_hint_marks_its_card_and_gives_the_reason_in_swedish(devices, game):
    page = game.open(devices, locale="sv")
    with page.expect_response("**/hint") as answer:
        page.get_by_role("button", name="Tips").tap()
    expect(toast(page)).to_contain_text("Spela ut")
    expect(page.locator(".is-hinted")).to_have_attribute("data-card", answer.value.json()["move"]["card"])


def test_a_hint_goes_when_the_table_moves_on(devices, game):
    page = game.open(devices)
    stop_timers(page)
    page.get_by_role("button", name="Hint").tap()
    expect(toast(page)).to_be_visible()
    game.play(game.view()["legal_moves"][0])
    expect(toast(page)).to_have_count(0)
    expect(page.locator(".is-hinted")).to_have_count(0)
