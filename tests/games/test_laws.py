"""What holds for every registered game, at every player count and pace, under seeded random play."""

import json
import random
from collections import defaultdict
from functools import cache

import msgspec
import pytest

from tableside.core import Refusal
from tableside.games.registry import GAMES
from tests.games.kits import KITS
from tests.games.playing import judge, random_match

TABLES = [
    (game.id, players, pace)
    for game in (game.rules for game in GAMES.values())
    for players in range(game.min_players, game.max_players + 1)
    for pace in ("live", "async")
]
play_once = cache(random_match)


@pytest.fixture(params=TABLES, ids=lambda table: "-".join(map(str, table)))
def match(request):
    game_id, players, pace = request.param
    return play_once(game_id, players, pace=pace, seed=f"{players} {pace}")


def through_json(value):
    return json.loads(json.dumps(value))


def some_moves(match, of_each_type):
    """A sample of the steps that were moves, in which rare kinds of move are not drowned out."""
    by_type = defaultdict(list)
    for step in match.steps:
        if step.move:
            by_type[step.move["type"]].append(step)
    rng = random.Random(0)
    return [step for steps in by_type.values() for step in rng.sample(steps, min(len(steps), of_each_type))]


def every_state(match):
    """Those between the events of one move too, as `?at=` can show them."""
    state = match.initial
    yield state
    for event in match.log:
        state = match.game.evolve(state, event)
        yield state


def test_the_game_ends_with_nothing_left_to_do(match):
    assert match.over
    assert match.to_act == []
    assert match.due is None
    assert not match.game.on_time(match.state, match.now + 10**9, match.chance)


def test_the_winners_have_the_top_score(match):
    result = match.result
    assert through_json(result) == result
    assert len(result["scores"]) == len(match.seats)
    assert {result["scores"][seat] for seat in result["winners"]} == {max(result["scores"])}


def test_until_the_end_somebody_is_to_act_and_has_a_move(match):
    game = match.game
    for step in match.steps[:-1]:
        to_act = game.to_act(step.after)
        assert to_act
        assert not game.is_over(step.after)
        assert all(game.legal_moves(step.after, seat) for seat in to_act)
        assert set(game.on_the_clock(step.after)) <= set(to_act)


def test_pieces_are_conserved(match):
    log = []
    for step in match.steps:
        log += step.events
        KITS[match.game.id].check_pieces([match.game.view(step.after, seat) for seat in match.seats], log)


def test_each_listed_move_is_accepted_and_each_other_is_refused(match):
    game = match.game
    for step in some_moves(match, of_each_type=20):
        accepted, refusals = [], []
        for move in KITS[game.id].every_move(game.view(step.before, step.seat)):
            try:
                assert judge(game, step.before, step.seat, move, step.now, match.chance)
                accepted.append(move)
            except Refusal as refusal:
                refusals.append(refusal)
        listed = game.legal_moves(step.before, step.seat)
        assert sorted(accepted, key=json.dumps) == sorted(listed, key=json.dumps)
        assert {refusal.code for refusal in refusals} <= set(game.refusals)


def test_nothing_happens_before_it_is_due(match):
    for step in match.steps:
        due = match.game.due(step.after)
        assert due is None or due > step.now
        assert not match.game.on_time(step.after, step.now if due is None else due - 1, match.chance)


def test_every_state_can_be_shown_even_between_the_events_of_one_move(match):
    game = match.game
    fields = match.view().keys()
    for state in every_state(match):
        to_act = game.to_act(state)
        for viewer in (None, *(to_act or [0])):
            view = game.view(state, viewer)
            assert view.keys() == fields
            assert through_json(view) == view
        for seat in to_act:
            moves = game.legal_moves(state, seat)
            assert through_json(moves) == moves


def test_the_stored_log_folds_to_the_same_state(match):
    stored = through_json(match.log)
    assert stored == match.log
    assert match.game.after(match.initial, stored) == match.state


def test_states_survive_a_snapshot(match):
    for state in every_state(match):
        assert msgspec.json.decode(msgspec.json.encode(state), type=match.game.state_type) == state


def test_the_log_gives_back_each_move(match):
    game = match.game
    for step in match.steps:
        moves = [game.move_of(event) for event in step.events]
        if step.move:
            assert judge(game, step.before, step.seat, moves.pop(0), step.now, match.chance) == step.events
        assert not any(moves)


def test_twin_games_look_the_same_to_a_viewer_who_may_not_know_the_difference(match):
    game, rng = match.game, random.Random(0)
    twins_that_differ = 0
    for step in some_moves(match, of_each_type=6):
        earlier = match.steps[: match.steps.index(step) + 1]
        log = [{**event, "at": each.now} for each in earlier for event in each.events]
        for viewer in (None, rng.choice(match.seats)):
            twin_log = KITS[game.id].twin(log, viewer, rng)
            twin = game.after(match.initial, twin_log)
            twins_that_differ += twin != step.after
            assert all_seen(game, twin, twin_log, viewer) == all_seen(game, step.after, log, viewer)
    assert twins_that_differ


def all_seen(game, state, log, viewer):
    to_act = game.to_act(state)
    return {
        "view": game.view(state, viewer),
        "to_act": to_act,
        "on_the_clock": game.on_the_clock(state),
        "legal_moves": game.legal_moves(state, viewer) if viewer in to_act else [],
        "events": [game.mask(event, viewer) for event in log],
    }


def test_masking_blanks_fields_and_leaves_the_log_alone(match):
    before = through_json(match.log)
    for event in match.log:
        for viewer in (None, *match.seats):
            masked = match.game.mask(event, viewer)
            assert masked["type"] == event["type"]
            assert masked.keys() - {"at"} == event.keys()
    assert match.log == before
