"""The broker of a single machine: kombu's filesystem transport, in the data folder."""

import time
import uuid
from pathlib import Path
from typing import Any

from kombu.transport import filesystem
from kombu.utils.json import dumps


class Channel(filesystem.Channel):
    def _put(self, queue: str, payload: Any, **_: Any) -> None:  # type: ignore[override]
        """Renames a finished file into place. kombu writes it in place, where a consumer can read half."""
        file = Path(self.data_folder_out, f"{time.time_ns()}_{uuid.uuid4().hex}.{queue}.msg")
        draft = file.with_suffix(".draft")
        try:
            draft.write_text(dumps(payload))  # type: ignore[no-untyped-call]
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)


class Transport(filesystem.Transport):
    Channel = Channel


def configuration(data: Path, poll_seconds: float) -> dict[str, Any]:
    messages, control = data / "broker" / "messages", data / "broker" / "control"
    for folder in (messages, control):
        folder.mkdir(parents=True, exist_ok=True)
    return {
        "broker_url": "filesystem://localhost",
        "broker_transport": f"{__name__}:Transport",
        "broker_transport_options": {
            "data_folder_in": str(messages),
            "data_folder_out": str(messages),
            "control_folder": str(control),
            "polling_interval": poll_seconds,
        },
    }
