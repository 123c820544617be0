"""The drill's own processes. It signals no others, and listens only on loopback."""

import random
import signal
import socket
import subprocess
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

# Below the ports of outgoing connections, one of which could take a server's while it is down.
_PORTS = iter(random.sample(range(20_000, 30_000), 200))


class DrillError(Exception):
    """The drill could not be carried out, so it proves nothing."""


def free_port() -> int:
    for port in _PORTS:
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise DrillError("No port is free.")


def wait_until(is_done: Callable[[], object], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not is_done():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.5)
    return True


class Process:
    """Runs inside a `with` block, where it can be killed and started again."""

    def __init__(
        self,
        command: Sequence[object],
        log: Path,
        is_ready: Callable[[], bool] = lambda: True,
        kill_signal: int = signal.SIGKILL,
        **options: Any,
    ) -> None:
        self.command, self.log, self.options = [str(part) for part in command], log, options
        self.is_ready, self.kill_signal = is_ready, kill_signal

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.kill()

    def start(self) -> None:
        with self.log.open("ab") as log:
            self.child = subprocess.Popen(
                self.command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, **self.options
            )

    def wait_until_ready(self) -> None:
        if not wait_until(lambda: self.has_ended or self.is_ready(), 180) or self.has_ended:
            raise DrillError(f"{self.log.stem} did not start:\n{self.log.read_text()[-2000:]}")

    def kill(self) -> None:
        self.child.send_signal(self.kill_signal)
        self.child.wait()

    def restart(self, after: float = 0) -> None:
        self.kill()
        time.sleep(after)
        self.start()
        self.wait_until_ready()

    @property
    def has_ended(self) -> bool:
        return self.child.poll() is not None
