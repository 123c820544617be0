"""Runs the chat's views on a few threads, however many requests are open."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest, HttpResponseBase, JsonResponse

from conversations.api.base import BUSY, BUSY_SECONDS
from policies.waiting import release_connection

AsyncView = Callable[..., Coroutine[Any, Any, HttpResponseBase]]

CHAT_THREADS = ThreadPoolExecutor(4, "chat")
# Decoding a picture is slow and takes much memory, so messages never wait behind one.
PHOTO_THREADS = ThreadPoolExecutor(1, "photos")
MAX_QUEUE_SECONDS = 10


def pooled(view: Callable[..., HttpResponseBase], threads: ThreadPoolExecutor = CHAT_THREADS) -> AsyncView:
    def run(request: HttpRequest, queued_at: float, arguments: dict[str, Any]) -> HttpResponseBase:
        if time.monotonic() - queued_at > MAX_QUEUE_SECONDS:
            return busy()
        try:
            return view(request, **arguments)
        finally:
            release_connection()

    async def queue(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
        job = (request, time.monotonic(), arguments)
        if isinstance(request, ASGIRequest):
            return await asyncio.get_running_loop().run_in_executor(threads, run, *job)
        # A WSGI request has a thread of its own already.
        return await sync_to_async(run)(*job)

    # The schema generator and the CSRF middleware look for the view's attributes.
    queue.__dict__.update(view.__dict__)
    return queue


def busy() -> JsonResponse:
    return JsonResponse({"detail": BUSY, "reply": ""}, status=503, headers={"Retry-After": str(BUSY_SECONDS)})
