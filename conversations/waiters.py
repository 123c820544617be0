"""Wakes long polls: at once for a change made in this process, and by one shared poller for the others'."""

import asyncio
import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from uuid import UUID

from django.conf import settings
from django.db import connection
from django.utils import timezone

from conversations.models import Conversation
from infra.waiting import release_connection

logger = logging.getLogger(__name__)

# A change is stamped a little before it commits, and by another machine's clock.
LOOK_BACK = timedelta(seconds=2)
MARK_SEEN_SECONDS = 10

_lock = threading.Lock()
_waiters: dict[UUID, set["Waiter"]] = {}
_poller: threading.Thread | None = None
_stopping = threading.Event()


class Waiter:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._changed = asyncio.Event()
        # The conversation's `updated_at` when it was last read.
        self.read_at: datetime | None = None
        # It has shown its token, and the customer has the chat in view.
        self.is_present = False

    def wake(self) -> None:
        # Its request may have just ended and closed the loop.
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._changed.set)

    async def woken_within(self, seconds: float) -> bool:
        if seconds <= 0 or _stopping.is_set():
            return False
        try:
            async with asyncio.timeout(seconds):
                await self._changed.wait()
        except TimeoutError:
            return False
        self._changed.clear()
        return not _stopping.is_set()


@contextmanager
def watching(conversation_id: UUID) -> Iterator[Waiter]:
    """Enter before reading, so that no change falls between the read and the sleep."""
    global _poller
    waiter = Waiter()
    with _lock:
        _waiters.setdefault(conversation_id, set()).add(waiter)
        if not _poller:
            _poller = threading.Thread(target=_poll, name="poller", daemon=True)
            _poller.start()
    try:
        yield waiter
    finally:
        with _lock:
            _waiters[conversation_id].remove(waiter)
            if not _waiters[conversation_id]:
                del _waiters[conversation_id]


def wake(conversation_id: UUID) -> None:
    for waiter in _waiters_of(conversation_id):
        waiter.wake()


def end_all() -> None:
    """Answer every open poll now, so that the server can stop."""
    _stopping.set()
    with _lock:
        watched = list(_waiters)
    for conversation_id in watched:
        wake(conversation_id)


def is_stopping() -> bool:
    return _stopping.is_set()


def _waiters_of(conversation_id: UUID) -> list[Waiter]:
    with _lock:
        return list(_waiters.get(conversation_id, ()))


def _poll() -> None:
    looked_at, marked_at = timezone.now(), time.monotonic()
    while _anyone_waits():
        try:
            since, looked_at = looked_at, timezone.now()
            _wake_changed(since - LOOK_BACK)
            if time.monotonic() - marked_at > MARK_SEEN_SECONDS:
                marked_at = time.monotonic()
                _mark_seen()
            release_connection()
        except Exception as error:
            # Nothing else would start it again while anyone waits.
            logger.warning("The poller could not look for changes: %s", type(error).__name__)
            looked_at = since
            connection.close()
    connection.close()


def _anyone_waits() -> bool:
    """Sleep for a tick. The poller ends when nobody waits, and the next waiter starts another."""
    global _poller
    time.sleep(settings.POLL_SECONDS)
    with _lock:
        if not _waiters:
            _poller = None
        return bool(_waiters)


def _wake_changed(since: datetime) -> None:
    changed = Conversation.objects.filter(updated_at__gt=since).values_list("id", "updated_at")
    for conversation_id, updated_at in changed:
        for waiter in _waiters_of(conversation_id):
            if waiter.read_at not in (None, updated_at):
                waiter.wake()


def _mark_seen() -> None:
    """One write for all open chats."""
    with _lock:
        present = [key for key, waiters in _waiters.items() if any(each.is_present for each in waiters)]
    Conversation.objects.filter(id__in=present).update(last_seen_at=timezone.now())
