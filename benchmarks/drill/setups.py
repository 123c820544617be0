"""The two ways to run the product, each with the faults that it must survive."""

import os
import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import django
import redis
from django.core.management import call_command
from django.db import connection

from benchmarks.drill.install import Install, Web
from benchmarks.drill.outside import DutyChat, Model, Trap
from benchmarks.drill.processes import Process
from benchmarks.drill.servers import postgres, redis_server

DOWN_SECONDS = 5

# It strikes, brings back what it stopped, and returns the time of the blow.
Fault = Callable[[], float]


@dataclass
class Setup:
    install: Install
    sites: list[Web]
    processes: list[Process]
    models: list[Model]
    faults: dict[str, Fault]


def scaled_out(running: ExitStack, folder: Path, chat: DutyChat) -> Setup:
    database, database_url = running.enter_context(postgres(folder))
    broker, broker_url = running.enter_context(redis_server(folder))
    install = set_up(Install(folder, database_url, broker_url))
    models = [running.enter_context(Model()) for _ in range(2)]
    sites = [install.web(f"web-{number}", "--no-workers") for number in (1, 2)]
    # Each has a model of its own, so that the drill knows whose call it interrupts.
    workers = [
        install.celery(f"replies-{number}", "worker", "-Q", "replies", model_url=model.url)
        for number, model in enumerate(models, 1)
    ]
    alerts = install.celery("alerts", "worker", "-Q", "alerts,periodic", "-c", "10")
    slow = install.celery("slow", "worker", "-Q", "slow", "-c", "2", model_url=models[1].url)
    beat = install.celery("beat", "beat")

    def flush() -> float:
        redis.Redis.from_url(broker_url).flushall()
        return time.time()

    faults = {
        "reply worker killed in a model call": _in_call(workers[0], models[0].trap, DOWN_SECONDS),
        "web process killed": _crash(sites[0]),
        "Redis flushed": flush,
        "Redis killed": _crash(broker),
        "PostgreSQL crashed": _crash(database),
        "alert worker killed while sending": _in_call(alerts, chat.trap, DOWN_SECONDS),
        "beat killed": _crash(beat),
    }
    return Setup(install, sites, [*sites, *workers, alerts, slow, beat], models, faults)


def embedded(running: ExitStack, folder: Path, chat: DutyChat) -> Setup:
    install, model = set_up(Install(folder)), running.enter_context(Model())
    server = install.web("serve", model_url=model.url)
    faults = {
        "kill -9 in a model call": _in_call(server, model.trap, 0),
        "kill -9 while sending an alert": _in_call(server, chat.trap, 0),
        "kill -9": _crash(server, 0),
    }
    return Setup(install, [server], [server], [model], faults)


def set_up(install: Install) -> Install:
    os.environ.update(install.settings)
    django.setup()
    with (install.folder / "setup.log").open("w") as log:
        call_command("setup", stdout=log)
    # It would not outlive a crash of the database.
    connection.close()
    return install


def _crash(process: Process, down_seconds: float = DOWN_SECONDS) -> Fault:
    def strike() -> float:
        struck_at = time.time()
        process.restart(after=down_seconds)
        return struck_at

    return strike


def _in_call(process: Process, trap: Trap, down_seconds: float) -> Fault:
    def strike() -> float:
        trap.arm(process.kill)
        trap.wait()
        return _crash(process, down_seconds)()

    return strike
