from tests.support.commands import api_alone, command
from tests.support.needs import require
from tests.support.player import Player, expect, refused
from tests.support.processes import Process, Server, free_port, tableside, wait_until

__all__ = [
    "Player",
    "Process",
    "Server",
    "api_alone",
    "command",
    "expect",
    "free_port",
    "refused",
    "require",
    "tableside",
    "wait_until",
]
