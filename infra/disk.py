"""Room on the disk, and the errors that mean there is none."""

import errno
import shutil
import sqlite3
from pathlib import Path

from django.conf import settings
from django.db import connection

# With less than this, a photo or a publish can no longer be stored.
FULL_BYTES = 20 * 2**20
POSTGRES_DISK_FULL = "53100"


def free_bytes() -> int:
    """In the data directory, or beside the SQLite file if there is less."""
    folders = [settings.DATA_DIR]
    if connection.vendor == "sqlite":
        folders.append(Path(connection.settings_dict["NAME"]).parent)
    return min(shutil.disk_usage(folder).free for folder in folders)


def is_disk_full_error(error: BaseException) -> bool:
    return any(
        getattr(cause, "errno", None) == errno.ENOSPC
        or getattr(cause, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
        or getattr(cause, "sqlstate", None) == POSTGRES_DISK_FULL
        for cause in (error, error.__cause__)
    )
