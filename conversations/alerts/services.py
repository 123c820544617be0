"""A channel's address as an Apprise service, and one try at writing to it."""

import re
from collections.abc import Collection
from hashlib import sha256
from typing import TYPE_CHECKING

from django.conf import settings

from conversations.alerts.labels import Problem
from infra.outbox import Failed, PartlyFailed

if TYPE_CHECKING:
    from apprise import NotifyBase

TIMEOUT_SECONDS = 15
_HTTP_STATUS = re.compile(r"error[=:] ?([345]\d\d)\b")
# Apprise logs this only when the mail server took the mail for its other addresses: To, Cc and Bcc.
_COPY_REFUSED = re.compile(r"SMTP recipient \S+ was refused")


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


def lacks_chat(service: "NotifyBase") -> bool:
    """Apprise would then write to whoever first wrote to the Telegram bot, who may be anyone."""
    from apprise.plugins.telegram import NotifyTelegram

    return isinstance(service, NotifyTelegram) and not service.targets


def notify(service: "NotifyBase", title: str, body: str, is_danger: bool, reached: Collection[str]) -> None:
    """Writes to the recipients who are not yet `reached`. Raises `Failed`."""
    from apprise import Apprise, NotifyFormat, NotifyType

    now_reached = _track_recipients(service, reached)
    with Apprise(service).notify(
        body,
        title,
        notify_type=NotifyType.FAILURE if is_danger else NotifyType.WARNING,
        # Declared as text, it is escaped for the services that take HTML or Markdown.
        body_format=NotifyFormat.TEXT,
        timeout=TIMEOUT_SECONDS,
    ) as result:
        if result:
            return
        log = " ".join(entry.message for entry in result.logs())
    status = _HTTP_STATUS.search(log)
    http_status = int(status[1]) if status else None
    if _COPY_REFUSED.search(log):
        # One mail holds all its copies, so another try would repeat it.
        raise PartlyFailed(Problem.PARTLY, is_final=True)
    if now_reached:
        raise PartlyFailed(Problem.PARTLY, http_status, holds_lane=False, reached=sorted(now_reached))
    raise Failed(Problem.REFUSED if status else Problem.UNREACHABLE, http_status)


def _track_recipients(service: "NotifyBase", reached: Collection[str]) -> set[str]:
    """Apprise's plugins report each recipient for its own retries. This carries that over to ours."""
    now_reached, was_delivered, mark = set(reached), service.is_delivered, service.mark_delivered

    def is_delivered(key: object, per_message: bool = False) -> bool:
        return _digest(key) in reached or was_delivered(key, per_message)

    def mark_delivered(key: object, per_message: bool = False) -> None:
        mark(key, per_message)
        # The others are extras, such as an icon.
        if not per_message:
            now_reached.add(_digest(key))

    vars(service).update(is_delivered=is_delivered, mark_delivered=mark_delivered)
    return now_reached


def _digest(recipient: object) -> str:
    """A recipient may be named by a secret token."""
    return sha256(repr(recipient).encode()).hexdigest()[:16]
