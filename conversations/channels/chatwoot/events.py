"""Chatwoot's webhooks: the signature, and the parts that are read."""

import hmac
from typing import Any

from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from pydantic import BaseModel

# Chatwoot signs each try anew, so an older signature is a replay.
SIGNATURE_SECONDS = 300


def is_signed(request: HttpRequest, secret: str) -> bool:
    timestamp = request.headers.get("X-Chatwoot-Timestamp", "")[:12]
    is_fresh = timestamp.isdecimal() and abs(timezone.now().timestamp() - int(timestamp)) <= SIGNATURE_SECONDS
    expected = hmac.new(secret.encode(), f"{timestamp}.".encode() + request.body, "sha256").hexdigest()
    given = request.headers.get("X-Chatwoot-Signature", "")
    return bool(secret) and is_fresh and constant_time_compare(given, f"sha256={expected}")


class Person(BaseModel):
    id: int
    name: str | None = None
    # "user" is an agent.
    type: str | None = None


class Meta(BaseModel):
    sender: Person | None = None


class ChatwootConversation(BaseModel):
    id: int
    status: str
    # The kind of inbox, such as "Channel::Whatsapp".
    channel: str | None = None
    # Chatwoot's own clock, which orders events that arrive out of order.
    updated_at: float = 0
    meta: Meta = Meta()


class File(BaseModel):
    file_type: str = "file"
    data_url: str | None = None


class ChatwootMessage(BaseModel):
    id: int
    message_type: str
    private: bool = False
    content: str | None = None
    content_attributes: dict[str, Any] | None = None
    attachments: list[File] = []
    sender: Person | None = None
    conversation: ChatwootConversation

    @property
    def tapped(self) -> str:
        """A tap in Chatwoot's widget comes as an update of the bot's own message."""
        submitted = (self.content_attributes or {}).get("submitted_values")
        return str(submitted[0].get("value", "")) if isinstance(submitted, list) and submitted else ""
