"""A search index in each process's memory, rebuilt when its table changes."""

import threading
import time
from collections.abc import Callable
from typing import Generic, TypeVar
from uuid import UUID, uuid4

from django.db import connection

from infra.sql import select_uuid
from policies.tables.models import Edition

Index = TypeVar("Index")

# No reply waits longer than this for a rebuild, so callers must read what they send from the table itself.
SLOW_BUILD_SECONDS = 0.25


class CachedIndex(Generic[Index]):
    def __init__(self, table: str, build: Callable[[], Index]) -> None:
        self._table, self._build = table, build
        self._lock = threading.Lock()
        self._index: Index | None = None
        self._mark: UUID | None = None
        self._is_slow = False

    def mark_changed(self) -> None:
        """Call it in the transaction that changes the table."""
        Edition.objects.update_or_create(table=self._table, defaults={"mark": uuid4()})

    def mark(self) -> UUID | None:
        return select_uuid('SELECT mark FROM tables_edition WHERE "table" = %s', self._table)

    def is_current(self) -> bool:
        """False while a large index is being rebuilt in the background."""
        self.get()
        return self.mark() in (None, self._mark)

    def get(self) -> Index | None:
        """None if the table has never had a row."""
        mark = self.mark()
        if mark is None:
            return None
        if mark == self._mark:
            return self._index
        # Another thread could not see what an open transaction has written.
        if not self._is_slow or connection.in_atomic_block:
            with self._lock:
                self._rebuild(mark)
        elif self._lock.acquire(blocking=False):
            threading.Thread(target=self._rebuild_aside, args=[mark], daemon=True).start()
        return self._index

    def _rebuild(self, mark: UUID) -> None:
        if mark != self._mark:
            started = time.thread_time()
            self._index = self._build()
            self._mark = mark
            self._is_slow = time.thread_time() - started > SLOW_BUILD_SECONDS

    def _rebuild_aside(self, mark: UUID) -> None:
        try:
            self._rebuild(mark)
        finally:
            self._lock.release()
            connection.close()
