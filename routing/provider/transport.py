"""One request through the openai client, given up at its deadline whatever the server does.

The client's own timeout is per read, so a reply that trickles would outlast it. Requests therefore run
on one event loop, where cancelling one also closes its socket.
"""

import asyncio
import logging
import os
import threading
from concurrent.futures import Future
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from django.conf import settings

from routing.provider.failures import Failure
from routing.provider.replies import Reply, read_completion, read_error

if TYPE_CHECKING:
    from openai import AsyncOpenAI

logger = logging.getLogger(__name__)

OPENAI_URL = "https://api.openai.com/v1"
# Yandex keeps requests unless told not to. Other servers ignore the header.
NO_LOGGING = {"x-data-logging-enabled": "false"}
# As long as Ollama itself waits for a model to load.
LOADING_SECONDS = 300

_lock = threading.Lock()
# By address and model.
_left_open: dict[tuple[str, str], Future[Reply]] = {}


def address() -> str:
    return settings.OPENAI_BASE_URL or OPENAI_URL


def send(body: dict[str, Any], seconds: float) -> Reply:
    with _lock:
        loop = _loop(os.getpid())
    request = asyncio.run_coroutine_threadsafe(_post(address(), settings.OPENAI_API_KEY, body), loop)
    try:
        return request.result(timeout=seconds)
    except TimeoutError:
        _abandon(request, (address(), body["model"]), loop)
        return Reply(failure=Failure.TIMEOUT)
    except Exception as error:
        # The client does not validate what it gets: a body of the wrong shape can raise anything.
        logger.warning("Could not read the provider's reply: %s", type(error).__name__)
        return Reply(failure=Failure.SERVER_ERROR)


def warm_up() -> None:
    """Load the client ahead of the first customer. Sends nothing."""
    _ = _client(os.getpid(), address(), settings.OPENAI_API_KEY).chat.completions


def _abandon(request: Future[Reply], server: tuple[str, str], loop: asyncio.AbstractEventLoop) -> None:
    """One request is left open, because Ollama stops loading a model when its caller hangs up."""
    with _lock:
        if server in _left_open and not _left_open[server].done():
            request.cancel()
        else:
            _left_open[server] = request
            loop.call_soon_threadsafe(loop.call_later, LOADING_SECONDS, request.cancel)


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
    return AsyncOpenAI(base_url=url, api_key=key or "none", max_retries=0, default_headers=NO_LOGGING)


async def _post(url: str, key: str, body: dict[str, Any]) -> Reply:
    # Half a second to import, which an install with no model never spends.
    import openai

    try:
        completion = await _client(os.getpid(), url, key).chat.completions.create(**body)
    except openai.APIStatusError as error:
        return read_error(error.status_code, error.body, error.response.headers.get("retry-after", ""))
    except openai.APIConnectionError:
        return Reply(failure=Failure.UNREACHABLE)
    if isinstance(completion, str):
        return Reply(failure=Failure.WRONG_ADDRESS)
    return read_completion(completion, body)
