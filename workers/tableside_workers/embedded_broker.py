"""The broker of a single machine: a folder for each queue, and a file for each message.

kombu's own filesystem transport writes its files in place. There a consumer can read half a message, and a
kill or a full disk can leave a routing file that stops every later worker.

This one also runs in Celery's event loop. So nothing polls, and each process of a pool has a pipe of its own,
where otherwise all would share one whose lock a killed process might never release.
"""

import socket
import threading
import time
import uuid
from contextlib import suppress
from pathlib import Path
from queue import Empty
from typing import Any

from kombu.transport import virtual
from kombu.utils import json

from tableside.data_folder import BROKER
from tableside.store.topics.sockets import WakeupSockets

LOOK_SECONDS = 3
"""A wake-up can be lost, so a consumer also looks by itself."""


class Channel(virtual.Channel):
    def _folder(self, queue: str) -> Path:
        return Path(self.connection.folder, queue)

    def _messages(self, queue: str) -> list[Path]:
        try:
            return sorted(file for file in self._folder(queue).iterdir() if file.suffix == ".json")
        except FileNotFoundError:
            return []

    def _size(self, queue: str) -> int:
        return len(self._messages(queue))

    def _put(self, queue: str, message: Any, **_: Any) -> None:
        folder = self._folder(queue)
        folder.mkdir(parents=True, exist_ok=True)
        draft = folder / f"{time.time_ns()}-{uuid.uuid4().hex}.draft"
        try:
            draft.write_text(json.dumps(message))  # type: ignore[no-untyped-call]
            draft.replace(draft.with_suffix(".json"))
        finally:
            draft.unlink(missing_ok=True)
        self.connection.sockets.notify({queue})

    def _get(self, queue: str, timeout: float | None = None) -> Any:
        for file in self._messages(queue):
            # A message goes to whoever deletes it. One that a power cut has emptied is dropped.
            with suppress(FileNotFoundError, ValueError):
                content = file.read_bytes()
                file.unlink()
                return json.loads(content)  # type: ignore[no-untyped-call]
        raise Empty

    def basic_consume(self, queue: str, *args: Any, **kwargs: Any) -> None:
        super().basic_consume(queue, *args, **kwargs)  # type: ignore[no-untyped-call]
        if self.connection.hub:
            threading.Thread(target=self._listen, args=[queue], name="broker", daemon=True).start()

    def basic_ack(self, *args: Any, **kwargs: Any) -> None:
        super().basic_ack(*args, **kwargs)  # type: ignore[no-untyped-call]
        self._take_all()

    def _listen(self, queue: str) -> None:
        transport = self.connection
        with transport.sockets.listening(queue) as wait:
            while not self.closed:
                transport.hub.call_soon(self._take_all)
                wait(LOOK_SECONDS)

    def _take_all(self) -> None:
        """Delivers messages for as long as the consumer has room."""
        with suppress(Empty):
            while not self.closed:
                self.drain_events()  # type: ignore[no-untyped-call]


class Transport(virtual.Transport):
    Channel = Channel
    driver_type = driver_name = "folders"
    implements = virtual.Transport.implements.extend(asynchronous=True)

    def __init__(self, client: Any, **kwargs: Any) -> None:
        super().__init__(client, **kwargs)  # type: ignore[no-untyped-call]
        self.folder = Path(client.transport_options["folder"])
        self.sockets = WakeupSockets(self.folder / "listeners", uuid.uuid4().hex[:16])
        self.hub: Any = None

    def register_with_event_loop(self, connection: Any, loop: Any) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        self.hub = loop
        # A loop with no socket to watch naps for 100 ms at a time, and `call_soon` cannot wake it.
        self._silent_pair = socket.socketpair()
        loop.add_reader(self._silent_pair[0], lambda: None)


def configuration(data: Path) -> dict[str, Any]:
    return {
        "broker_url": "folders://localhost",
        "broker_transport": f"{__name__}:Transport",
        "broker_transport_options": {"folder": data / BROKER},
    }
