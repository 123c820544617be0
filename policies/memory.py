"""Hands freed memory back to the system, which glibc is slow to do."""

import ctypes
import platform
from functools import cache


def give_memory_back() -> None:
    if libc := glibc():
        libc.malloc_trim(0)


@cache
def glibc() -> ctypes.CDLL | None:
    return ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
