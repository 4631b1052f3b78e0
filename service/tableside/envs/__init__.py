"""PettingZoo environments, made from the encodings that games bring."""

from importlib.util import find_spec

if find_spec("pettingzoo") is None:
    raise ModuleNotFoundError(
        'tableside.envs needs an extra: pip install "tableside[pettingzoo]"', name="pettingzoo"
    )
