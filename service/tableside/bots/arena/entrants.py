"""Who can play in the arena."""

import importlib
import sys
import time
from functools import partial
from pathlib import Path
from random import Random

from tableside.bots import LEVELS, Sight, choose_within
from tableside.core import Json
from tableside.games.thinking.bots import Bot
from tableside.games.thinking.budget import StepBudget, TimeBudget

THINK_MS = 50


class BotError(Exception):
    """A bot could not be found, or did not play by the rules."""


def random_bot(sight: Sight, rng: Random) -> Json:
    return rng.choice(sight.legal_moves)


def find_bot(name: str, think_ms: int = THINK_MS, steps: int | None = None) -> Bot:
    """A level, `random`, or a programmer's own bot as `module:callable`."""
    if name in LEVELS:
        return partial(_built_in, name, think_ms, steps)
    if name == "random":
        return random_bot
    module_name, _, attribute = name.partition(":")
    if not module_name or not attribute:
        raise BotError(f"There is no bot {name!r}. Use {', '.join(LEVELS)}, random or module:callable.")
    # An installed command, unlike `python`, does not look for modules in the current folder.
    if (folder := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, folder)
    try:
        module = importlib.import_module(module_name)
    except Exception as error:
        raise BotError(f"Cannot import {module_name!r}: {type(error).__name__}: {error}") from error
    bot: Bot | None = getattr(module, attribute, None)
    if not callable(bot):
        raise BotError(f"The module {module_name!r} has no callable named {attribute!r}.")
    return bot


def _built_in(level: str, think_ms: int, steps: int | None, sight: Sight, rng: Random) -> Json:
    if steps is not None:
        return choose_within(level, sight, rng, StepBudget(steps))
    # Counting CPU time keeps a bot's strength the same however busy the machine is.
    return choose_within(level, sight, rng, TimeBudget(think_ms, clock=time.process_time))
