"""Hundreds of threads may wait on other servers, but only a few compute at once.

More would only fight over the interpreter and the database, and starve the web requests.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection

_turns = threading.Semaphore(3)
_thread = threading.local()


@contextmanager
def taking_turns() -> Iterator[None]:
    with _turns:
        _thread.has_turn = True
        try:
            yield
        finally:
            _thread.has_turn = False


@contextmanager
def waiting() -> Iterator[None]:
    """Wrap every wait on another server. Meanwhile others have this thread's turn and its connection."""
    release_connection()
    has_turn = getattr(_thread, "has_turn", False)
    if has_turn:
        _turns.release()
    try:
        yield
    finally:
        if has_turn:
            _turns.acquire()


def release_connection() -> None:
    if not connection.in_atomic_block:
        connection.close()
