"""Victory: the deal, following colour, and who takes a trick."""

import pytest

from tests.games.playing import Match, random_match, types
from tests.games.victory_diagrams import holding, play


def trick_winner(cards, scale=""):
    match = holding(*cards.split(), scale=scale)
    for seat, card in enumerate(cards.split()):
        match.play(seat, play(card))
    return match.view()["last_trick"]["winner"]


def playable(match):
    return [move["card"] for move in match.legal_moves(match.to_act[0])]


@pytest.mark.parametrize(("first_seat", "dealer"), [(0, 3), (2, 1)])
def test_ruling_the_first_seat_leads_and_the_seat_before_it_deals(first_seat, dealer):
    match = Match("victory", 4, first_seat=first_seat)
    view = match.view()
    assert (match.to_act, view["dealer"], view["phase"]) == ([first_seat], dealer, "play")
    assert (view["hand_sizes"], view["hand"], view["pawns"]) == ([7] * 4, None, [0] * 4)
    assert (view["scale"], view["trick"], view["last_trick"]) == ([], [], None)


def test_a_deal_shows_each_player_their_own_hand_only():
    match = Match("victory", 3)
    (deal,) = match.log
    assert match.game.mask(deal, 1)["hands"] == [None, match.view(1)["hand"], None]
    assert match.game.mask(deal, None)["hands"] == [None, None, None]


def test_a_tricks_winner_leads_the_next_and_after_seven_the_deal_passes_left():
    match = random_match("victory", 4)
    dealers, tricks, next_seat = [], 7, None
    for event in match.log:
        if event["type"] == "cards_dealt":
            assert tricks == 7
            dealers.append(event["dealer"])
            tricks, next_seat = 0, (event["dealer"] + 1) % 4
        elif event["type"] == "card_played":
            assert event["seat"] == next_seat
            next_seat = (next_seat + 1) % 4
        elif event["type"] == "trick_won":
            tricks, next_seat = tricks + 1, event["seat"]
    assert len(dealers) > 4
    assert dealers == [(dealers[0] + deal) % 4 for deal in range(match.result["deals"])]
    assert sum(match.result["tricks"]) == types(match.log).count("trick_won")


@pytest.mark.parametrize("scale", ["", "red"])
def test_ruling_you_must_follow_colour_or_play_a_victory_card_with_or_without_a_scale(scale):
    match = holding("blue-5", "blue-1 blue-9 red-11 victory victory", scale=scale)
    match.play(0, play("blue-5"))
    assert playable(match) == ["blue-1", "blue-9", "victory"]
    refusal = match.refusal(1, play("red-11"))
    assert (refusal.code, refusal.params) == ("must_follow_colour", {"colour": "blue"})


def test_without_the_colour_led_you_may_play_anything_and_keep_a_victory_card():
    match = holding("blue-5", "green-1 red-11 victory")
    match.play(0, play("blue-5"))
    assert playable(match) == ["green-1", "red-11", "victory"]


def test_ruling_after_a_victory_card_is_led_anything_may_be_played():
    match = holding("victory", "blue-5", "blue-1 red-2")
    match.play(0, play("victory"))
    match.play(1, play("blue-5"))
    assert playable(match) == ["blue-1", "red-2"]


def test_a_victory_card_later_in_the_trick_does_not_lift_the_duty_to_follow():
    match = holding("blue-5", "victory", "blue-1 red-2")
    match.play(0, play("blue-5"))
    match.play(1, play("victory"))
    assert playable(match) == ["blue-1"]


def test_a_card_that_you_do_not_hold_is_refused():
    assert holding("blue-5", "red-2").refusal(0, play("red-2")).code == "not_in_hand"


def test_example_the_victory_card_wins():
    assert trick_winner("purple-7 purple-9 green-11 victory", scale="purple green") == 3


def test_example_without_the_victory_card_green_11_would():
    assert trick_winner("purple-7 purple-9 green-11", scale="purple green") == 2


@pytest.mark.parametrize(
    ("cards", "scale", "winner"),
    [
        pytest.param("victory blue-11 victory red-11", "red", 2, id="the last Victory card"),
        pytest.param("victory red-11", "red", 0, id="a Victory card that was led"),
        pytest.param("blue-9 blue-10 blue-2", "", 1, id="the highest of the colour led"),
        pytest.param("blue-1 red-11", "", 0, id="not a higher card of another colour"),
        pytest.param("blue-1 red-11", "green", 0, id="a scale with no colour of the trick"),
        pytest.param("blue-11 red-1", "red", 1, id="any colour on the scale beats one that is not"),
        pytest.param("blue-11 red-1 red-2", "red", 2, id="the highest of that colour"),
        pytest.param("blue-11 green-1 red-11", "red green yellow", 1, id="the strongest colour present"),
        pytest.param("blue-1 red-11", "red blue", 0, id="the colour led, when it is the stronger"),
        pytest.param("blue-11 red-1", "blue red", 1, id="not the colour led, when it is the weaker"),
    ],
)
def test_who_takes_a_trick(cards, scale, winner):
    assert trick_winner(cards, scale) == winner


def test_a_trick_is_emptied_when_it_is_won():
    match = holding("blue-1 red-1", "blue-2 red-2")
    cards = [{"seat": 0, "card": "blue-1"}, {"seat": 1, "card": "blue-2"}]
    match.play(0, play("blue-1"))
    assert match.view()["trick"] == cards[:1]
    match.play(1, play("blue-2"))
    assert (match.view()["trick"], match.view()["last_trick"]) == ([], {"cards": cards, "winner": 1})
    assert match.legal_moves(1) == [play("red-2")]
