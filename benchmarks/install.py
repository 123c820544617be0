"""A throwaway install, run as its owner would run it: in processes of its own, on a free loopback port."""

import os
import shutil
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil

ROOT = Path(__file__).resolve().parent.parent
START_SECONDS = 120
# Of one core.
IDLE_SHARE = 0.1


@dataclass(frozen=True)
class Server:
    url: str
    process: psutil.Process
    ready_seconds: float


@dataclass(frozen=True)
class Install:
    folder: Path
    checkout: Path = ROOT

    @property
    def python(self) -> str:
        """Another checkout may need other libraries."""
        return sys.executable if self.checkout == ROOT else str(self.checkout / ".venv/bin/python")

    def environment(self, provider_url: str = "") -> dict[str, str]:
        """Names every outside service, so that neither the shell nor a `.env` can lead to a real one."""
        return os.environ | {
            "SUPPORTBOT_DATA_DIR": str(self.folder),
            "SUPPORTBOT_THROTTLE": "off",
            "OPENAI_BASE_URL": provider_url,
            **dict.fromkeys(["OPENAI_API_KEY", "DATABASE_URL", "CELERY_BROKER_URL", "EMAIL_URL"], ""),
        }

    def manage(self, *arguments: str, given: str = "") -> str:
        command = [self.python, "-m", "manage", *arguments]
        return subprocess.check_output(
            command, input=given, cwd=self.checkout, env=self.environment(), text=True
        )

    def query(self, sql: str, *values: Any) -> list[Any]:
        with closing(sqlite3.connect(self.folder / "supportbot.sqlite3", timeout=30)) as database:
            return database.execute(sql, values).fetchall()

    @contextmanager
    def copy(self) -> Iterator["Install"]:
        with tempfile.TemporaryDirectory() as folder:
            yield Install(Path(shutil.copytree(self.folder, folder, dirs_exist_ok=True)), self.checkout)

    @contextmanager
    def serving(self, provider_url: str = "") -> Iterator[Server]:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        command, began = [self.python, "-m", "manage", "serve", "--port", str(port)], time.monotonic()
        child = psutil.Popen(
            command, cwd=self.checkout, env=self.environment(provider_url), stdout=subprocess.DEVNULL
        )
        try:
            # It must be this very process that listens, or the load would go to someone else's.
            while not any(held.laddr.port == port for held in child.net_connections()):
                if child.poll() is not None or time.monotonic() - began > START_SECONDS:
                    raise RuntimeError("The server did not start.")
                time.sleep(0.05)
            yield Server(f"http://127.0.0.1:{port}", child, time.monotonic() - began)
        finally:
            if child.poll() is None:
                child.terminate()
                if psutil.wait_procs([child], timeout=15)[1]:
                    child.kill()
            child.wait()


@contextmanager
def empty_install(checkout: Path = ROOT) -> Iterator[Install]:
    with tempfile.TemporaryDirectory() as folder:
        yield Install(Path(folder), checkout.resolve())


@contextmanager
def shop_install(checkout: Path = ROOT) -> Iterator[Install]:
    with empty_install(checkout) as install:
        install.manage("setup")
        yield install


def cpu_seconds(process: psutil.Process) -> float:
    """With its children's, since PostgreSQL has one for each connection."""
    total = sum(process.cpu_times()[:4])
    for child in process.children():
        with suppress(psutil.NoSuchProcess):
            total += sum(child.cpu_times()[:2])
    return float(total)


def wait_until_idle(*processes: psutil.Process) -> None:
    """What follows a start, such as the self-test, is no part of a reply's cost."""
    for _second in range(START_SECONDS):
        before = sum(map(cpu_seconds, processes))
        time.sleep(1)
        if sum(map(cpu_seconds, processes)) - before < IDLE_SHARE:
            return
    raise RuntimeError("The server did not come to rest.")


def megabytes(process: psutil.Process) -> float:
    return float(process.memory_info().rss / 2**20)


def machine() -> str:
    return f"{os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f}"
