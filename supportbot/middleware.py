from collections.abc import Callable
from typing import Any

from asgiref.sync import iscoroutinefunction
from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone
from django.utils.decorators import sync_and_async_middleware

from routing.store import published_book

# The admin's theme runs on Alpine, which evaluates its attributes. No inline or outside script can run.
POLICY = "; ".join(
    [
        "default-src 'self'",
        "script-src 'self' 'unsafe-eval'",
        "style-src 'self' 'unsafe-inline'",
        "img-src 'self' data: blob:",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'self'",
        "frame-ancestors 'none'",
    ]
)


@sync_and_async_middleware
def content_security(get_response: Any) -> Any:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        return _secured(request, get_response(request))

    async def async_middleware(request: HttpRequest) -> HttpResponseBase:
        return _secured(request, await get_response(request))

    return async_middleware if iscoroutinefunction(get_response) else middleware


def _secured(request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
    response.headers.setdefault("Content-Security-Policy", POLICY)
    response.headers.setdefault("X-Content-Type-Options", "nosniff")
    if request.path.startswith("/api/v1/"):
        response.headers.setdefault("Cache-Control", "no-store")
    return response


def business_time(get_response: Callable[[HttpRequest], HttpResponseBase]) -> Any:
    """Staff see and type times in the business's own time zone."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        zone = published_book().business.time_zone if request.path.startswith("/admin/") else None
        with timezone.override(zone):
            return get_response(request)

    return middleware
