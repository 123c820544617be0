"""Django's SQLite backend, made fit for many threads.

Connections are pooled, since a new one reads the whole schema. Writers queue on a lock, since SQLite's own
wait is a sleep and retry, in which a writer can lose its turn again and again. `icontains` ignores case in
every alphabet, since SQLite's own LIKE does so only in Latin.
"""

import threading
from collections import defaultdict, deque
from collections.abc import Callable
from sqlite3 import Connection
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base, operations

WRITES = ("BEGIN", "INSERT", "UPDATE", "DELETE")


class Shared:
    """What all the threads share of one database file."""

    def __init__(self) -> None:
        # A connection that is pushed out of a full pool is closed as garbage.
        self.idle: deque[Connection] = deque(maxlen=12)
        self.write_lock = threading.Lock()


_files: defaultdict[str, Shared] = defaultdict(Shared)


def _casefold(value: Any) -> Any:
    return value.casefold() if isinstance(value, str) else value


class DatabaseOperations(operations.DatabaseOperations):
    def lookup_cast(self, lookup_type: str, internal_type: str | None = None) -> str:
        return "CASEFOLD(%s)" if lookup_type == "icontains" else "%s"


class DatabaseWrapper(base.DatabaseWrapper):
    ops_class = DatabaseOperations
    operators = base.DatabaseWrapper.operators | {"icontains": r"LIKE CASEFOLD(%s) ESCAPE '\'"}
    is_writing = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.execute_wrappers.append(self._in_turn)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        self.shared = _files[conn_params["database"]]
        try:
            return self.shared.idle.pop()
        except IndexError:
            connection = super().get_new_connection(conn_params)
        connection.create_function("CASEFOLD", 1, _casefold, deterministic=True)
        return connection

    def _in_turn(self, execute: Callable[..., Any], sql: str, *args: Any) -> Any:
        if not self.is_writing and sql.lstrip().startswith(WRITES):
            if not self.shared.write_lock.acquire(timeout=self.settings_dict["OPTIONS"]["timeout"]):
                raise OperationalError("database is locked")
            self.is_writing = True
        try:
            return execute(sql, *args)
        finally:
            if not self.connection.in_transaction:
                self._end_turn()

    def _end_turn(self) -> None:
        if self.is_writing:
            self.is_writing = False
            self.shared.write_lock.release()

    def commit(self) -> None:
        super().commit()
        self._end_turn()

    def rollback(self) -> None:
        super().rollback()
        self._end_turn()

    def _close(self) -> None:
        if self.connection.in_transaction or self.errors_occurred:
            self.connection.close()
        else:
            self.shared.idle.append(self.connection)
        self._end_turn()
