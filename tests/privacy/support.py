from io import BytesIO
from uuid import uuid4
from zipfile import ZipFile

from django.db import connection
from django.urls import reverse

from conversations.models import Message
from conversations.review.actions import teach
from conversations.review.models import Item
from conversations.tasks import answer_message

PAGE = "admin:privacy_customerdata_changelist"


def say(chat, text):
    """Answered in this thread, with or without a transaction around the test."""
    sent = chat.send(text)
    answer_message(chat.id, sent)
    return Message.objects.get(pk=sent)


def queue_for_review(message):
    fields = {"text": message.text, "reason": "unsure", "group": uuid4(), "vector": b""}
    return Item.objects.get_or_create(message=message, defaults=fields)[0]


def learn(user, message):
    assert teach(user, [queue_for_review(message).pk], "delivery_info") == 1


def ask_page(client, by, value, *ticked):
    return client.post(reverse(PAGE), {"by": by, "value": value, **dict.fromkeys(ticked, "on")})


def download(client, by, value, *ticked):
    return ZipFile(BytesIO(b"".join(ask_page(client, by, value, "export", *ticked).streaming_content)))


def tables_holding(marker):
    """Every table there is, so that one added later is covered too."""
    found = set()
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f"SELECT * FROM {connection.ops.quote_name(table)}")
            if any(marker.encode() in _as_bytes(cell).lower() for row in cursor.fetchall() for cell in row):
                found.add(table)
    return found


def _as_bytes(cell):
    return bytes(cell) if isinstance(cell, bytes | memoryview) else str(cell).encode()
