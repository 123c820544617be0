"""The drill's reads and writes of the install's database. Import it once Django is set up."""

from collections import defaultdict

from django.db import connection

from benchmarks.drill.verdict import Alert, Row
from conversations.alerts.models import Channel, Delivery
from conversations.alerts.outbox import outbox
from conversations.models import Message
from routing.models import Revision
from routing.provider.models import DoubtedTopic


def prepare(duty_chat_url: str) -> None:
    Channel.objects.create(name="Duty chat", url=duty_chat_url)
    # The local engine is sure of all the drill's questions. This sends two in five to the model anyway.
    for topic in ("payment_methods", "warranty"):
        DoubtedTopic.objects.create(revision=Revision.objects.latest("pk").pk, topic=topic)
    connection.close()


def is_settled() -> bool:
    return not (Message.objects.filter(answered=False).exists() or outbox.pending().exists())


def read_messages() -> list[Row]:
    rows = Message.objects.values_list("conversation", "pk", "author", "question", "created_at")
    return [Row(str(chat), pk, author, question, at.timestamp()) for chat, pk, author, question, at in rows]


def read_chats() -> dict[str, list[tuple[str, str]]]:
    """Each message's author and text, by the chat's id in its channel."""
    chats = defaultdict(list)
    for chat, author, text in Message.objects.order_by("pk").values_list(
        "conversation__thread__key", "author", "text"
    ):
        chats[chat].append((author, text))
    return chats


def read_alerts() -> list[Alert]:
    rows = Delivery.objects.values_list("conversation", "kind", "state", "lease")
    return [
        Alert(str(chat or ""), kind, state == Delivery.State.DELIVERED, str(lease))
        for chat, kind, state, lease in rows
    ]
