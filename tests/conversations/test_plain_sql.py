"""The plain SQL of a message's way reads and writes what the ORM does."""

from decimal import Decimal
from uuid import uuid4

import pytest
from django.utils import timezone

from conversations.models import Conversation, Message
from infra.sql import insert_row, select_rows, update_rows

pytestmark = pytest.mark.django_db


def fields_of(row):
    return {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}


@pytest.fixture
def message():
    conversation = insert_row(Conversation(lease=uuid4(), state_data={"topic": "доставка"}))
    return insert_row(
        Message(conversation=conversation, text="100 %s", choices=["да"], cost=Decimal("0.00000012"))
    )


def test_an_inserted_row_is_read_back_the_same_either_way(message):
    for row in (message, message.conversation):
        [plain] = select_rows(type(row), "WHERE id = %s", row.pk)
        assert fields_of(plain) == fields_of(type(row).objects.get()) == fields_of(row)


def test_a_deferred_field_is_read_when_it_is_used(message):
    [plain] = select_rows(Message, "", deferred="choices")
    assert (plain.get_deferred_fields(), plain.choices) == ({"choices"}, ["да"])


def test_an_update_changes_only_the_rows_that_its_clauses_name(message):
    values = {"trace_data": {"topics": ["a"]}, "reply_ms": None, "created_at": timezone.now()}
    assert update_rows(Message, values, "WHERE created_at < %s", message.created_at) == 0
    assert update_rows(Message, values, "WHERE created_at = %s", message.created_at) == 1
    assert Message.objects.values(*values).get() == values
