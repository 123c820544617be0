"""A real `serve` under load: many messages, a slow model, open polls, a soak and an overload."""

import argparse
import asyncio
import resource
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from itertools import cycle, islice

from aiohttp import ClientSession

from benchmarks.customers import Customer, Exchange, connected, paced, spread, start
from benchmarks.install import Server, machine, shop_install
from benchmarks.provider import SimulatedProvider
from benchmarks.traffic import RightModel, everyday_mix, read_messages
from benchmarks.triage import DEV_SET

MESSAGES = everyday_mix(read_messages(DEV_SET))
DANGER = "The charger has caught fire and the room is full of smoke"
SLOW_MODEL_SECONDS, PROMISED_SECONDS = 5, 8
AT_ONCE, MESSAGES_A_DIALOGUE = 16, 3


def texts(count: int) -> list[str]:
    return [message["text"] for message in islice(cycle(MESSAGES), count)]


async def started(session: ClientSession, count: int) -> list[Customer]:
    return await asyncio.gather(*(start(session) for _ in range(count)))


async def flat_out(session: ClientSession, server: Server, count: int) -> str:
    """A few customers at a time, each writing again as soon as the reply has come."""
    waiting, exchanges = iter(texts(count)), []

    async def talk() -> None:
        while dialogue := list(islice(waiting, MESSAGES_A_DIALOGUE)):
            customer = await start(session)
            exchanges.extend([await customer.say(text) for text in dialogue])

    began, cpu = time.perf_counter(), server.cpu_seconds
    await asyncio.gather(*(talk() for _ in range(AT_ONCE)))
    rate, cpu = count / (time.perf_counter() - began), 1000 * (server.cpu_seconds - cpu) / count
    return f"{answered(exchanges)}; {rate:.0f} a second; {cpu:.1f} ms of CPU each; {server.megabytes:.0f} MB"


async def throughput(session: ClientSession, server: Server) -> None:
    print(f"  {await flat_out(session, server, 1500)}")


async def soak(session: ClientSession, server: Server) -> None:
    for done in range(2000, 10_001, 2000):
        print(f"  after {done:>6,}: {await flat_out(session, server, 2000)}", flush=True)


async def slow_model(session: ClientSession, server: Server) -> None:
    """Two everyday messages run together are seldom settled locally, so nearly all need the model."""
    customers, some = await started(session, 300), texts(301)
    saying = [customer.say(f"{some[n]} {some[n + 1]}") for n, customer in enumerate(customers)]
    exchanges, danger = await asyncio.gather(asyncio.gather(*saying), danger_after(session, 1))
    in_time = sum(bool(exchange.reply) and exchange.seconds <= PROMISED_SECONDS for exchange in exchanges)
    print(f"  {answered(exchanges)}; {in_time} within {PROMISED_SECONDS} s; {server.megabytes:.0f} MB")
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


RUNS = {run.__name__: run for run in (throughput, slow_model, polls, overload, soak)}


async def drive(name: str, server: Server) -> None:
    async with connected(server) as session:
        await RUNS[name](session, server)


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
                server = stack.enter_context(install.serving(provider.url if name == "slow_model" else ""))
                print(f"{name} ({machine()}; ready in {server.ready_seconds:.1f} s)", flush=True)
                asyncio.run(drive(name, server))
                if provider.requests:
                    rested = install.query("SELECT 1 FROM provider_outage WHERE rests_until IS NOT NULL")
                    print(f"  {len(provider.requests)} model calls; model rested: {bool(rested)}")


if __name__ == "__main__":
    main()
