"""One JSON object a line."""

import json
import logging
import traceback
from datetime import UTC, datetime

from conversations.context import answering
from infra.disk import is_disk_full_error

STANDARD = {*vars(logging.makeLogRecord({})), "message", "asctime"}


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "event": _event(record),
        }
        if message_id := answering.get():
            entry["message_id"] = message_id
        entry |= {
            name: value
            for name, value in vars(record).items()
            if name not in STANDARD and isinstance(value, str | int | float)
        }
        if record.exc_info and (error := record.exc_info[1]):
            # Never the error's own text, which often quotes the data that caused it.
            entry["error"] = type(error).__qualname__
            if is_disk_full_error(error):
                entry["cause"] = "The disk is full."
            frames = traceback.extract_tb(error.__traceback__)
            entry["traceback"] = [f"{frame.filename}:{frame.lineno} in {frame.name}" for frame in frames]
        return json.dumps(entry, ensure_ascii=False)


def _event(record: logging.LogRecord) -> str:
    """Celery's own line for a task's failure quotes the error's text."""
    task = vars(record).get("data")
    if record.name == "celery.app.trace" and isinstance(task, dict):
        return f"Task {task.get('name')} {task.get('description', 'ended')}"
    return record.getMessage()
