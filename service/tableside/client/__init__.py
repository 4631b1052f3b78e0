"""A client for Tableside's HTTP API. It imports nothing of the server. docs/clients.md shows its use."""

from tableside.client.connection import ApiError, ClientError, Unreachable
from tableside.client.players import PlayerCalls
from tableside.client.rooms import RoomCalls
from tableside.client.shapes import Json, Player, Seat, Table
from tableside.client.tables import TableCalls

__all__ = ["ApiError", "Client", "ClientError", "Json", "Player", "Seat", "Table", "Unreachable"]


class Client(TableCalls, PlayerCalls, RoomCalls):
    """One player, or without a token a spectator. Give each thread a client of its own."""
