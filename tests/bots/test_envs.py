from random import Random

import pytest
from pettingzoo.test import api_test, seed_test

from tableside.bots import choose
from tableside.envs import kraby_v0, victory_v0

# PettingZoo frowns on dictionary observations outside its own games, though it recommends them for masks.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (space for each agent|is not a NumPy)")
TABLES = [(kraby_v0, 2), (kraby_v0, 4), (victory_v0, 2), (victory_v0, 6)]


@pytest.mark.parametrize(("module", "players"), TABLES)
def test_pettingzoos_own_checks_pass(module, players):
    api_test(module.env(players, render_mode="ansi"), num_cycles=300)
    seed_test(lambda: module.env(players), num_cycles=20)


@pytest.mark.parametrize(("module", "players"), TABLES)
def test_masks_are_the_legal_moves_and_the_best_score_is_rewarded(module, players):
    env, rng, ends = module.env(players), Random(0), []
    env.reset(seed=1)
    for agent in env.agent_iter():
        observation, reward, terminated, _, info = env.last()
        if terminated:
            ends.append((info["score"], reward))
            env.step(None)
            continue
        sight = env.unwrapped.sight(agent)
        allowed = [env.unwrapped.moves[action] for action in observation["action_mask"].nonzero()[0]]
        assert sorted(map(str, allowed)) == sorted(map(str, sight.legal_moves))
        assert reward == 0
        env.step(env.unwrapped.action_of(choose("medium", sight, rng, 10)))
    best, _ = max(ends)
    assert len(ends) == players
    assert all((reward > 0) == (score == best) for score, reward in ends)
    assert sum(reward for _, reward in ends) == pytest.approx(0)


@pytest.mark.parametrize("module", [kraby_v0, victory_v0])
def test_bad_input_is_refused(module):
    with pytest.raises(ValueError, match="takes 2 to"):
        module.env(players=7)
    env = module.env()
    env.reset(seed=0)
    masked = int(env.last()[0]["action_mask"].argmin())
    for action in (masked, -1, 10_000, None):
        with pytest.raises(ValueError, match="not legal"):
            env.step(action)


def test_a_game_can_be_drawn_as_text():
    env = kraby_v0.env(render_mode="ansi")
    env.reset(seed=0)
    assert env.render().splitlines()[4] == ". . . . # . . . ."
