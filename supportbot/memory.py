"""Keeps a server from hoarding the freed memory that hundreds of threads have used."""

import threading
import time

from policies.memory import give_memory_back, glibc

TRIM_SECONDS = 5
# mallopt(3): each arena keeps free memory of its own, and by default there are eight for every core.
M_ARENA_MAX, ARENAS = -8, 2


def keep_memory_lean() -> None:
    if not (libc := glibc()):
        return
    libc.mallopt(M_ARENA_MAX, ARENAS)

    def trim_forever() -> None:
        while True:
            give_memory_back()
            time.sleep(TRIM_SECONDS)

    threading.Thread(target=trim_forever, name="trim", daemon=True).start()
