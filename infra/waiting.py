"""Hundreds of threads may wait on other servers, but only a few compute at once.

More would only fight over the interpreter and the database, and starve the web requests.
"""

import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection


class Turns:
    """A semaphore that goes round the sharers who wait, so that no sharer's long line holds up the others."""

    def __init__(self, free: int) -> None:
        self._free, self._lock = free, threading.Lock()
        self._lines: dict[str, deque[threading.Event]] = {}

    def acquire(self, sharer: str = "") -> None:
        with self._lock:
            if self._free:
                self._free -= 1
                return
            self._lines.setdefault(sharer, deque()).append(called := threading.Event())
        called.wait()

    def release(self) -> None:
        with self._lock:
            if not self._lines:
                self._free += 1
                return
            line = self._lines.pop(sharer := next(iter(self._lines)))
            line.popleft().set()
            if line:
                self._lines[sharer] = line


# Work that is back from a wait has turns of its own, or it would queue again behind all that came since.
# Of the three that start, two may be with the encoders.
_starting, _resuming = Turns(3), Turns(2)
_urgent = Turns(1)
_thread = threading.local()


@contextmanager
def taking_turns(*, is_urgent: bool = False, sharer: str = "") -> Iterator[None]:
    """Urgent work has a line of its own, after a wait too. A thread that has a turn already goes on in it."""
    if "turns" in vars(_thread):
        yield
        return
    _thread.sharer = sharer
    _take(_urgent if is_urgent else _starting)
    try:
        yield
    finally:
        _give_up_turn()


@contextmanager
def waiting() -> Iterator[None]:
    """Wrap every wait on another server. Meanwhile others have this thread's turn and its connection."""
    release_connection()
    turns = _give_up_turn()
    try:
        yield
    finally:
        if turns:
            _take(_urgent if turns is _urgent else _resuming)


def release_connection() -> None:
    if not connection.in_atomic_block:
        connection.close()


def _take(turns: Turns) -> None:
    turns.acquire(_thread.sharer)
    _thread.turns = turns


def _give_up_turn() -> Turns | None:
    turns: Turns | None = vars(_thread).pop("turns", None)
    if turns:
        turns.release()
    return turns
