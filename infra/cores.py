"""Keeps the chat's threads on one core, where the system allows it.

Only one thread runs Python at a time. Passed from core to core, and after an encoder has been there, it finds
the processor's cache cold, and a message takes up to a third longer.
"""

import os
import random
import threading
from contextlib import suppress
from pathlib import Path

ALLOWED = frozenset(os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else ())
THIS_THREAD = 0


def keep_to_one_core() -> None:
    """For this thread and those that it starts. The libraries' own threads so far get the other cores."""
    if len(ALLOWED) < 2:
        return
    # By chance, so that installs on one machine do not all take the same.
    own = frozenset({random.choice(list(ALLOWED))})
    every_thread = {int(task.name) for task in Path("/proc/self/task").glob("*")}
    for thread in every_thread.difference(each.native_id for each in threading.enumerate()):
        _place(thread, ALLOWED - own)
    _place(THIS_THREAD, own)


def use_every_core(**kwargs: object) -> None:
    """For a thread that may work long outside Python, as on a report or a picture."""
    if ALLOWED:
        _place(THIS_THREAD, ALLOWED)


def _place(thread: int, cores: frozenset[int]) -> None:
    # The thread may have ended, or a sandbox may forbid the call.
    with suppress(OSError):
        os.sched_setaffinity(thread, cores)
