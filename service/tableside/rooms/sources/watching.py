"""A room and its round, for whoever holds its watch key."""

from collections.abc import Iterator

import msgspec

from tableside.rooms import watching
from tableside.rooms.powers import Standpoint
from tableside.rooms.sources.cache import RoomState
from tableside.rooms.sources.rooms import RoomSource
from tableside.rooms.sources.tables import RoundSource


class WatchedRoomSource(RoomSource):
    def _standpoint(self, state: RoomState) -> Standpoint:
        if state.room.row.watch_key_hash != watching.hash_of(self.reader.query["key"]):
            raise watching.unknown_key()
        return Standpoint()

    def news(self) -> Iterator[bytes]:
        return (_disguised(item, self.reader.query["key"]) for item in super().news())


class WatchedRoundSource(RoundSource):
    def news(self) -> Iterator[bytes]:
        return (_disguised(item, self.reader.query["key"]) for item in super().news())


def _disguised(item: bytes, key: str) -> bytes:
    return msgspec.json.encode(watching.disguised(msgspec.json.decode(item), key))
