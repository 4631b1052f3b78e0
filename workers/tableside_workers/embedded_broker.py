"""The broker of a single machine: a folder for each queue, and a file for each message.

kombu's own filesystem transport writes its files in place. There a consumer can read half a message, and a
kill or a full disk can leave a routing file that stops every later worker.
"""

import time
import uuid
from contextlib import suppress
from pathlib import Path
from queue import Empty
from typing import Any

from kombu.transport import virtual
from kombu.utils import json

LONGEST_WAIT_SECONDS = 0.1


class Channel(virtual.Channel):
    def _folder(self, queue: str) -> Path:
        return Path(self.connection.client.transport_options["folder"], queue)

    def _messages(self, queue: str) -> list[Path]:
        try:
            return sorted(file for file in self._folder(queue).iterdir() if file.suffix == ".json")
        except FileNotFoundError:
            return []

    def _put(self, queue: str, message: Any, **_: Any) -> None:
        folder = self._folder(queue)
        folder.mkdir(parents=True, exist_ok=True)
        draft = folder / f"{time.time_ns()}-{uuid.uuid4().hex}.draft"
        try:
            draft.write_text(json.dumps(message))  # type: ignore[no-untyped-call]
            draft.replace(draft.with_suffix(".json"))
        finally:
            draft.unlink(missing_ok=True)

    def _get(self, queue: str, timeout: float | None = None) -> Any:
        for file in self._messages(queue):
            # A message goes to whoever deletes it. One that a power cut has emptied is dropped.
            with suppress(FileNotFoundError, ValueError):
                content = file.read_bytes()
                file.unlink()
                return json.loads(content)  # type: ignore[no-untyped-call]
        raise Empty


class Transport(virtual.Transport):
    Channel = Channel
    driver_type = driver_name = "folders"

    def drain_events(self, connection: Any, timeout: float | None = None) -> None:  # type: ignore[override]
        """Celery notices that it should stop only between these waits, and asks for 2 s."""
        shorter = timeout and min(timeout, LONGEST_WAIT_SECONDS)
        super().drain_events(connection, shorter)  # type: ignore[no-untyped-call]


def configuration(data: Path, poll_seconds: float) -> dict[str, Any]:
    return {
        "broker_url": "folders://localhost",
        "broker_transport": f"{__name__}:Transport",
        "broker_transport_options": {"folder": data / "broker", "polling_interval": poll_seconds},
    }
