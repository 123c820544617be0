"""Large inputs, each also at a tenth of its size: ten times the size should cost about ten times as much."""

import argparse
import asyncio
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle, islice
from typing import Any

import yaml

from benchmarks.customers import connected, start
from benchmarks.install import ROOT, Install, Server, machine, megabytes, shop_install
from benchmarks.traffic import is_ordinary, read_messages
from benchmarks.triage import DEV_SET

TEXTS = [message["text"] for message in read_messages(DEV_SET)]
ORDINARY = [message["text"] for message in read_messages(DEV_SET) if is_ordinary(message)]
EXAMPLES_A_TOPIC = 50
REPEATS = 5
# What costs most to read: figures, signs that fold into many letters, and Russian in Latin letters.
COSTLY_PARTS = ("1,", "12345", "\ufdfa", "½", "one", "day", "ago", "sh", "gde", "fire", "火")
HOSTILE = random.Random(0).choices(COSTLY_PARTS, k=4000)


def timed(install: Install, *arguments: str, given: str = "") -> str:
    """A whole command, its start included."""
    with tempfile.TemporaryFile() as source:
        source.write(given.encode())
        source.seek(0)
        command, began = [sys.executable, "-m", "manage", *arguments], time.perf_counter()
        environment = install.environment()
        child = subprocess.Popen(command, stdin=source, stdout=subprocess.DEVNULL, cwd=ROOT, env=environment)
        _, child.returncode, usage = os.wait4(child.pid, 0)
    if child.returncode:
        raise RuntimeError(f"`{arguments[0]}` failed.")
    seconds, cpu = time.perf_counter() - began, usage.ru_utime + usage.ru_stime
    peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return f"{seconds:.1f} s, {cpu:.1f} s of CPU, peak {peak:.0f} MB"


def publish(install: Install, topics: int) -> str:
    """New topics on top of the shop pack's. The examples differ in every run, so that none is cached."""
    book: dict[str, Any] = yaml.safe_load(install.manage("export_rules"))
    vocabulary = sorted({word for text in ORDINARY for word in text.lower().split() if word.isalpha()})
    for number in range(topics):
        key, own_words = f"extra_{number}", random.sample(vocabulary, 12)
        examples = [
            random.sample(own_words, 5) + random.sample(vocabulary, 3) for _ in range(EXAMPLES_A_TOPIC)
        ]
        texts = {"en": f"Topic {number}", "ru": f"Тема {number}"}
        book["topics"][key] = {"title": texts, "examples": "\n".join(map(" ".join, examples))}
        book["routes"][key] = {"title": key, "topic": key, "wording": {"en": "Noted.", "ru": "Принято."}}
    install.manage("import_rules", "-", given=yaml.safe_dump(book, allow_unicode=True, sort_keys=False))
    return timed(install, "publish", "--reason", "Benchmark", "--override", "The examples are random words")


def ask(install: Install, lines: int) -> str:
    given = "".join(json.dumps({"text": text}) + "\n" for text in islice(cycle(TEXTS), lines))
    return timed(install, "ask", given=given)


def dialogue(install: Install, messages: int) -> str:
    async def talk(server: Server) -> str:
        async with connected(server.url) as session:
            customer = await start(session)
            # The same questions at the end of every size, so that only the history differs.
            texts = list(islice(cycle(ORDINARY), messages))[::-1]
            times = [(await customer.say(text)).seconds for text in texts]
            began = time.perf_counter()
            count = len((await customer.poll(0, 0))["messages"])
        reading, last = 1000 * (time.perf_counter() - began), 1000 * statistics.median(times[-50:])
        return f"{sum(times):.1f} s, p50 of the last 50 {last:.0f} ms, reading all {count} {reading:.0f} ms"

    with install.serving() as server:
        return f"{asyncio.run(talk(server))}, {megabytes(server.process):.0f} MB"


def message(install: Install, characters: int, parts: Sequence[str] = ORDINARY) -> str:
    async def send(server: Server) -> float:
        texts = [" ".join(parts[skip::2] * 2)[:characters] for skip in range(REPEATS)]
        async with connected(server.url) as session:
            return statistics.median([(await (await start(session)).say(text)).seconds for text in texts])

    with install.serving() as server:
        return f"reply in {1000 * asyncio.run(send(server)):.0f} ms, {megabytes(server.process):.0f} MB"


RUNS: dict[str, tuple[Callable[[Install, int], str], int, str]] = {
    "publish": (publish, 200, f"more topics of {EXAMPLES_A_TOPIC} examples"),
    "dialogue": (dialogue, 500, "customer's messages"),
    "message": (message, 4000, "characters"),
    "hostile": (partial(message, parts=HOSTILE), 4000, "characters"),
    "ask": (ask, 10_000, "lines"),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", nargs="+", choices=RUNS, default=list(RUNS))
    names = parser.parse_args().runs
    with shop_install() as fresh:
        for name in names:
            run, full_size, unit = RUNS[name]
            print(f"{name} ({machine()})", flush=True)
            for size in (full_size // 10, full_size):
                with fresh.copy() as install:
                    print(f"  {size:>6,} {unit}: {run(install, size)}", flush=True)


if __name__ == "__main__":
    main()
