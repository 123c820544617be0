"""Hundreds of threads may wait on other servers, but only a few compute at once.

More would only fight over the interpreter and the database, and starve the web requests.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection

# Work that is back from a wait has turns of its own, or it would queue again behind all that came since.
_starting, _resuming = threading.Semaphore(2), threading.Semaphore(2)
_urgent = threading.Semaphore(1)
_thread = threading.local()


@contextmanager
def taking_turns(*, is_urgent: bool = False) -> Iterator[None]:
    """Urgent work has a line of its own, after a wait too. A thread that has a turn already goes on in it."""
    if "turns" in vars(_thread):
        yield
        return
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


def _take(turns: threading.Semaphore) -> None:
    turns.acquire()
    _thread.turns = turns


def _give_up_turn() -> threading.Semaphore | None:
    turns: threading.Semaphore | None = vars(_thread).pop("turns", None)
    if turns:
        turns.release()
    return turns
