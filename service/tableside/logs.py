"""Structured logs: one JSON object a line, on standard error."""

import json
import logging
import os
import sys

from tableside.core.moments import timestamp


class JsonFormatter(logging.Formatter):
    """Adds the dictionary passed as `extra={"fields": ...}` to the line."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "at": timestamp(int(record.created * 1000)),
            "level": record.levelname.lower(),
            "logger": record.name,
            "pid": os.getpid(),
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line, default=str)


def configure(level: str) -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(JsonFormatter())
    # Libraries may log what they send at lower levels, so the setting reaches our own loggers only.
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    for name in ("tableside", "tableside_workers"):
        logging.getLogger(name).setLevel(level.upper())
