"""Journals what came from another service: once, and in the conversation that it belongs to."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any, NamedTuple

from django.core.files import File
from django.core.files.base import ContentFile
from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

from conversations.actions.customer import Expired, start_conversation
from conversations.actions.journal import add_message, changing
from conversations.channels import limits
from conversations.channels.intake import Declined, admit_photo, storable, take_message
from conversations.channels.models import Connection, Thread
from conversations.channels.words import phrase, pieces, spoken_language
from conversations.models import Conversation, Message
from conversations.photos import BadPhoto
from infra import counters
from infra.outbox import Failed
from routing.state import Status
from routing.store import current_book
from routing.tools.types import Customer
from routing.triage.result import MAX_TEXT_LENGTH

# Longer than any service goes on repeating a message.
REMEMBER_SECONDS = 7 * limits.DAY
# A customer who comes back to a closed conversation later than this starts a new one.
REOPEN_WITHIN = timedelta(days=7)
MAX_PIECES, MAX_PHOTOS = 5, 10
MAX_TEXT = MAX_PIECES * MAX_TEXT_LENGTH


class Attachment(NamedTuple):
    name: str
    # Fetches it, if it may be a photo.
    read: Callable[[], bytes] | None = None


@dataclass(frozen=True)
class Incoming:
    # The same whenever the service repeats this message.
    id: str
    thread_key: str
    sender: str
    sender_name: str = ""
    text: str = ""
    attachments: Sequence[Attachment] = ()
    # As the service tags it. It is used until a message shows its language.
    language: str = ""
    # The sender's own, as the service vouches.
    phone: str = ""
    # Unproven, like one typed in the chat.
    email: str = ""
    details: Mapping[str, Any] = field(default_factory=dict)
    # The conversation that it answers, if the adapter can tell.
    conversation: Conversation | None = None
    # The standard phrase that answers it, in place of the pipeline.
    answer: str = ""


def receive(connection: Connection, incoming: Incoming) -> None:
    if counters.peek(_receipt(connection, incoming.id), REMEMBER_SECONDS):
        return
    address_key = sender_key(connection, incoming.sender)
    photos, unread = _fetch(incoming.attachments, address_key)
    with locked(connection):
        if not is_new(connection, incoming.id):
            return
        conversation = incoming.conversation or _continued(connection, incoming.thread_key)
        try:
            _journal(connection, incoming, conversation, photos, unread)
        except Expired:
            _journal(connection, incoming, None, photos, unread)


@contextmanager
def locked(connection: Connection) -> Iterator[None]:
    """Threads change only under this lock, so two first messages cannot start two conversations."""
    with transaction.atomic():
        Connection.objects.select_for_update(no_key=True).filter(pk=connection.pk).first()
        yield


def is_new(connection: Connection, event_id: str) -> bool:
    """True only the first time. It outlives an erasure, so that a repeat cannot bring the message back."""
    return counters.hit(_receipt(connection, event_id), REMEMBER_SECONDS) == 1


def sender_key(connection: Connection, sender: str) -> str:
    """Stands where the web chat has a network address, so every limit and count of guesses holds."""
    return salted_hmac("sender", f"{connection.channel}:{sender}", algorithm="sha256").hexdigest()[:32]


def latest_thread(connection: Connection, key: str) -> Thread | None:
    threads = Thread.objects.filter(connection=connection.pk, key=key).select_related("conversation")
    return max(threads, key=lambda thread: thread.conversation.updated_at, default=None)


def _receipt(connection: Connection, event_id: str) -> str:
    return f"received:{connection.pk}:{storable(event_id)}"


def _fetch(attachments: Sequence[Attachment], address_key: str) -> tuple[list["File[bytes]"], list[str]]:
    """The photos, and the names of whatever else there was."""
    photos: list[File[bytes]] = []
    unread = []
    for attachment in attachments:
        if len(photos) < MAX_PHOTOS and (photo := _as_photo(attachment, address_key)):
            photos.append(photo)
        else:
            unread.append(storable(attachment.name))
    return photos, unread


def _as_photo(attachment: Attachment, address_key: str) -> "File[bytes] | None":
    if not (read := attachment.read):
        return None
    try:
        return admit_photo(None, address_key, lambda: ContentFile(read()))
    except (BadPhoto, Declined, Failed):
        return None


def _continued(connection: Connection, key: str) -> Conversation | None:
    if not (thread := latest_thread(connection, key)):
        return None
    conversation = thread.conversation
    is_over = conversation.status == Status.CLOSED and not conversation.awaits_staff()
    return None if is_over and timezone.now() - conversation.updated_at > REOPEN_WITHIN else conversation


@transaction.atomic
def _journal(
    connection: Connection,
    incoming: Incoming,
    conversation: Conversation | None,
    photos: list["File[bytes]"],
    unread: list[str],
) -> None:
    address_key = sender_key(connection, incoming.sender)
    conversation = conversation or _start(connection, incoming, address_key)
    _save_thread(connection, incoming, conversation)

    def take(text: str, photo: "File[bytes] | None" = None, needs_answer: bool = False) -> None:
        take_message(
            conversation,
            address_key,
            text,
            photo=photo,
            channel=connection.channel,
            needs_answer=needs_answer,
        )

    *earlier, last = pieces(storable(incoming.text[:MAX_TEXT]), MAX_TEXT_LENGTH) or [""]
    try:
        # The words come first, so that no pile of attachments can use up the limit before them.
        for text in earlier:
            take(text, needs_answer=True)
        if last or photos:
            take(last, photos[0] if photos else None, needs_answer=not incoming.answer)
        for photo in photos[1:]:
            take("", photo)
        if unread:
            take(f"📎 {', '.join(unread)}"[:MAX_TEXT_LENGTH])
    except Declined as declined:
        _tell_declined(conversation, address_key, declined)
    else:
        if key := incoming.answer or ("" if last or photos else "cannot_read"):
            _say(conversation, _standard_answer(key, conversation.language))


def _start(connection: Connection, incoming: Incoming, address_key: str) -> Conversation:
    conversation, _token = start_conversation(
        Customer(address_key=address_key), spoken_language(incoming.language)
    )
    with changing(conversation):
        conversation.channel, conversation.reply_email = connection.channel, incoming.email
    return conversation


def _save_thread(connection: Connection, incoming: Incoming, conversation: Conversation) -> None:
    thread = Thread.objects.filter(conversation=conversation).first() or Thread(conversation=conversation)
    thread.connection_id = connection.pk
    thread.key = thread.key or incoming.thread_key
    thread.sender = incoming.sender
    thread.sender_name = storable(incoming.sender_name)[:200]
    thread.phone = incoming.phone or thread.phone
    thread.details |= incoming.details
    thread.save()


def _standard_answer(key: str, language: str) -> str:
    """The greeting brings the privacy notice, as in the web chat."""
    business = current_book().business
    notice = business.privacy_notice.get(language or business.default_language) if key == "greeting" else ""
    return "\n\n".join(filter(None, [phrase(key, language), notice]))


def _tell_declined(conversation: Conversation, address_key: str, declined: Declined) -> None:
    """A report of danger that was taken all the same gets its reply in the usual way."""
    # Counted apart, so that being told to slow down never costs anyone the safety contacts.
    key = f"{address_key}:{bool(declined.reply)}"
    if not (declined.was_taken or limits.NOTICES.is_exceeded(key) or limits.DAILY_NOTICES.is_exceeded(key)):
        text = declined.reply or phrase("slow_down", conversation.language)
        _say(conversation, text, is_safety=bool(declined.reply))


def _say(conversation: Conversation, text: str, is_safety: bool = False) -> None:
    with changing(conversation):
        add_message(conversation, Message.Author.BOT, text=text, is_safety=is_safety)
