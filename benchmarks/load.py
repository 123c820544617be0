"""A real `serve` under load: many messages, a slow model, open polls, a soak and an overload."""

import argparse
import asyncio
import resource
import time
from collections import Counter
from collections.abc import Awaitable, Sequence
from contextlib import ExitStack
from itertools import cycle, islice

from aiohttp import ClientSession

from benchmarks.customers import Customer, Exchange, connected, paced, spread, start
from benchmarks.install import Install, Server, machine, shop_install
from benchmarks.provider import SimulatedProvider
from benchmarks.traffic import RightModel, everyday_mix, read_messages
from benchmarks.triage import DEV_SET

MESSAGES = everyday_mix(read_messages(DEV_SET))
DANGER = "The charger has caught fire and the room is full of smoke"
WAITING, SLOW_MODEL_SECONDS, PROMISED_SECONDS = 300, 5, 8
AT_ONCE, MESSAGES_A_DIALOGUE = 16, 3
SEND_EVERY_TOPIC_TO_THE_MODEL = """
from routing.provider.doubts import doubt_topic
from routing.store import current
for topic in current().book.topics: doubt_topic(current().revision, topic)
"""


def texts(count: int, different: int = len(MESSAGES)) -> list[str]:
    """By default a text comes round again only after the encoder's cache has forgotten it."""
    return [message["text"] for message in islice(cycle(MESSAGES[:different]), count)]


async def started(session: ClientSession, count: int) -> list[Customer]:
    return await asyncio.gather(*(start(session) for _ in range(count)))


async def flat_out(session: ClientSession, server: Server, sent: list[str]) -> str:
    """A few customers at a time, each writing again as soon as the reply has come."""
    waiting, count, exchanges = iter(sent), len(sent), []

    async def talk() -> None:
        while dialogue := list(islice(waiting, MESSAGES_A_DIALOGUE)):
            customer = await start(session)
            exchanges.extend([await customer.say(text) for text in dialogue])

    began, cpu = time.perf_counter(), server.cpu_seconds
    await asyncio.gather(*(talk() for _ in range(AT_ONCE)))
    rate, cpu = count / (time.perf_counter() - began), 1000 * (server.cpu_seconds - cpu) / count
    return f"{answered(exchanges)}; {rate:.0f} a second; {cpu:.1f} ms of CPU each; {server.megabytes:.0f} MB"


async def throughput(session: ClientSession, server: Server) -> None:
    print(f"  varied texts: {await flat_out(session, server, texts(1200))}")
    print(f"  the same 50 texts: {await flat_out(session, server, texts(1200, different=50))}")


async def soak(session: ClientSession, server: Server) -> None:
    for done in range(1200, 6001, 1200):
        print(f"  after {done:>6,}: {await flat_out(session, server, texts(1200))}", flush=True)


async def slow_model(session: ClientSession, server: Server) -> None:
    """New dialogues come so fast that 300 are waiting for the model at any time."""
    await in_time(session, server, paced(session, texts(900), WAITING / SLOW_MODEL_SECONDS), danger_at=8)


async def burst(session: ClientSession, server: Server) -> None:
    """All 300 write in the same instant."""
    saying = map(Customer.say, await started(session, WAITING), texts(WAITING))
    await in_time(session, server, asyncio.gather(*saying), danger_at=1)


async def in_time(
    session: ClientSession, server: Server, crowd: Awaitable[list[Exchange]], danger_at: float
) -> None:
    exchanges, danger = await asyncio.gather(crowd, danger_after(session, danger_at))
    count = sum(bool(exchange.reply) and exchange.seconds <= PROMISED_SECONDS for exchange in exchanges)
    print(f"  {answered(exchanges)}; {count} within {PROMISED_SECONDS} s; {server.megabytes:.0f} MB")
    print(f"  {danger}")


async def polls(session: ClientSession, server: Server) -> None:
    customers = await started(session, 2000)
    held = [asyncio.create_task(customer.poll(0, 50)) for customer in customers]
    await asyncio.sleep(6)
    cpu = server.cpu_seconds
    await asyncio.sleep(4)
    print(f"  idle: {(server.cpu_seconds - cpu) / 4:.0%} of a core; {server.process.num_threads()} threads")
    print(f"  other customers meanwhile: {answered(await paced(session, texts(100), 20))}")
    print(f"  {sum(not poll.done() for poll in held):,} polls still open; {server.megabytes:.0f} MB")
    for poll in held:
        poll.cancel()


async def overload(session: ClientSession, server: Server) -> None:
    customers = await started(session, 3000)

    async def rush(number: int, text: str) -> Exchange:
        await asyncio.sleep(number / 300)
        return await customers[number].say(text)

    rushing = asyncio.gather(*(rush(number, text) for number, text in enumerate(texts(len(customers)))))
    exchanges, danger = await asyncio.gather(rushing, danger_after(session, 7))
    taken = [exchange for exchange in exchanges if exchange.message_id]
    refused = [exchange for exchange in exchanges if not exchange.message_id]
    print(f"  taken: {answered(taken)}; {server.megabytes:.0f} MB")
    if refused:
        statuses, advised = Counter(each.http_status for each in refused), [e.retry_after for e in refused]
        print(f"  refused: {dict(statuses)}, {sum(map(bool, advised))} with Retry-After; {spread(refused)}")
    print(f"  {danger}")


async def danger_after(session: ClientSession, seconds: float) -> str:
    customer = await start(session)
    await asyncio.sleep(seconds)
    exchange = await customer.say(DANGER)
    outcome = "answered" if exchange.reply else "NOT ANSWERED"
    return (
        f"danger in the thick of it: {outcome} in {1000 * exchange.seconds:,.0f} ms ({exchange.http_status})"
    )


def answered(exchanges: Sequence[Exchange]) -> str:
    replied = sum(bool(exchange.reply) for exchange in exchanges)
    return f"{replied:,} of {len(exchanges):,} answered, {spread(exchanges)}"


RUNS = {run.__name__: run for run in (throughput, slow_model, burst, polls, overload, soak)}


async def drive(name: str, server: Server) -> None:
    async with connected(server) as session:
        await RUNS[name](session, server)


def report_model(install: Install, provider: SimulatedProvider) -> None:
    [(failed,)] = install.query("SELECT COUNT(*) FROM conversations_event WHERE kind = 'model_failed'")
    rested = bool(install.query("SELECT 1 FROM provider_outage WHERE rests_until IS NOT NULL"))
    calls = f"{len(provider.requests)} model calls, at most {provider.most_at_once} at once"
    print(f"  {calls}; {failed} messages gave up on theirs; model rested: {rested}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", nargs="+", choices=RUNS, default=list(RUNS))
    names = parser.parse_args().runs
    # Each open poll is a socket here too.
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_000), most_files))
    with shop_install() as fresh:
        for name in names:
            with ExitStack() as stack:
                install = stack.enter_context(fresh.copy())
                provider = stack.enter_context(SimulatedProvider(SLOW_MODEL_SECONDS))
                provider.default = RightModel(MESSAGES)
                if has_model := name in ("slow_model", "burst"):
                    install.manage("shell", "-c", SEND_EVERY_TOPIC_TO_THE_MODEL)
                server = stack.enter_context(install.serving(provider.url if has_model else ""))
                print(f"{name} ({machine()}; ready in {server.ready_seconds:.1f} s)", flush=True)
                asyncio.run(drive(name, server))
                if install.query("SELECT 1 FROM conversations_handoff WHERE reason = 'error'"):
                    raise RuntimeError("Some replies were only the apology for an internal error.")
                if has_model:
                    report_model(install, provider)


if __name__ == "__main__":
    main()
