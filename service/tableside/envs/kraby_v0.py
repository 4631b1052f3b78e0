"""The names by which PettingZoo's users expect to find an environment."""

from tableside.envs.table_env import TableEnv


class KrabyEnv(TableEnv):
    game_id = "kraby"


raw_env, env = KrabyEnv, KrabyEnv.wrapped
