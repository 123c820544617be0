"""Django's ASGI handler with a limit on bodies, and a lean one for the chat."""

import asyncio
from collections.abc import Awaitable
from contextlib import closing, suppress
from io import SEEK_END
from typing import IO, Any

from django.conf import settings
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.core.handlers.exception import convert_exception_to_response
from django.http import HttpRequest, HttpResponseBase, JsonResponse
from django.urls import resolve
from rest_framework.response import Response

from conversations import photos
from conversations.channels.web.api.busy import busy
from conversations.channels.web.widget.cors import WebsiteCors
from supportbot.middleware import content_security

MAX_CHAT_BODY = 64 * 1024
MAX_OPEN_CHAT_REQUESTS = 10_000


class BodyTooLarge(Exception):
    pass


class SiteHandler(ASGIHandler):
    """Django stores a whole body before it looks at the request, so the limit has to be here."""

    def max_body(self, path: str) -> int:
        return settings.MAX_UPLOAD_BYTES

    async def handle(self, scope: Any, receive: Any, send: Any) -> None:
        left = limit = self.max_body(scope["path"])

        async def receive_within_limit() -> Any:
            nonlocal left
            message = await receive()
            left -= len(message.get("body", b""))
            if left < 0:
                raise BodyTooLarge
            return message

        try:
            await self.serve(scope, receive_within_limit, send)
        except BodyTooLarge:
            detail = f"The request's body can be at most {limit} bytes."
            await self.send_response(JsonResponse({"detail": detail}, status=413), send)

    async def serve(self, scope: Any, receive: Any, send: Any) -> None:
        await super().handle(scope, receive, send)

    def create_request(self, scope: Any, body_file: IO[bytes]) -> Any:
        """A chunked request states no length, and the parsers would take it for empty."""
        size = body_file.seek(0, SEEK_END)
        body_file.seek(0)
        headers = [header for header in scope["headers"] if header[0] != b"content-length"]
        return super().create_request(
            {**scope, "headers": [*headers, (b"content-length", b"%d" % size)]}, body_file
        )


class ChatHandler(SiteHandler):
    """The chat has no use for sessions, and the site's sync middleware would pin a thread to every poll."""

    open_requests = 0
    _middleware_chain: Any

    def load_middleware(self, is_async: bool = False) -> None:
        self._middleware_chain = WebsiteCors(content_security(convert_exception_to_response(_call_view)))

    def max_body(self, path: str) -> int:
        return MAX_CHAT_BODY + (photos.MAX_BYTES if path.endswith("/photos/") else 0)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Unlike Django's own, this gives the request no thread."""
        if self.open_requests >= MAX_OPEN_CHAT_REQUESTS:
            await self.send_response(busy(), send)
            return
        self.open_requests += 1
        try:
            await self.handle(scope, receive, send)
        finally:
            self.open_requests -= 1

    async def serve(self, scope: Any, receive: Any, send: Any) -> None:
        """Without the request signals, which tidy the connections of a thread that the chat never uses."""
        with suppress(RequestAborted), await self.read_body(receive) as body:
            request, response = self.create_request(scope, body)
            if request:
                with closing(request):
                    # Not through `get_response_async`, which would log every refusal of an overload.
                    answer = self._middleware_chain(request)
                    response = await (_unless_gone(answer, receive) if request.method == "GET" else answer)
            await self.send_response(response, send)


async def _call_view(request: HttpRequest) -> Any:
    match = resolve(request.path_info)
    response = await match.func(request, **match.kwargs)
    return response.render() if isinstance(response, Response) else response


async def _unless_gone(answer: Awaitable[HttpResponseBase], receive: Any) -> HttpResponseBase:
    """All that can follow a body is a disconnect, and then a poll need wait no longer."""
    answered, gone = asyncio.ensure_future(answer), asyncio.ensure_future(receive())
    try:
        await asyncio.wait([answered, gone], return_when=asyncio.FIRST_COMPLETED)
        if not answered.done():
            raise RequestAborted
        return answered.result()
    finally:
        answered.cancel()
        gone.cancel()
