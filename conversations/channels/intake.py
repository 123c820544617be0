"""Every channel's messages come in here: the limits, and the look for danger in whatever they decline."""

import re
from collections.abc import Callable
from datetime import datetime

from django.core.files import File
from django.db import InterfaceError, OperationalError

from conversations import backlog
from conversations.actions.customer import post_message
from conversations.actions.journal import already_posted
from conversations.channels import limits
from conversations.models import Conversation, Message
from conversations.models.conversation import WEB_CHAT
from conversations.photos import cleaned_photo
from routing.store import current, last_loaded
from routing.triage.result import MAX_TEXT_LENGTH

# PostgreSQL stores no NUL, and UTF-8 has no half of a surrogate pair.
_UNSTORABLE = re.compile(r"[\x00\ud800-\udfff]")


class Declined(Exception):
    """`reply` holds the safety contacts, if the text calls for them."""

    def __init__(self, retry_after: int, reply: str = "", *, was_taken: bool = False) -> None:
        super().__init__(retry_after)
        self.retry_after, self.reply, self.was_taken = retry_after, reply, was_taken


def storable(text: str) -> str:
    return _UNSTORABLE.sub("", text)


def take_message(
    conversation: Conversation,
    address_key: str,
    text: str,
    client_id: str = "",
    photo: "File[bytes] | None" = None,
    *,
    channel: str = WEB_CHAT,
    sent_at: datetime | None = None,
    needs_answer: bool = True,
    is_overloaded: bool = False,
) -> Message:
    wait = backlog.RETRY_SECONDS if is_overloaded else _seconds_to_wait(conversation, address_key, text)
    if not wait:
        return post_message(
            conversation, text, client_id, photo, sent_at, channel=channel, needs_answer=needs_answer
        )
    if repeated := already_posted(conversation, client_id):
        return repeated
    reply = safety_contacts(text, address_key, conversation.language)
    is_taken = bool(reply) and not (
        limits.DANGER_MESSAGES.is_exceeded(address_key, conversation)
        or limits.DAILY_DANGER_MESSAGES.is_exceeded(address_key)
    )
    if is_taken:
        post_message(conversation, text, client_id, channel=channel)
    raise Declined(wait, reply, was_taken=is_taken)


def admit_photo(
    conversation: Conversation | None, address_key: str, read: Callable[[], "File[bytes]"]
) -> "File[bytes]":
    """Fit to be stored. Raises `Declined` or `BadPhoto`. It is slow, so hold no transaction."""
    if limits.PHOTOS.is_exceeded(address_key, conversation):
        raise Declined(limits.PHOTOS.seconds)
    photo = cleaned_photo(read())
    if limits.STORED_BYTES.is_exceeded(address_key, conversation, photo.size):
        raise Declined(limits.HOUR)
    return photo


def safety_contacts(text: str, address_key: str, language: str = "") -> str:
    """For a text that is not taken in. Empty unless it tells of danger. Works with the database down."""
    # Imported late: every command loads the URLs, and few need the models' libraries.
    from routing.pipeline import danger_reply

    try:
        rules = None if not text or limits.DANGER_CHECKS.is_exceeded(address_key) else current()
    except (OperationalError, InterfaceError):
        rules = last_loaded()
    if not rules:
        return ""
    ends = dict.fromkeys([text[:MAX_TEXT_LENGTH], text[-MAX_TEXT_LENGTH:]])
    return next(filter(None, (danger_reply(rules, end, language) for end in ends)), "")


def _seconds_to_wait(conversation: Conversation, address_key: str, text: str) -> int:
    if backlog.counted().is_past_share(address_key):
        return backlog.RETRY_SECONDS
    if limits.MESSAGES.is_exceeded(address_key, conversation):
        return limits.MESSAGES.seconds
    is_full = limits.STORED_BYTES.is_exceeded(address_key, conversation, limits.stored_bytes(text))
    return limits.HOUR if is_full else 0
