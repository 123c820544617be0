"""A real `serve` under load: a slow model, open polls, a soak and an overload."""

import argparse
import asyncio
import resource
from collections import Counter
from collections.abc import Awaitable
from contextlib import ExitStack

from aiohttp import ClientSession

from benchmarks.customers import Customer, Exchange, answered, connected, flat_out, paced, spread, start
from benchmarks.install import Install, Server, cpu_seconds, machine, megabytes, shop_install
from benchmarks.provider import SimulatedProvider
from benchmarks.traffic import RightModel, everyday_mix, everyday_texts, read_messages
from benchmarks.triage import DEV_SET

MESSAGES = everyday_mix(read_messages(DEV_SET))
DANGER = "The charger has caught fire and the room is full of smoke"
WAITING, SLOW_MODEL_SECONDS, PROMISED_SECONDS = 300, 5, 8
SEND_EVERY_TOPIC_TO_THE_MODEL = """
from routing.provider.doubts import doubt_topic
from routing.store import current
for topic in current().book.topics: doubt_topic(current().revision, topic)
"""


async def started(session: ClientSession, count: int) -> list[Customer]:
    return await asyncio.gather(*(start(session) for _ in range(count)))


async def soak(session: ClientSession, server: Server) -> None:
    for done in range(1200, 6001, 1200):
        exchanges = await flat_out(server.url, everyday_texts(1200))
        print(f"  after {done:>6,}: {answered(exchanges)}; {megabytes(server.process):.0f} MB", flush=True)


async def slow_model(session: ClientSession, server: Server) -> None:
    """New dialogues come so fast that 300 are waiting for the model at any time."""
    await in_time(
        session, server, paced(session, everyday_texts(900), WAITING / SLOW_MODEL_SECONDS), danger_at=8
    )


async def burst(session: ClientSession, server: Server) -> None:
    """All 300 write in the same instant."""
    saying = map(Customer.say, await started(session, WAITING), everyday_texts(WAITING))
    await in_time(session, server, asyncio.gather(*saying), danger_at=1)


async def in_time(
    session: ClientSession, server: Server, crowd: Awaitable[list[Exchange]], danger_at: float
) -> None:
    exchanges, danger = await asyncio.gather(crowd, danger_after(session, danger_at))
    count = sum(bool(exchange.reply) and exchange.seconds <= PROMISED_SECONDS for exchange in exchanges)
    print(f"  {answered(exchanges)}; {count} within {PROMISED_SECONDS} s; {megabytes(server.process):.0f} MB")
    print(f"  {danger}")


async def polls(session: ClientSession, server: Server) -> None:
    customers = await started(session, 2000)
    held = [asyncio.create_task(customer.poll(0, 50)) for customer in customers]
    await asyncio.sleep(6)
    cpu = cpu_seconds(server.process)
    await asyncio.sleep(4)
    share = (cpu_seconds(server.process) - cpu) / 4
    print(f"  idle: {share:.0%} of a core; {server.process.num_threads()} threads")
    print(f"  other customers meanwhile: {answered(await paced(session, everyday_texts(100), 20))}")
    print(f"  {sum(not poll.done() for poll in held):,} polls still open; {megabytes(server.process):.0f} MB")
    for poll in held:
        poll.cancel()


async def overload(session: ClientSession, server: Server) -> None:
    customers = await started(session, 3000)

    async def rush(number: int, text: str) -> Exchange:
        await asyncio.sleep(number / 300)
        return await customers[number].say(text)

    rushing = asyncio.gather(
        *(rush(number, text) for number, text in enumerate(everyday_texts(len(customers))))
    )
    exchanges, danger = await asyncio.gather(rushing, danger_after(session, 7))
    taken = [exchange for exchange in exchanges if exchange.message_id]
    refused = [exchange for exchange in exchanges if not exchange.message_id]
    print(f"  taken: {answered(taken)}; {megabytes(server.process):.0f} MB")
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


RUNS = {run.__name__: run for run in (slow_model, burst, polls, overload, soak)}


async def drive(name: str, server: Server) -> None:
    async with connected(server.url) as session:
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
