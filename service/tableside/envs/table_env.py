"""A game's real rules behind PettingZoo's agent-environment cycle."""

import json
from random import Random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from tableside.bots.local_game import LocalGame
from tableside.core import Json
from tableside.games.chance import Chance
from tableside.games.protocol import Setup
from tableside.games.registry import GAMES
from tableside.games.thinking.sight import Sight

Observation = dict[str, NDArray[Any]]
RENDER_MODES = ["ansi"]
_SEED_BYTES = 32


class TableEnv(AECEnv):  # type: ignore[misc]
    """Action `n` is the move `moves[n]`. At the end the winners share +1 and the others share -1."""

    game_id: ClassVar[str]

    def __init__(self, players: int = 2, render_mode: str | None = None) -> None:
        super().__init__()
        rules, encoding = GAMES[self.game_id].rules, GAMES[self.game_id].encoding
        assert encoding, "only a game with an encoding has an environment"
        if not rules.min_players <= players <= rules.max_players:
            raise ValueError(f"{rules.name} takes {rules.min_players} to {rules.max_players} players.")
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"The render mode must be None or one of {RENDER_MODES}.")
        self.metadata = {"name": f"{rules.id}_v0", "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._rules = rules
        self._encoding = encoding
        self._setup = Setup(players)
        self._rng = Random()
        self._game = self._new_game()
        self.moves = encoding.all_moves(self._game.sight(0))
        self._actions = {_key(move): action for action, move in enumerate(self.moves)}
        self.action_spaces = {agent: spaces.Discrete(len(self.moves)) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._new_observation_space() for agent in self.possible_agents}

    @classmethod
    def wrapped(cls, players: int = 2, render_mode: str | None = None) -> AECEnv:
        return OrderEnforcingWrapper(cls(players, render_mode))

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def sight(self, agent: str) -> Sight:
        """The agent's view as a bot takes it, so that the built-in bots can fill other seats."""
        return self._game.sight(self.possible_agents.index(agent))

    def action_of(self, move: Json) -> int:
        return self._actions[_key(move)]

    def reset(self, seed: int | None = None, options: Json | None = None) -> None:
        if seed is not None:
            self._rng.seed(int(seed))
        self._game = self._new_game()
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, Json] = {agent: {} for agent in self.agents}
        self.agent_selection = self.possible_agents[self._game.to_act[0]]

    def observe(self, agent: str) -> Observation:
        sight = self.sight(agent)
        mask = np.zeros(len(self.moves), dtype=np.int8)
        mask[[self.action_of(move) for move in sight.legal_moves]] = 1
        return {
            "observation": np.array(self._encoding.features(sight), dtype=np.float32),
            "action_mask": mask,
        }

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        sight = self.sight(agent)
        if action is None or not 0 <= action < len(self.moves) or self.moves[action] not in sight.legal_moves:
            raise ValueError(f"Action {action} is not legal for {agent} now. See the action mask.")
        self._game.play(sight.seat, self.moves[action])
        if self._game.over:
            self._finish()
        else:
            self.agent_selection = self.possible_agents[self._game.to_act[0]]

    def render(self) -> str | None:
        return self._encoding.render(self._rules.view(self._game.state, None)) if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release."""

    def _finish(self) -> None:
        result = self._game.result()
        winners = len(result["winners"])
        losers = len(self.agents) - winners
        for seat, agent in enumerate(self.agents):
            if losers:
                self.rewards[agent] = 1 / winners if seat in result["winners"] else -1 / losers
            self.terminations[agent] = True
            self.infos[agent] = {"score": result["scores"][seat]}
        self._accumulate_rewards()

    def _new_game(self) -> LocalGame:
        return LocalGame(self._rules, self._setup, Chance(self._rng.randbytes(_SEED_BYTES)))

    def _new_observation_space(self) -> spaces.Dict:
        size = len(self._encoding.features(self._game.sight(0)))
        return spaces.Dict(
            {
                "observation": spaces.Box(0, 1, (size,), np.float32),
                "action_mask": spaces.Box(0, 1, (len(self.moves),), np.int8),
            }
        )


def _key(move: Json) -> str:
    return json.dumps(move, sort_keys=True)
