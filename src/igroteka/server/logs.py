"""The log, as text or as JSON lines. No exception's message reaches it: one may quote a token or a card."""

import json
import logging
import traceback
from datetime import UTC, datetime
from typing import Any

from igroteka.server.config import LogFormat


class TextLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = _entry(record)
        line = f"{entry['time']} {record.levelname} {entry['message']}"
        return f"{line}: {entry['error']}\n{entry['traceback']}" if "error" in entry else line


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return json.dumps(_entry(record))


def start_logging(log_format: LogFormat) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines() if log_format == "json" else TextLines())
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.captureWarnings(True)
    if log_format == "json":  # a terminal has the welcome instead
        logging.getLogger("igroteka").setLevel(logging.INFO)


def _entry(record: logging.LogRecord) -> dict[str, Any]:
    message = record.getMessage()
    entry = {
        "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
        "level": record.levelname.lower(),
        "logger": record.name,
        "pid": record.process,
        # asyncio goes on to print the failed task or callback, with its arguments.
        "message": message.partition("(")[0].partition("\n")[0] if record.name == "asyncio" else message,
    }
    if room := getattr(record, "room", None):
        entry["room"] = room
    if record.exc_info and (error := record.exc_info[1]):
        entry["error"] = type(error).__name__
        entry["traceback"] = "".join(traceback.format_tb(error.__traceback__))
    return entry
