"""Customers of the REST API, who start a dialogue, write, and wait on the long poll."""

import asyncio
import statistics
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from aiohttp import ClientSession, ClientTimeout, TCPConnector

PATIENCE_SECONDS = 60


@dataclass(frozen=True)
class Exchange:
    """One message and what came of it. The time runs from before the post until the reply is read."""

    http_status: int
    seconds: float
    message_id: int = 0
    reply: str = ""
    dialogue_status: str = ""
    retry_after: str = ""


@dataclass(frozen=True)
class Customer:
    session: ClientSession
    path: str
    headers: dict[str, str] = field(repr=False)

    async def poll(self, after: int, wait: float) -> dict[str, Any]:
        """Returns early once the bot owes nothing, as it may stay silent while a person is awaited."""
        query: dict[str, str | float] = {"after": after, "wait": wait, "typing": "true" if after else "false"}
        async with self.session.get(self.path, params=query, headers=self.headers) as response:
            if response.status == 503:
                await asyncio.sleep(int(response.headers["Retry-After"]))
                return {"messages": [], "typing": True}
            response.raise_for_status()
            return dict(await response.json())

    async def post(self, text: str) -> Exchange:
        began = time.perf_counter()
        async with self.session.post(self.path, json={"text": text}, headers=self.headers) as response:
            body = await response.json()
        return Exchange(
            response.status,
            time.perf_counter() - began,
            body.get("id", 0),
            body.get("reply", ""),
            retry_after=response.headers.get("Retry-After", ""),
        )

    async def say(self, text: str) -> Exchange:
        began, posted = time.perf_counter(), await self.post(text)
        while posted.message_id and (left := began + PATIENCE_SECONDS - time.perf_counter()) > 0:
            news = await self.poll(posted.message_id, left)
            if not news["typing"]:
                reply, seconds = (
                    "".join(each["text"] for each in news["messages"]),
                    time.perf_counter() - began,
                )
                return Exchange(posted.http_status, seconds, posted.message_id, reply, news["status"])
        return posted


@asynccontextmanager
async def connected(url: str) -> AsyncIterator[ClientSession]:
    timeout = ClientTimeout(total=2 * PATIENCE_SECONDS)
    async with ClientSession(url, connector=TCPConnector(limit=0), timeout=timeout) as session:
        yield session


async def start(session: ClientSession) -> Customer:
    async with session.post("/api/v1/conversations/", json={}, raise_for_status=True) as response:
        started = await response.json()
    path = f"/api/v1/conversations/{started['id']}/messages/"
    return Customer(session, path, {"Authorization": f"Bearer {started['token']}"})


async def paced(session: ClientSession, texts: Sequence[str], per_second: float) -> list[Exchange]:
    """A new dialogue for each text, on the clock: a slow server does not slow the customers down."""

    async def visit(number: int, text: str) -> Exchange:
        await asyncio.sleep(number / per_second)
        return await (await start(session)).say(text)

    return await asyncio.gather(*(visit(number, text) for number, text in enumerate(texts)))


async def flat_out(url: str, texts: Sequence[str], at_once: int = 16, each: int = 3) -> list[Exchange]:
    """A few customers at a time. `each` sends so many texts, the next as soon as the reply has come."""
    waiting, exchanges = iter(texts), []

    async def talk() -> None:
        while dialogue := list(islice(waiting, each)):
            customer = await start(session)
            exchanges.extend([await customer.say(text) for text in dialogue])

    async with connected(url) as session:
        await asyncio.gather(*(talk() for _ in range(at_once)))
    return exchanges


def answered(exchanges: Sequence[Exchange]) -> str:
    replied = sum(bool(exchange.reply) for exchange in exchanges)
    return f"{replied:,} of {len(exchanges):,} answered, {spread(exchanges)}"


def spread(exchanges: Sequence[Exchange]) -> str:
    times = sorted(1000 * exchange.seconds for exchange in exchanges)
    median, high = statistics.median(times), times[int(0.95 * len(times))]
    return f"p50 {median:,.0f} ms, p95 {high:,.0f} ms, longest {times[-1]:,.0f} ms"
