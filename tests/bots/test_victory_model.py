"""The bots' fast model of Victory and their reading of the play, held against the real rules."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tableside.bots import LEVELS, Sight
from tableside.games.victory.bots.cards import NAMES, cards_named
from tableside.games.victory.bots.deal import Deal, Manner
from tableside.games.victory.bots.habits import Habit, watch
from tableside.games.victory.bots.rules_of_thumb import PUSHES_A_GAME
from tableside.games.victory.bots.worlds import Worlds
from tableside.games.victory.cards import DECK, colour_of
from tests.bots.playing import move_of, new_game, turns


def names(cards):
    return sorted(name for card, name in enumerate(NAMES) if cards >> card & 1)


def true_deal(game, sight):
    return Deal.seen(sight).with_hands([cards_named(hand) for hand in game.state.hands])


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("players", [2, 3, 4, 6])
def test_each_move_has_the_same_effect_as_under_the_rules(players, seed):
    game, rng = new_game("victory", players, seed), Random(seed)
    while not game.over:
        sight = game.sight(game.to_act[0])
        move, deal, deals = rng.choice(sight.legal_moves), true_deal(game, sight), game.state.deals
        deal.make(move)
        game.play(sight.seat, move)
        state = game.state
        if deal.played == players:
            deal.close_trick()
            assert deal.seat == state.last_winner
            if state.phase != "advance":
                deal.advance()
        assert (tuple(deal.pawns), deal.ranking.scale) == (state.pawns, state.scale)
        assert deal.chooser == (state.chooser if state.phase == "scale" else None)
        if state.deals == deals:
            assert [names(hand) for hand in deal.hands] == [sorted(hand) for hand in state.hands]
            if state.phase == "play" and not game.over:
                assert (deal.seat,) == game.to_act


class RefereedDeal(Deal):
    """Makes each card of a playout at a real table as well, which refuses an illegal one."""

    def play(self, card):
        game = self.game
        if game.state.phase == "scale":
            game.play(game.state.chooser, {"type": "place", "colour": self.ranking.scale[-1]})
        assert game.to_act == (self.seat,)
        game.play(self.seat, {"type": "play", "card": NAMES[card]})
        super().play(card)


@pytest.mark.parametrize("manner", [Manner(), Manner(leads_high=False, spends_victories=False)])
@pytest.mark.parametrize("players", [2, 5])
def test_a_playout_is_a_legal_deal(players, manner):
    for seed in range(15):
        game = new_game("victory", players, seed)
        deal = RefereedDeal.seen(game.sight(0))
        deal.game, deal.hands = game, [cards_named(hand) for hand in game.state.hands]
        deal.play_out([manner] * players)
        assert (game.state.deals, game.state.pawns) == (2, tuple(deal.pawns))


@pytest.mark.parametrize("players", [2, 4])
def test_a_playout_ends_where_medium_bots_would(players):
    game, forecasts = new_game("victory", players, track={"goal": 60}), set()
    deals = game.state.deals
    for sight, _ in turns(game, "medium"):
        if game.state.deals > deals:
            assert forecasts == {(game.state.pawns, game.state.scale)}
            deals, forecasts = game.state.deals, set()
            if max(game.state.pawns) > 40:  # Pushes come next, and a playout makes none.
                break
        deal = true_deal(game, sight)
        deal.play_out([Manner()] * players)
        forecasts.add((tuple(deal.pawns), deal.ranking.scale))
    assert len(game.state.scale) == 6


def test_imagined_hands_explain_a_change_of_scale():
    game, rng, explained = new_game("victory", 2), Random(0), []
    for sight, _ in turns(game, "medium"):
        rival = watch(sight.events, 2)[1]
        if sight.seat == 0 and rival.last_raise and game.state.deals > 3:
            worlds = Worlds(sight)
            hands = [worlds.imagine(rng).hands[1] | rival.played_since_raise() for _ in range(20)]
            explained += map(rival.last_raise.suits, hands)
    assert sum(explained) > 0.9 * len(explained)


@pytest.mark.parametrize("players", [2, 4])
def test_imagined_hands_fit_the_play_so_far(players):
    game, rng = new_game("victory", players), Random(0)
    for sight, _ in turns(game):
        last_deal = max(place for place, event in enumerate(sight.events) if event["type"] == "cards_dealt")
        plays = [event for event in sight.events[last_deal:] if event["type"] == "card_played"]
        hands = [names(hand) for hand in Worlds(sight).imagine(rng).hands]
        assert [len(hand) for hand in hands] == sight.state["hand_sizes"]
        assert hands[sight.seat] == sorted(sight.state["hand"])
        assert sum(map(Counter, hands), Counter(play["card"] for play in plays)) <= Counter(DECK)
        for place, play in enumerate(plays):
            led = colour_of(plays[place - place % players]["card"])
            if led and colour_of(play["card"]) not in (led, None):
                assert led not in map(colour_of, hands[play["seat"]])


@pytest.mark.parametrize("habit", [Habit.LEADS_HIGH, Habit.SUITS_THE_SCALE_TO_THE_HAND])
def test_trust_in_a_clue_follows_how_the_rival_has_played(habit):
    trust = {}
    for level in ("medium", None):
        game = new_game("victory", 2)
        *_, (sight, _) = turns(game, level)
        trust[level] = watch(sight.events, 2)[1].trust(habit)
    assert trust["medium"] > 0.9
    assert trust[None] < 0.6


def facing_a_push(pushes_so_far):
    """Seat 0 has won the deal's last trick, and seat 1 is a step from the goal."""
    game = new_game("victory", 2)
    game.state = replace(game.state, pawns=(24, 27), hands=((), ()), phase="advance", chooser=0)
    pushes = [{"type": "push_chosen", "seat": 0, "rival": 1}] * pushes_so_far
    return Sight("victory", 0, game.sight(0).state, game.sight(0).legal_moves, pushes)


def test_medium_pushes_a_rival_who_is_about_to_win():
    assert move_of("medium", facing_a_push(PUSHES_A_GAME - 1)) == {"type": "push", "seat": 1}


@pytest.mark.parametrize("level", LEVELS)
def test_no_bot_pushes_for_ever(level):
    assert move_of(level, facing_a_push(PUSHES_A_GAME)) == {"type": "advance"}
