"""Runs the chat's views on a few threads, however many requests are open."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from typing import Any

from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone

from conversations.channels.web.api.busy import busy
from infra.cores import use_every_core
from infra.waiting import release_connection

AsyncView = Callable[..., Coroutine[Any, Any, HttpResponseBase]]

CHAT_THREADS = ThreadPoolExecutor(3, "chat")
# Decoding a picture is slow and takes much memory, so messages never wait behind one.
PHOTO_THREADS = ThreadPoolExecutor(1, "photos", initializer=use_every_core)
# Nor does a message wait behind a crowd of polls, or one that may tell of danger behind the other messages.
POST_THREADS = ThreadPoolExecutor(2, "posts")
ALARM_THREADS = ThreadPoolExecutor(1, "alarms")
# In an overload, the danger check of refused posts.
CHECK_THREADS = ThreadPoolExecutor(1, "checks")
MAX_QUEUE_SECONDS = 10
ARRIVED_AT, WAS_SHED = "supportbot.arrived_at", "supportbot.was_shed"


def pooled(view: Callable[..., HttpResponseBase], threads: ThreadPoolExecutor = CHAT_THREADS) -> AsyncView:
    def run(request: HttpRequest, arguments: dict[str, Any]) -> HttpResponseBase:
        request.META[WAS_SHED] = (timezone.now() - arrived_at(request)).total_seconds() > MAX_QUEUE_SECONDS
        if request.META[WAS_SHED]:
            return busy()
        try:
            return view(request, **arguments)
        finally:
            release_connection()

    async def queue(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
        request.META[ARRIVED_AT] = timezone.now()
        if isinstance(request, ASGIRequest):
            return await asyncio.get_running_loop().run_in_executor(threads, run, request, arguments)
        # A WSGI request has a thread of its own already.
        return await sync_to_async(run)(request, arguments)

    # The schema generator and the CSRF middleware look for the view's attributes.
    queue.__dict__.update(view.__dict__)
    return queue


def arrived_at(request: HttpRequest) -> datetime:
    moment: datetime = request.META[ARRIVED_AT]
    return moment
