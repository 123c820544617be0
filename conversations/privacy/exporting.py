"""One person's data as a ZIP: data.json and their photos."""

import json
from shutil import copyfileobj
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.serializers.json import DjangoJSONEncoder
from django.utils import timezone
from django.utils.translation import gettext as _

from conversations.channels.models import Thread
from conversations.models import Conversation, Message
from conversations.privacy.finding import Person
from conversations.privacy.holdings import Holdings
from conversations.privacy.models import CustomerData
from policies.audit import Actor, audit

# Fields are listed, so that a new column cannot leave unnoticed.
CONVERSATION = (
    *("id", "created_at", "channel", "language", "customer_sub", "customer_email", "customer_groups"),
    *("reply_email", "consent_version", "rating", "rating_comment"),
)
TICKET = ("number", "created_at", "topic", "request", "order_number", "answers", "resolved_at")
ORDER = (
    *("number", "stage", "customer_id", "email", "phone", "name", "address", "items", "line_items"),
    *("placed_on", "promised_on", "delivered_on", "tracking", "kind", "details"),
)


def export(user: Actor, person: Person, file: IO[bytes], *, internal: bool = False) -> None:
    """Unproven chats are left out. `internal` adds staff's notes and what the bot made of each message."""
    held = Holdings(person.conversation_ids)
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        conversations = [
            _conversation(archive, conversation, internal)
            for conversation in held.conversations.order_by("created_at")
        ]
        data = {
            "exported_at": timezone.now(),
            "conversations": conversations,
            "orders": list(person.orders.order_by("pk").values(*ORDER)),
            "learned_examples": list(held.examples.values("text", "topic", "created_at")),
            "ways_to_ask": list(held.ways_to_ask.values("text", "created_at")),
            "test_scenarios": [[turn.say for turn in row.turns.all()] for row in held.scenarios],
        }
        archive.writestr("data.json", json.dumps(data, cls=DjangoJSONEncoder, ensure_ascii=False, indent=2))
    what = _("Exported a customer's data. Conversations: %(count)s.") % {"count": len(conversations)}
    audit(user, CustomerData(), what)


def _conversation(archive: ZipFile, conversation: Conversation, internal: bool) -> dict[str, Any]:
    messages = conversation.messages.defer("trace_data").order_by("pk")
    shown = messages if internal else messages.filter(kind=Message.Kind.PUBLIC)
    data = _fields(conversation, *CONVERSATION)
    data["sender"] = (
        Thread.objects.filter(pk=conversation.pk).values("sender", "sender_name", "phone").first()
    )
    data["messages"] = [_message(archive, message, internal) for message in shown]
    data["tickets"] = list(conversation.tickets.values(*TICKET, *(["resolution"] if internal else [])))
    if internal:
        data["events"] = list(conversation.events.values("created_at", "kind", "detail", "verdict", "note"))
        data["handoffs"] = list(conversation.handoffs.values("opened_at", "closed_at", "team", "reason"))
    return data


def _message(archive: ZipFile, message: Message, internal: bool) -> dict[str, Any]:
    data = _fields(message, "created_at", "author", "text", "helpfulness")
    if internal:
        data |= _fields(message, "kind", "topic", "emotion", "harm")
    if message.photo and message.photo.storage.exists(str(message.photo)):
        data["photo"] = f"photos/{message.pk}.jpg"
        with message.photo.open() as photo, archive.open(data["photo"], "w") as copy:
            copyfileobj(photo, copy)
    return data


def _fields(row: object, *names: str) -> dict[str, Any]:
    return {name: getattr(row, name) for name in names}
