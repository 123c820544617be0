"""What a channel's folder implements. Every method that calls the service raises `Failed` if it cannot."""

import json
from collections.abc import Mapping
from typing import Any, ClassVar, Generic, TypeVar

from django.conf import settings
from django.http import Http404, HttpRequest
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from conversations import photos
from conversations.alerts.labels import Problem
from conversations.alerts.models import Delivery
from conversations.channels.models import Connection, Thread
from conversations.models import Conversation
from conversations.models.conversation import WEB_CHAT
from infra import http
from infra.outbox import Failed

Settings = TypeVar("Settings", bound=Connection)

CHECK_SECONDS = 300
# By the app label of the channel's folder, which is also what `Conversation.channel` holds.
ADAPTERS: dict[str, type["Adapter[Any]"]] = {}


class Adapter(Generic[Settings]):
    model: type[Settings]
    # The service has operators of its own, so the bot is silent from the handoff on.
    has_own_desk: ClassVar[bool] = False
    # Nothing proves who sent a message, and a reply may take a day.
    is_mail: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        ADAPTERS[cls.model._meta.app_label] = cls

    def __init__(self, connection: Settings) -> None:
        self.connection = connection

    def connect(self) -> None:
        """Sign in, and tell the service how to reach us. The test button calls it too."""
        raise NotImplementedError

    def poll(self) -> float:
        """Fetch what is new and pass it to `inbox.receive`. Returns the seconds until the next call."""
        self.connect()
        return CHECK_SECONDS

    def take_webhook(self, request: HttpRequest) -> None:
        """Raises `PermissionDenied` unless the request is the service's own."""
        raise Http404

    def send(self, thread: Thread, delivery: Delivery) -> bool:
        """A reply, or news of a handoff or a closing. False if the service has no use for it."""
        raise NotImplementedError


def adapter_for(connection: Connection) -> Adapter[Any]:
    adapter = ADAPTERS[connection.channel]
    return adapter(adapter.model.objects.get(pk=connection.pk))


def channels_with_own_desk() -> list[str]:
    return [channel for channel, adapter in ADAPTERS.items() if adapter.has_own_desk]


def has_own_desk(channel: str) -> bool:
    return channel in channels_with_own_desk()


def mailbox_of(conversation: Conversation) -> str:
    """The address that replies go to, if the dialogue is by e-mail."""
    if conversation.channel not in ADAPTERS or not ADAPTERS[conversation.channel].is_mail:
        return ""
    # With the mailbox deleted, nothing is sent.
    return Thread.objects.filter(pk=conversation.pk).values_list("sender", flat=True).first() or ""


def channel_titles() -> dict[str, StrOrPromise]:
    others = {key: adapter.model._meta.app_config.verbose_name for key, adapter in ADAPTERS.items()}
    return {WEB_CHAT: _("Web chat"), **others}


def webhook_url(connection: Connection) -> str:
    return settings.PUBLIC_URL + reverse("channel_webhook", args=[connection.pk])


def post_json(
    url: str, body: object, seconds: float, headers: Mapping[str, str] | None = None, is_trusted: bool = False
) -> tuple[int, Any]:
    """The status, and the JSON that came with it. Anything else is not the service speaking."""
    headers = {"Content-Type": "application/json", **(headers or {})}
    try:
        answer = http.post(
            url, json.dumps(body).encode(), seconds=seconds, headers=headers, is_trusted=is_trusted
        )
    except http.HttpError as error:
        raise Failed(Problem.NOT_PUBLIC if error.is_private else Problem.UNREACHABLE) from error
    try:
        return answer.status, json.loads(answer.body or b"{}")
    except ValueError as error:
        raise Failed(Problem.UNREACHABLE, answer.status) from error


def download(url: str, seconds: float, is_trusted: bool = False) -> bytes:
    try:
        answer = http.get_file(url, seconds=seconds, max_bytes=photos.MAX_BYTES, is_trusted=is_trusted)
    except http.HttpError as error:
        raise Failed(Problem.UNREACHABLE) from error
    if answer.status != 200:
        raise Failed(Problem.REFUSED, answer.status)
    return answer.body
