"""Messages a second with no model, from customers who write again as soon as the reply has come."""

import argparse
import asyncio
import tempfile
import time
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

import psutil

from benchmarks.customers import answered, flat_out
from benchmarks.drill import install as drill
from benchmarks.drill.servers import postgres, redis_server
from benchmarks.install import ROOT, cpu_seconds, machine, megabytes, shop_install, wait_until_idle
from benchmarks.traffic import everyday_texts

WARMING = 60


def measure(url: str, processes: Mapping[str, psutil.Process], count: int) -> float:
    """Gives the messages a second."""
    wait_until_idle(*processes.values())
    texts = everyday_texts(WARMING + count)
    asyncio.run(flat_out(url, texts[:WARMING]))
    began, spent = time.perf_counter(), {name: cpu_seconds(each) for name, each in processes.items()}
    exchanges = asyncio.run(flat_out(url, texts[WARMING:]))
    rate = count / (time.perf_counter() - began)
    print(f"  {rate:.1f} a second; {answered(exchanges)}; {machine()}")
    for name, process in processes.items():
        cpu = 1000 * (cpu_seconds(process) - spent[name]) / count
        print(f"  {name:<12}{cpu:6.1f} ms of CPU a message{megabytes(process):6.0f} MB", flush=True)
    return rate


def one_process(checkout: Path, count: int) -> float:
    print(f"`serve` on SQLite, from {checkout}")
    with shop_install(checkout) as install, install.serving() as server:
        return measure(server.url, {"serve": server.process}, count)


def scaled_out(count: int) -> None:
    """The processes of compose.yaml, and then a second reply worker."""
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as running:
        folder = Path(scratch)
        database, database_url = running.enter_context(postgres(folder))
        broker, broker_url = running.enter_context(redis_server(folder))
        install = drill.Install(folder, database_url, broker_url)
        web = running.enter_context(install.web("web", "--no-workers"))
        web.wait_until_ready()
        # The first start trains and indexes, which takes memory that no later one needs.
        web.restart()
        servers = {"PostgreSQL": database, "Redis": broker, "web": web}
        processes = {name: psutil.Process(server.child.pid) for name, server in servers.items()}

        def start(name: str, arguments: str) -> None:
            child = running.enter_context(install.celery(name, *arguments.split())).child
            processes[name] = psutil.Process(child.pid)

        start("alerts", "worker -Q alerts,periodic -c 10")
        start("slow", "worker -Q slow -c 2")
        start("beat", "beat")
        for workers in (1, 2):
            start(f"replies-{workers}", "worker -Q replies")
            print(f"PostgreSQL and Redis, reply workers: {workers}")
            measure(web.url, processes, count)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", type=Path, help="another checkout, to compare with this one")
    parser.add_argument("--workers", action="store_true", help="on PostgreSQL and Redis, which it starts")
    parser.add_argument("--messages", type=int, default=450)
    options = parser.parse_args()
    if options.workers:
        scaled_out(options.messages)
        return
    rate = one_process(ROOT, options.messages)
    if options.beside:
        print(f"This checkout is {rate / one_process(options.beside, options.messages):.2f} times as fast.")


if __name__ == "__main__":
    main()
