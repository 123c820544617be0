"""What every action is built from: the lock on a conversation, and adding to its journal."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from django.db import transaction
from django.utils import timezone

from conversations import signals, waiters
from conversations.models import Conversation, Event, Message
from conversations.models.event import FLAGGED_KINDS
from infra.sql import insert_row, select_rows, update_rows
from routing.gate.events import EventKind

CHANGING_FIELDS = [field.attname for field in Conversation._meta.concrete_fields if not field.primary_key]


class Refused(Exception):
    """The change does not fit things as they are now. Its text is for the person who asked."""


@contextmanager
def changing(conversation: Conversation) -> Iterator[None]:
    """Lock and reload the conversation; afterwards save what changed and wake its long polls.

    Messages are added only under this lock, so their ids become visible in order. Do not nest it.
    """
    with transaction.atomic():
        stored = Conversation.load(conversation.pk, lock=True)
        before = {name: getattr(stored, name) for name in CHANGING_FIELDS}
        for name, value in before.items():
            setattr(conversation, name, value)
        yield
        conversation.updated_at = timezone.now()
        after = {name: getattr(conversation, name) for name in CHANGING_FIELDS}
        changed = {name: value for name, value in after.items() if value != before[name]}
        if changed:
            update_rows(Conversation, changed, "WHERE id = %s", conversation.pk)
        transaction.on_commit(partial(waiters.wake, conversation.pk))


def add_message(
    conversation: Conversation, author: Message.Author, *, is_safety: bool = False, **fields: Any
) -> Message:
    """Call it inside `changing`. `is_safety` marks a reply that gives the safety contacts."""
    message = insert_row(Message(conversation=conversation, author=author, **fields))
    signals.message_added.send(Message, message=message, is_safety=is_safety)
    return message


def already_posted(conversation: Conversation, client_id: str) -> Message | None:
    if not client_id:
        return None
    # The last condition lets the database use the partial index.
    same = "WHERE conversation_id = %s AND client_id = %s AND NOT (client_id = '')"
    return next(iter(select_rows(Message, same, conversation.pk, client_id)), None)


@transaction.atomic(savepoint=False)
def record_event(
    conversation: Conversation, kind: EventKind, detail: str = "", message: Message | None = None
) -> Event:
    verdict = Event.Verdict.PENDING if kind in FLAGGED_KINDS else ""
    event = insert_row(
        Event(conversation=conversation, message=message, kind=kind, detail=detail, verdict=verdict)
    )
    signals.event_recorded.send(Event, event=event)
    return event
