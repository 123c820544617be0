"""Runs a function in a helper process with caps on time and memory. A thread could not be stopped.

The helper has translations and no database, so the function's module must import no model.
"""

import atexit
import os
import pickle
import resource
import select
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

import django
from django.conf import settings
from django.utils import translation

Result = TypeVar("Result")

MEMORY_MB = 1024
# A helper waits this long for more work, and then exits to free its memory.
IDLE_SECONDS = 30


class OverLimit(Exception):
    """The function ran out of time or memory."""


class _Helper:
    def __init__(self) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, *map(str, settings.LOCALE_PATHS)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
            # Ctrl+C is for the parent, which then stops its helpers.
            start_new_session=True,
        )
        self.used_at = time.monotonic()
        atexit.register(self.stop)

    def ask(self, request: object) -> Any:
        assert self.process.stdin
        assert self.process.stdout
        pickle.dump(request, self.process.stdin)
        self.process.stdin.flush()
        answer = pickle.load(self.process.stdout)
        self.used_at = time.monotonic()
        return answer

    def is_fresh(self) -> bool:
        return time.monotonic() - self.used_at < IDLE_SECONDS / 2 and self.process.poll() is None

    def stop(self) -> None:
        atexit.unregister(self.stop)
        self.process.kill()
        self.process.wait()


_idle: list[_Helper] = []


def run(function: Callable[..., Result], *args: object, cpu_seconds: float) -> Result:
    """Returns or raises what the function does, or raises OverLimit."""
    helper = _free_helper()
    try:
        outcome = helper.ask((function, args, cpu_seconds, translation.get_language()))
    except (EOFError, OSError, pickle.UnpicklingError):
        helper.stop()
        raise OverLimit from None
    _idle.append(helper)
    if isinstance(outcome, MemoryError):
        raise OverLimit
    if isinstance(outcome, Exception):
        raise outcome
    return outcome  # type: ignore[no-any-return]


def _free_helper() -> _Helper:
    with suppress(IndexError):
        while not (helper := _idle.pop()).is_fresh():
            helper.stop()
        return helper
    return _Helper()


def _serve() -> None:
    answers = os.fdopen(os.dup(1), "wb")
    # What a library prints must not land among the answers.
    os.dup2(2, 1)
    settings.configure(LOCALE_PATHS=sys.argv[1:])
    django.setup(set_prefix=False)
    # macOS refuses this limit.
    with suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_MB * 2**20, MEMORY_MB * 2**20))
    with suppress(EOFError):
        while select.select([sys.stdin], [], [], IDLE_SECONDS)[0]:
            answers.write(_answer(*pickle.load(sys.stdin.buffer)))
            answers.flush()


def _answer(function: Callable[..., object], args: Any, cpu_seconds: float, language: str | None) -> bytes:
    # Unhandled, this timer's signal ends the process, even inside a library's C code.
    signal.setitimer(signal.ITIMER_PROF, cpu_seconds)
    try:
        with translation.override(language):
            return pickle.dumps(function(*args))
    except Exception as error:
        return pickle.dumps(error.with_traceback(None))
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


if __name__ == "__main__":
    _serve()
