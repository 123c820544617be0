"""One request through the openai client, ended at its deadline whatever the server does.

The client's own timeout is per read, so a reply that trickles would outlast it. Requests therefore run
on one event loop, where cancelling one also closes its socket.
"""

import asyncio
import logging
import os
import re
import threading
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from django.conf import settings

from routing.provider.failures import Failure, failure_of_status

if TYPE_CHECKING:
    from openai import AsyncOpenAI
    from openai.types.chat import ChatCompletion

logger = logging.getLogger(__name__)

OPENAI_URL = "https://api.openai.com/v1"
_THOUGHTS = re.compile(r"\A\s*<think>.*?(?:</think>|\Z)", re.DOTALL)
_starting = threading.Lock()


@dataclass(frozen=True)
class Reply:
    text: str = ""
    failure: Failure | None = None
    # The server's own words on a failure. They may quote the request, so they are never logged or stored.
    complaint: str = ""
    retry_after: float = 0
    has_reasoned: bool = False
    input_tokens: int = 0
    output_tokens: int = 0


def address() -> str:
    return settings.OPENAI_BASE_URL or OPENAI_URL


def send(body: dict[str, Any], seconds: float) -> Reply:
    with _starting:
        loop = _loop(os.getpid())
    request = asyncio.run_coroutine_threadsafe(_post(address(), settings.OPENAI_API_KEY, body), loop)
    try:
        return request.result(timeout=seconds)
    except TimeoutError:
        request.cancel()
        return Reply(failure=Failure.TIMEOUT)
    except Exception as error:
        # The client does not validate what it gets: a body of the wrong shape can raise anything.
        logger.warning("Could not read the provider's reply: %s", type(error).__name__)
        return Reply(failure=Failure.SERVER_ERROR)


def warm_up() -> None:
    """Load the client ahead of the first customer. Sends nothing."""
    _ = _client(os.getpid(), address(), settings.OPENAI_API_KEY).chat.completions


@cache
def _loop(process_id: int) -> asyncio.AbstractEventLoop:
    """One for each process, since a thread does not survive a fork."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="provider", daemon=True).start()
    return loop


@lru_cache(maxsize=4)
def _client(process_id: int, url: str, key: str) -> "AsyncOpenAI":
    from openai import AsyncOpenAI

    # A server of one's own needs no key, but the client insists on one.
    return AsyncOpenAI(base_url=url, api_key=key or "none", max_retries=0)


async def _post(url: str, key: str, body: dict[str, Any]) -> Reply:
    # Half a second to import, which an install with no model never spends.
    import openai

    try:
        completion = await _client(os.getpid(), url, key).chat.completions.create(**body)
    except openai.APIStatusError as error:
        wait = error.response.headers.get("retry-after", "")
        return Reply(
            failure=failure_of_status(error.status_code, error.message),
            complaint=error.message,
            retry_after=float(wait) if wait.isdecimal() else 0,
        )
    except openai.APIConnectionError:
        return Reply(failure=Failure.UNREACHABLE)
    if isinstance(completion, str):
        return Reply(failure=Failure.WRONG_ADDRESS)
    return _read(completion, body) if completion.choices else Reply(failure=Failure.SERVER_ERROR)


def _read(completion: "ChatCompletion", body: dict[str, Any]) -> Reply:
    choice, usage = completion.choices[0], completion.usage
    content = choice.message.content or ""
    text = _THOUGHTS.sub("", content).strip()
    failure = None
    if choice.message.refusal or choice.finish_reason == "content_filter":
        failure = Failure.REFUSED
    elif choice.finish_reason == "length":
        failure = Failure.CUT_OFF
    elif not text:
        failure = Failure.EMPTY
    return Reply(
        text=text,
        failure=failure,
        # Thoughts are often hidden: all that shows is a limit used up with nothing said.
        has_reasoned=choice.finish_reason == "length" and not text,
        # A server that reports no usage must still run into the spending cap.
        input_tokens=int((usage and usage.prompt_tokens) or len(str(body["messages"])) // 4),
        output_tokens=int((usage and usage.completion_tokens) or len(content) // 4),
    )
