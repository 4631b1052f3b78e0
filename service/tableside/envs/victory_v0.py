"""The names by which PettingZoo's users expect to find an environment."""

from tableside.envs.table_env import TableEnv


class VictoryEnv(TableEnv):
    game_id = "victory"


raw_env, env = VictoryEnv, VictoryEnv.wrapped
