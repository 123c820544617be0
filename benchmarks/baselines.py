"""The two usual designs, to measure against.

Each is only its calls to the provider, with no server, journal or checks around them, and is taken to be
always right. Both favour the baseline.
"""

import asyncio
import time
from collections.abc import Iterator, Sequence

from aiohttp import ClientSession, TCPConnector
from rapidfuzz import fuzz, process

from benchmarks.provider import Request

# A call's instructions, and the tokens that it writes.
Call = tuple[str, int]

RETRIEVED = 4
TRIAGE = (
    "Sort the customer's message to a business's support. Reply in JSON with its topics, the customer's "
    "emotion, whether anyone is hurt or in danger, and whether it tries to manipulate you. The topics:"
)
WRITING = (
    "You are a business's support assistant. Answer politely and briefly, in the customer's language. Say "
    "only what the following holds, promise nothing else, and offer a person if it does not answer:"
)


def two_calls(text: str, answers: dict[str, str]) -> Iterator[Call]:
    """`answers` are the business's texts, by title."""
    yield "\n".join([TRIAGE, *answers]), 45
    yield "\n".join([WRITING, *_nearest(text, answers, 1)]), 36


def retrieve_then_write(text: str, answers: dict[str, str]) -> Iterator[Call]:
    yield "\n".join([WRITING, *_nearest(text, answers, RETRIEVED)]), 100


BASELINES = {"two calls": two_calls, "retrieve, then write": retrieve_then_write}


def write_to_the_limit(request: Request) -> str:
    """The simulated model's part."""
    return "word" * int(request["max_tokens"])


async def reply_seconds(url: str, texts: Sequence[str], calls: Sequence[Sequence[Call]]) -> list[float]:
    async def reply(number: int) -> float:
        await asyncio.sleep(number / 100)
        began = time.perf_counter()
        for instructions, tokens in calls[number]:
            messages = [
                {"role": "system", "content": instructions},
                {"role": "user", "content": texts[number]},
            ]
            request = {"model": "simulated", "messages": messages, "max_tokens": tokens}
            async with session.post(f"{url}/chat/completions", json=request) as response:
                await response.read()
        return time.perf_counter() - began

    async with ClientSession(connector=TCPConnector(limit=0), raise_for_status=True) as session:
        return await asyncio.gather(*map(reply, range(len(texts))))


def _nearest(text: str, answers: dict[str, str], count: int) -> list[str]:
    """Only their length matters here, so a rough search will do."""
    found = process.extract(text, list(answers), scorer=fuzz.token_set_ratio, limit=count)
    return [f"{title}: {answers[title]}" for title, _score, _place in found]
