"""Which posts get a thread. In an overload the rest are refused at once, from the event loop."""

import asyncio
import json
from bisect import insort
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any

from django.http import HttpRequest, HttpResponseBase

from conversations import backlog
from conversations.channels.web.api.busy import busy
from conversations.channels.web.api.threads import (
    ALARM_THREADS,
    CHECK_THREADS,
    POST_THREADS,
    WAS_SHED,
    pooled,
)
from conversations.express import alarm_rank, sounds_alarming
from routing.triage.result import MAX_TEXT_LENGTH

# How many posts may wait for the danger check in an overload, and for how long.
LANE_PLACES, LANE_SECONDS = 3, 1.0
POSTS_AHEAD, POSTED_TEXT = "supportbot.posts_ahead", "supportbot.posted_text"


class Lane:
    """One at a time, the highest rank first. When it is full, the lowest is turned away."""

    def __init__(self) -> None:
        self._is_taken = False
        self._waiting: list[tuple[float, asyncio.Future[bool]]] = []

    @asynccontextmanager
    async def turn(self, rank: float) -> AsyncIterator[bool]:
        """Gives whether the turn came."""
        loop = asyncio.get_running_loop()
        called: asyncio.Future[bool] = loop.create_future()
        insort(self._waiting, (rank, called), key=lambda place: place[0])
        self._call_next()
        if len(self._waiting) > LANE_PLACES:
            self._turn_away(self._waiting[0][1])
        timer = loop.call_later(LANE_SECONDS, self._turn_away, called)
        try:
            yield await asyncio.shield(called)
        finally:
            timer.cancel()
            self._turn_away(called)
            if called.result():
                self._is_taken = False
                self._call_next()

    def _call_next(self) -> None:
        if self._waiting and not self._is_taken:
            self._is_taken = True
            self._waiting.pop()[1].set_result(True)

    def _turn_away(self, called: asyncio.Future[bool]) -> None:
        if not called.done():
            self._waiting = [place for place in self._waiting if place[1] is not called]
            called.set_result(False)


class Admission:
    def __init__(self, view: Callable[..., HttpResponseBase]) -> None:
        self._post = pooled(view, POST_THREADS)
        self._post_alarm = pooled(view, ALARM_THREADS)
        self._check = pooled(view, CHECK_THREADS)
        self._lane = Lane()
        self._admitted = 0

    async def __call__(self, request: HttpRequest, **arguments: Any) -> HttpResponseBase:
        request.META[POSTED_TEXT] = _text_of(request)
        text = request.META[POSTED_TEXT][:MAX_TEXT_LENGTH]
        if not backlog.last_counted().is_full(self._admitted):
            post = self._post_alarm if sounds_alarming(text) else self._post
            self._admitted += 1
            try:
                response = await post(request, **arguments)
            finally:
                self._admitted -= 1
            if not request.META[WAS_SHED]:
                return response
        # Whoever has the turn counts the backlog anew, which is how an overload is seen to end.
        async with self._lane.turn(alarm_rank(text)) as has_turn:
            request.META[POSTS_AHEAD] = self._admitted
            return await self._check(request, **arguments) if has_turn else busy()


def _text_of(request: HttpRequest) -> str:
    """What is wrong with a body is for the view to say."""
    try:
        return str(json.loads(request.body, strict=False)["text"])
    except (ValueError, LookupError, TypeError, RecursionError):
        return ""
