"""Just enough HTTP/1.1 for the load. A general client would compete with the servers for the CPU."""

import asyncio
import re
from collections.abc import Mapping
from typing import Any

import msgspec

HOST = "127.0.0.1"
_LENGTH = re.compile(rb"\r\ncontent-length: *(\d+)", re.IGNORECASE)


class BenchmarkError(Exception):
    """The run cannot give a true figure, so it gives none."""


class Connection:
    """Kept alive. Sending and receiving are apart, so that a poll can be parked without a task."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader = reader
        self._writer = writer
        self.headers = {"Host": HOST}

    @classmethod
    async def open(cls, port: int) -> "Connection":
        return cls(*await asyncio.open_connection(HOST, port))

    def send(self, method: str, path: str, body: Any = None, headers: Mapping[str, str] = {}) -> None:
        fields = {**self.headers, **headers}
        content = b""
        if body is not None:
            content = msgspec.json.encode(body)
            fields |= {"Content-Type": "application/json", "Content-Length": str(len(content))}
        head = "".join(f"{name}: {value}\r\n" for name, value in fields.items())
        self._writer.write(f"{method} {path} HTTP/1.1\r\n{head}\r\n".encode() + content)

    async def receive_bytes(self) -> bytes:
        head = await self._reader.readuntil(b"\r\n\r\n")
        length = _LENGTH.search(head)
        content = await self._reader.readexactly(int(length[1])) if length else b""
        if not head.startswith(b"HTTP/1.1 2"):
            raise BenchmarkError(f"The server answered {head.splitlines()[0].decode()}: {content.decode()}")
        return content

    async def receive(self) -> Any:
        """The next answer's JSON, or None if it has no body."""
        content = await self.receive_bytes()
        return msgspec.json.decode(content) if content else None

    async def follow(self, path: str) -> None:
        """Opens a stream of server-sent events."""
        self.send("GET", path, headers={"Accept": "text/event-stream"})
        await self.receive_bytes()

    async def next_event(self) -> bytes:
        """The data of the stream's next event. The server sends each event or comment as one chunk."""
        while size := int(await self._reader.readline(), 16):
            if data := (await self._reader.readexactly(size + 2)).partition(b"\ndata: ")[2]:
                return data
        raise BenchmarkError("A stream ended while it was being read.")

    async def ask(self, method: str, path: str, body: Any = None) -> Any:
        self.send(method, path, body)
        return await self.receive()

    def close(self) -> None:
        self._writer.close()
