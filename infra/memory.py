"""Hands freed memory back to the system, which glibc is slow to do."""

import ctypes
import platform
import threading
import time
from functools import cache

TRIM_SECONDS = 5
# mallopt(3): each arena keeps free memory of its own, and by default there are eight for every core.
M_ARENA_MAX, ARENAS = -8, 2


def keep_memory_lean() -> None:
    """Keeps a server from hoarding the freed memory that hundreds of threads have used."""
    if not (libc := glibc()):
        return
    libc.mallopt(M_ARENA_MAX, ARENAS)

    def trim_forever() -> None:
        while True:
            give_memory_back()
            time.sleep(TRIM_SECONDS)

    threading.Thread(target=trim_forever, name="trim", daemon=True).start()


def give_memory_back() -> None:
    if libc := glibc():
        libc.malloc_trim(0)


@cache
def glibc() -> ctypes.CDLL | None:
    return ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
