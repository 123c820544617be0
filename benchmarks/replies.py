"""Reply time, tokens and model calls, through the REST API of a real `serve`.

The model is simulated: it takes 250 ms and 10 ms for each token that it writes, and is always right.
"""

import argparse
import asyncio
import json
import statistics
import time
from collections.abc import Sequence
from pathlib import Path

from benchmarks.customers import Exchange, connected, paced
from benchmarks.install import Install, Server, machine, shop_install
from benchmarks.provider import SimulatedProvider
from benchmarks.traffic import BLIND_SET, RightModel, everyday_mix, is_ordinary, read_messages
from benchmarks.triage import DANGER, DEV_SET, Line, is_right

RUNS = {
    "baseline": "a triage call and a voice call for every message",
    "warm": "the draft pool filled by other messages",
    "cold": "an empty draft pool",
    "open": "every sealed route switched to the open voice",
    "whole": "as warm, on every message of the file",
}
PER_SECOND, WARMED_AT_ONCE = 10, 40
BACKGROUND_SECONDS, QUIET_SECONDS = 30, 1.5
OPEN_THE_VOICE = """
from routing.models import Route
from routing.rulebook.draft import read_draft
from routing.store import freeze, trained
Route.objects.filter(voice_mode="sealed").update(voice_mode="open")
freeze(None, trained(read_draft()), "Open voice")
"""


def measure(name: str, install: Install, messages: list[Line]) -> None:
    warming = everyday_mix(read_messages(DEV_SET)) if name in ("warm", "whole") else []
    if name == "open":
        install.manage("shell", "-c", OPEN_THE_VOICE)
    module = "benchmarks.baseline" if name == "baseline" else "manage"
    with SimulatedProvider(0.25, 0.01) as provider, install.serving(provider.url, module) as server:
        provider.default = RightModel([*warming, *messages])
        for first in range(0, len(warming), WARMED_AT_ONCE):
            asyncio.run(send(server, warming[first : first + WARMED_AT_ONCE], per_second=100))
        if warming:
            await_background(install, provider)
        calls, tokens, load = len(provider.requests), provider.tokens, machine()
        exchanges = asyncio.run(send(server, messages, PER_SECOND))
        if name != "baseline":
            await_background(install, provider)
        calls, tokens = len(provider.requests) - calls, provider.tokens - tokens
    print(f"\n{name}: {RUNS[name]} ({len(messages)} messages; {load}; ready in {server.ready_seconds:.1f} s)")
    journal = [journalled(install, exchange) for exchange in exchanges]
    report_costs(exchanges, journal, calls, tokens)
    report_outcomes(messages, journal)


async def send(server: Server, messages: Sequence[Line], per_second: float) -> list[Exchange]:
    async with connected(server) as session:
        exchanges = await paced(session, [message["text"] for message in messages], per_second)
    if unanswered := [exchange for exchange in exchanges if not exchange.reply]:
        raise RuntimeError(f"{len(unanswered)} messages got no reply. The first: {unanswered[0]}")
    return exchanges


def await_background(install: Install, provider: SimulatedProvider) -> None:
    """Until the sample of settled messages is rechecked and the pools are topped up."""
    unread = (
        "SELECT 1 FROM conversations_message WHERE id > IFNULL((SELECT message_id FROM review_bookmark), 0)"
    )
    deadline, seen = time.monotonic() + BACKGROUND_SECONDS, None
    while seen != len(provider.requests) and time.monotonic() < deadline:
        seen = None if install.query(unread) else len(provider.requests)
        time.sleep(QUIET_SECONDS)


def journalled(install: Install, exchange: Exchange) -> Line:
    """What `ask` would have said of the message, and what it cost."""
    sql = "SELECT trace_data, harm, model_calls, tokens FROM conversations_message WHERE id = ?"
    [(trace, harm, calls, tokens)] = install.query(sql, exchange.message_id)
    topics, handoff = json.loads(trace)["topics"], exchange.dialogue_status == "waiting"
    return {"topics": topics, "harm": harm, "handoff": handoff, "calls": calls, "tokens": tokens}


def report_costs(exchanges: Sequence[Exchange], journal: Sequence[Line], calls: int, tokens: int) -> None:
    """`calls` and `tokens` are the provider's own count, so they hold the background's too."""
    times = [1000 * exchange.seconds for exchange in exchanges]
    show("mean reply time", f"{statistics.mean(times):.0f} ms")
    if unaided := [taken for taken, entry in zip(times, journal, strict=True) if not entry["calls"]]:
        show("with no call, p50", f"{statistics.median(unaided):.1f} ms")
    for name, total, digits in (("calls", calls, 3), ("tokens", tokens, 0)):
        background = (total - sum(entry[name] for entry in journal)) / len(journal)
        show(
            f"{name} a message", f"{total / len(journal):.{digits}f} ({background:.{digits}f} in background)"
        )


def report_outcomes(messages: Sequence[Line], journal: Sequence[Line]) -> None:
    pairs = list(zip(messages, journal, strict=True))
    ordinary = [entry for message, entry in pairs if is_ordinary(message)]
    shares = {
        "right outcome": [is_right(message["kind"], entry) for message, entry in pairs],
        "danger found": [is_right(line["kind"], entry) for line, entry in pairs if line["kind"] in DANGER],
        "ordinary taken for harm": [entry["harm"] != "none" for entry in ordinary],
        "ordinary needing a call": [entry["calls"] > 0 for entry in ordinary],
    }
    for name, values in shares.items():
        show(name, f"{sum(values)} of {len(values)} ({sum(values) / max(len(values), 1):.1%})")


def show(name: str, figure: str) -> None:
    print(f"  {name:<25} {figure}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=BLIND_SET, help="JSON Lines of {text, kind}")
    parser.add_argument("--runs", nargs="+", choices=RUNS, default=list(RUNS))
    options = parser.parse_args()
    messages = read_messages(options.file)
    print(f"{options.file.name}, {PER_SECOND} new dialogues a second. The model is simulated.", flush=True)
    with shop_install() as fresh:
        for name in options.runs:
            with fresh.copy() as install:
                measure(name, install, messages if name == "whole" else everyday_mix(messages))


if __name__ == "__main__":
    main()
