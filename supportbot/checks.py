"""Bad settings stop the start, with a hint."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.checks import CheckMessage, Error, Warning, register

MIN_SECRET_LENGTH = 32


@register()
def check_settings(**kwargs: Any) -> list[CheckMessage]:
    return list(_problems())


def _problems() -> Iterator[CheckMessage]:
    if not _is_web_address(settings.PUBLIC_URL) or urlsplit(settings.PUBLIC_URL).path:
        yield Error(
            "SUPPORTBOT_PUBLIC_URL is not the address of a site.",
            hint="Give the scheme and host with no path, such as https://support.example.com.",
            id="supportbot.E001",
        )
    if urlsplit(settings.CELERY_BROKER_URL).scheme not in ("memory", "redis", "rediss", "redis+socket"):
        yield Error(
            "CELERY_BROKER_URL is not a Redis address.",
            hint="Write it like redis://localhost:6379/0, or leave it unset to run in one process.",
            id="supportbot.E002",
        )
    if settings.OPENAI_BASE_URL and not _is_web_address(settings.OPENAI_BASE_URL):
        yield Error(
            "OPENAI_BASE_URL is not a web address.",
            hint="Write it like http://localhost:11434/v1.",
            id="supportbot.E003",
        )
    for origin in settings.CORS_ALLOWED_ORIGINS:
        if not _is_web_address(origin) or urlsplit(origin).path:
            yield Error(
                f"{origin!r} in SUPPORTBOT_ALLOWED_ORIGINS is not an origin.",
                hint="List each site with its scheme: https://example.com,https://www.example.com.",
                id="supportbot.E004",
            )
    if settings.CAN_SEND_MAIL and "@" not in settings.DEFAULT_FROM_EMAIL:
        yield Error(
            "EMAIL_URL is set, but mail has no sender.",
            hint="Set SUPPORTBOT_FROM_EMAIL, such as support@example.com.",
            id="supportbot.E005",
        )
    if 0 < len(settings.IDENTITY_SECRET) < MIN_SECRET_LENGTH:
        yield Warning(
            "SUPPORTBOT_IDENTITY_SECRET is short enough to guess, and it opens customers' orders.",
            hint=f"Use at least {MIN_SECRET_LENGTH} random characters: openssl rand -hex 32.",
            id="supportbot.W001",
        )


def _is_web_address(url: str) -> bool:
    parts = urlsplit(url)
    return parts.scheme in ("http", "https") and bool(parts.hostname)
