"""Hands freed memory back to the system, which glibc does not do once hundreds of threads have used it."""

import ctypes
import platform
import threading
import time

TRIM_SECONDS = 5
# mallopt(3): each arena keeps free memory of its own, and by default there are eight for every core.
M_ARENA_MAX, ARENAS = -8, 2


def keep_memory_lean() -> None:
    if platform.libc_ver()[0] != "glibc":
        return
    libc = ctypes.CDLL(None)
    libc.mallopt(M_ARENA_MAX, ARENAS)

    def trim_forever() -> None:
        while True:
            libc.malloc_trim(0)
            time.sleep(TRIM_SECONDS)

    threading.Thread(target=trim_forever, name="trim", daemon=True).start()
