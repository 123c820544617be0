"""PostgreSQL and Redis for the drill alone, each with a temporary folder, a free port and a new password."""

import os
import secrets
import shutil
import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psycopg
import redis

from benchmarks.drill.processes import DrillError, Process, free_port


@contextmanager
def postgres(logs: Path) -> Iterator[tuple[Process, str]]:
    programs, port, password = _program("initdb").resolve().parent, free_port(), secrets.token_hex()
    url = f"postgres://drill:{password}@127.0.0.1:{port}/postgres"

    def is_ready() -> bool:
        try:
            psycopg.connect(url, connect_timeout=2).close()
        except psycopg.OperationalError:
            return False
        return True

    with TemporaryDirectory(prefix="drill-postgres-") as folder:
        options: dict[str, Any] = {"cwd": folder, "env": os.environ | {"LC_ALL": "C"}}
        Path(folder, "password").write_text(password)
        # PostgreSQL refuses to run as root.
        if os.geteuid() == 0:
            options["user"] = "nobody"
            shutil.chown(folder, "nobody")
            shutil.chown(Path(folder, "password"), "nobody")
        init = "-D data -U drill -E UTF8 -A scram-sha-256 --pwfile password --no-sync"
        subprocess.run([programs / "initdb", *init.split()], check=True, stdout=subprocess.DEVNULL, **options)
        command = [programs / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", port, "-k", ""]
        # SIGQUIT ends all of its processes with no checkpoint, so the next start recovers as from a crash.
        with Process(command, logs / "postgres.log", is_ready, signal.SIGQUIT, **options) as server:
            server.wait_until_ready()
            yield server, url


@contextmanager
def redis_server(logs: Path) -> Iterator[tuple[Process, str]]:
    port, password = free_port(), secrets.token_hex()
    url = f"redis://:{password}@127.0.0.1:{port}/0"

    def is_ready() -> bool:
        try:
            return bool(redis.Redis.from_url(url).ping())
        except redis.ConnectionError:
            return False

    listening = ["--bind", "127.0.0.1", "--port", port, "--requirepass", password]
    command = [_program("redis-server"), *listening, "--save", ""]
    with Process(command, logs / "redis.log", is_ready, cwd=logs) as server:
        server.wait_until_ready()
        yield server, url


def _program(name: str) -> Path:
    # Debian keeps PostgreSQL's server programs off the path.
    found = shutil.which(name) or max(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), default=None)
    if not found:
        raise DrillError(f"{name} is not on the PATH. Install PostgreSQL and Redis, or use --embedded.")
    return Path(found)
