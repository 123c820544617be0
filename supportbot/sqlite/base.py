"""Django's SQLite backend with a pool, as PostgreSQL's has: a new connection reads the whole schema."""

from collections import defaultdict, deque
from sqlite3 import Connection
from typing import Any

from django.db.backends.sqlite3 import base

# By file. A connection that is pushed out of a full pool is closed as garbage.
_idle: defaultdict[str, deque[Connection]] = defaultdict(lambda: deque(maxlen=12))


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Connection:
        self._pool = _idle[conn_params["database"]]
        try:
            return self._pool.pop()
        except IndexError:
            return super().get_new_connection(conn_params)

    def _close(self) -> None:
        if self.in_atomic_block or self.connection.in_transaction or self.errors_occurred:
            self.connection.close()
        else:
            self._pool.append(self.connection)
