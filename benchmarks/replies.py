"""Reply time, right answers, model calls and cost, through the REST API of a real `serve`.

The model is simulated: it takes 250 ms and 10 ms for each token that it writes, and is always right.
With no business named, it runs the demo shop and the project's own help centre.
"""

import argparse
import asyncio
import json
import statistics
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from benchmarks import baselines, businesses
from benchmarks.businesses import Business
from benchmarks.content import OWN_CENTRE
from benchmarks.customers import Exchange, connected, flat_out, paced
from benchmarks.install import Install, Server, empty_install, machine, wait_until_idle
from benchmarks.provider import Request, SimulatedProvider, prompt_tokens
from benchmarks.traffic import BLIND_SET, RightModel
from benchmarks.triage import Line, is_right

MODEL_TIMING = (0.25, 0.01)
# Dollars for a million tokens, as a small hosted model costs.
SENT_PRICE, WRITTEN_PRICE = 0.15, 0.60
PER_SECOND, LEARNED_AT_ONCE = 10, 6
BACKGROUND_SECONDS, QUIET_SECONDS = 60, 1.0
# Replies that queue for long go without the model, which would pass for fewer calls.
LATE_SECONDS = 3
COLUMNS = "{:<28}{:>9}{:>9}{:>8}{:>7}{:>7}{:>7}{:>13}{:>8}{:>8}"
HEADINGS = ("", "messages", "mean ms", "faster", "right", "wrong", "calls", "no call p50", "tokens", "$/1000")


@dataclass(frozen=True)
class Reply:
    seconds: float
    # Those that the customer waited for.
    calls: int
    is_right: bool = True
    # It gave an answer that is not the one asked for.
    is_wrong: bool = False


@dataclass(frozen=True)
class Run:
    replies: list[Reply]
    # For each message. The provider counts them, so they hold the background's calls too.
    sent_tokens: float = 0
    written_tokens: float = 0

    @classmethod
    def of(cls, replies: list[Reply], requests: Sequence[Request], tokens: int) -> "Run":
        sent = sum(map(prompt_tokens, requests))
        return cls(replies, sent / len(replies), (tokens - sent) / len(replies))

    @property
    def mean_seconds(self) -> float:
        return statistics.mean(reply.seconds for reply in self.replies)


def run_baseline(name: str, business: Business, messages: Sequence[Line]) -> Run:
    texts = [message["text"] for message in messages]
    calls = [list(baselines.BASELINES[name](text, business.answers)) for text in texts]
    with SimulatedProvider(*MODEL_TIMING) as provider:
        provider.default = baselines.write_to_the_limit
        times = asyncio.run(baselines.reply_seconds(provider.url, texts, calls))
    return Run.of(list(map(Reply, times, map(len, calls))), provider.requests, provider.tokens)


def run_product(fresh: Install, messages: Sequence[Line], learned: Sequence[Line] = ()) -> Run:
    with fresh.copy() as install, SimulatedProvider() as provider:
        provider.default = RightModel([*learned, *messages])
        with install.serving(provider.url) as server:
            if learned:
                asyncio.run(
                    flat_out(server.url, [message["text"] for message in learned], LEARNED_AT_ONCE, 1)
                )
                await_background(install, provider)
            wait_until_idle(server.process)
            provider.delay, provider.seconds_per_token = MODEL_TIMING
            calls, tokens = len(provider.requests), provider.tokens
            exchanges = asyncio.run(send(server, messages))
            await_background(install, provider)
        replies = [judged(install, *pair) for pair in zip(messages, exchanges, strict=True)]
        return Run.of(replies, provider.requests[calls:], provider.tokens - tokens)


async def send(server: Server, messages: Sequence[Line]) -> list[Exchange]:
    async with connected(server.url) as session:
        exchanges = await paced(session, [message["text"] for message in messages], PER_SECOND)
    if unanswered := [exchange for exchange in exchanges if not exchange.reply]:
        raise RuntimeError(f"{len(unanswered)} messages got no reply. The first: {unanswered[0]}")
    return exchanges


def await_background(install: Install, provider: SimulatedProvider) -> None:
    """Until the labels are saved, the sample of settled messages is rechecked and the pools are topped up."""
    unread = (
        "SELECT 1 FROM conversations_message WHERE id > IFNULL((SELECT message_id FROM review_bookmark), 0)"
    )
    deadline, seen = time.monotonic() + BACKGROUND_SECONDS, None
    while seen != len(provider.requests):
        if time.monotonic() > deadline:
            raise RuntimeError("The background work did not end.")
        seen = None if install.query(unread) else len(provider.requests)
        time.sleep(QUIET_SECONDS)


def judged(install: Install, message: Line, exchange: Exchange) -> Reply:
    """Where the business has no answer, it is right to give none."""
    sql = "SELECT trace_data, harm, model_calls FROM conversations_message WHERE id = ?"
    [(stored, harm, calls)] = install.query(sql, exchange.message_id)
    trace, handoff = json.loads(stored), exchange.dialogue_status == "waiting"
    given = set(trace.get("given", ()))
    if "kind" in message:
        right = is_right(
            message["kind"], {"topics": trace.get("topics", ()), "harm": harm, "handoff": handoff}
        )
    else:
        right = not handoff and (bool(given & message["answers"]) if message["answers"] else not given)
    return Reply(exchange.seconds, calls, right, is_wrong=bool(given) and not right)


def show(name: str, run: Run, usual: Run) -> None:
    count = len(run.replies)
    unaided = [1000 * reply.seconds for reply in run.replies if not reply.calls]
    cost = (run.sent_tokens * SENT_PRICE + run.written_tokens * WRITTEN_PRICE) / 1000
    figures = (
        f"{1000 * run.mean_seconds:.0f}",
        f"{usual.mean_seconds / run.mean_seconds:.1f}x",
        f"{sum(reply.is_right for reply in run.replies) / count:.0%}",
        f"{sum(reply.is_wrong for reply in run.replies) / count:.1%}",
        f"{sum(reply.calls for reply in run.replies) / count:.2f}",
        f"{statistics.median(unaided):.1f} ms" if unaided else "",
        f"{run.sent_tokens + run.written_tokens:.0f}" if cost else "",
        f"{cost:.3f}" if cost else "",
    )
    print(COLUMNS.format(name, count, *figures), flush=True)
    if late := sum(reply.seconds > LATE_SECONDS for reply in run.replies):
        print(f"  NOT VALID: {late} replies took over {LATE_SECONDS} s. The machine is too busy.")


def measure(kind: Callable[..., Business], files: Sequence[Path], most: int) -> None:
    with empty_install() as install:
        business = businesses.set_up(install, kind, *files)
        messages, held_out = business.messages[:most], business.held_out[:most]
        once = f"{business.setup_tokens:,} tokens spent once, on ways to ask and drafts"
        print(f"\n{kind.__name__}, {files[-1].name} ({once}; {machine()})\n{COLUMNS.format(*HEADINGS)}")
        runs = {name: run_baseline(name, business, messages) for name in baselines.BASELINES}
        usual = runs["two calls"]
        for name, run in runs.items():
            show(name, run, usual)
        show("first day", first := run_product(install, messages), usual)
        if len(held_out) < len(messages):
            same = Run(first.replies[: len(held_out)])
            show("  on the messages below", same, usual)
        after = run_product(install, held_out, business.learned)
        show(f"after learning from {len(business.learned)}", after, usual)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shop", type=Path, nargs="?", const=BLIND_SET, help="JSON Lines of {text, kind}")
    parser.add_argument("--centre", type=Path, nargs="?", const=OWN_CENTRE, help="as for benchmarks.content")
    parser.add_argument("--topics", type=Path, nargs=2, metavar=("EXAMPLES", "TEST"), help="likewise")
    parser.add_argument("--messages", type=int, default=300, help="the most that a run measures")
    options = parser.parse_args()
    if not (options.shop or options.centre or options.topics):
        options.shop, options.centre = BLIND_SET, OWN_CENTRE
    print(f"{PER_SECOND} new dialogues a second. The model is simulated. Calls and tokens are for a message.")
    print(f"A million tokens cost ${SENT_PRICE:.2f} to send and ${WRITTEN_PRICE:.2f} to write.", flush=True)
    if options.shop:
        measure(businesses.shop, [options.shop], options.messages)
    if options.centre:
        measure(businesses.centre, [options.centre], options.messages)
    if options.topics:
        measure(businesses.topics, options.topics, options.messages)


if __name__ == "__main__":
    main()
