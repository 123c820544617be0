"""Sending alerts through Apprise."""

import re
from collections.abc import Sequence
from datetime import timedelta
from typing import TYPE_CHECKING

from django.conf import settings
from django.db.models import Q
from django.utils import translation

from conversations.alerts.labels import Kind, Problem
from conversations.alerts.models import Delivery
from conversations.alerts.outbox import Courier, Failed, Sent
from conversations.alerts.wording import word_alerts
from infra.waiting import release_connection

if TYPE_CHECKING:
    from apprise import NotifyBase

TIMEOUT_SECONDS = 15
# Telegram takes 20 messages a minute in a group. In a flood, people can read fewer still.
REST, REST_IN_FLOOD = timedelta(seconds=3), timedelta(seconds=15)
FLOOD_CONVERSATIONS = 5
_HTTP_STATUS = re.compile(r"error[=:] ?([345]\d\d)\b")


def service_at(url: str) -> "NotifyBase | None":
    """An administrator typed the address, so it may be private. Where a redirect leads, nobody chose."""
    # Imported late: it loads over a hundred plugins, which most processes never need.
    from apprise import Apprise, AppriseAsset

    asset = AppriseAsset(
        app_id="Supportbot",
        app_desc="Supportbot",
        app_url=settings.PUBLIC_URL,
        image_url_mask="",
        image_url_logo="",
        image_path_mask=False,
        allow_path="",
        http_redirects=settings.ALLOW_PRIVATE_ADDRESSES,
    )
    return Apprise.instantiate(url, asset=asset)


def send_alerts(alerts: Sequence[Delivery]) -> Sent:
    from apprise import Apprise, NotifyFormat, NotifyType

    channel, is_danger = alerts[0].channel, alerts[0].kind == Kind.DANGER
    if channel and not channel.url:
        raise Failed(Problem.UNREADABLE)
    if not channel or not (service := service_at(channel.url)):
        raise Failed(Problem.NO_CHANNEL, is_final=True)
    with translation.override(channel.language):
        title, body = word_alerts(alerts)
    release_connection()
    with Apprise(service).notify(
        body,
        title,
        notify_type=NotifyType.FAILURE if is_danger else NotifyType.WARNING,
        # Declared as text, it is escaped for the services that take HTML or Markdown.
        body_format=NotifyFormat.TEXT,
        timeout=TIMEOUT_SECONDS,
    ) as result:
        if not result:
            status = _HTTP_STATUS.search(" ".join(entry.message for entry in result.logs()))
            raise Failed(Problem.REFUSED, int(status[1])) if status else Failed(Problem.UNREACHABLE)
    if is_danger:
        return Sent()
    is_flood = len({alert.conversation_id for alert in alerts}) >= FLOOD_CONVERSATIONS
    return Sent(rest=REST_IN_FLOOD if is_flood else REST)


courier = Courier(send_alerts, lambda first: Q(pk=first.pk) if first.kind == Kind.DANGER else Q())
