"""Lets the websites that staff have allowed call the chat."""

import logging
import time
from typing import Any
from urllib.parse import SplitResult

from asgiref.sync import sync_to_async
from corsheaders.middleware import CorsMiddleware
from django.db import Error
from django.http import HttpRequest, HttpResponseBase

from conversations.channels.web.widget.models import Website
from infra.waiting import release_connection

logger = logging.getLogger(__name__)

REFRESH_SECONDS = 5


class WebsiteCors(CorsMiddleware):
    """One request in a while reads the list, and the others go by what it last held."""

    origins: frozenset[str] = frozenset()
    due_at = 0.0

    def __call__(self, request: HttpRequest) -> Any:
        if not self.async_mode and self._takes_turn_to_read(request):
            self._read()
        return super().__call__(request)

    async def __acall__(self, request: HttpRequest) -> HttpResponseBase:
        if self._takes_turn_to_read(request):
            await sync_to_async(self._read, thread_sensitive=False)()
        return await super().__acall__(request)

    def origin_found_in_white_lists(self, origin: str, url: SplitResult) -> bool:
        return origin in self.origins or super().origin_found_in_white_lists(origin, url)

    def _takes_turn_to_read(self, request: HttpRequest) -> bool:
        is_due = time.monotonic() >= self.due_at
        if not (is_due and "HTTP_ORIGIN" in request.META and self.is_enabled(request)):
            return False
        self.due_at = time.monotonic() + REFRESH_SECONDS
        return True

    def _read(self) -> None:
        try:
            self.origins = frozenset(Website.objects.values_list("origin", flat=True))
        except Error:
            logger.warning("Could not read the allowed websites")
        finally:
            release_connection()
