"""Kraby and Victory as PettingZoo environments: `from tableside.envs import kraby_v0, victory_v0`."""

from importlib.util import find_spec

if find_spec("pettingzoo") is None:
    raise ModuleNotFoundError(
        'tableside.envs needs an extra: pip install "tableside[pettingzoo]"', name="pettingzoo"
    )
