from datetime import timedelta
from uuid import uuid4

import pytest
from django.db.models import DateTimeField
from django.forms import model_to_dict

from conversations import reads
from conversations.actions.customer import start_conversation
from conversations.models import Conversation
from policies.prepared import Given, Prepared
from routing.tools.types import Customer


def test_a_prepared_read_gives_what_the_orm_does_for_each_value(db):
    started = [start_conversation(Customer(sub=name, groups=[name]), "ru")[0] for name in ("a'; --", "%s")]
    for conversation in started:
        read, expected = (
            reads.CONVERSATION.get(id=conversation.pk),
            Conversation.objects.get(pk=conversation.pk),
        )
        assert (read, model_to_dict(read), read.state) == (expected, model_to_dict(expected), expected.state)
    with pytest.raises(Conversation.DoesNotExist):
        reads.CONVERSATION.get(id=uuid4())


def test_a_given_value_is_converted_as_its_field_would_be(db):
    conversation, _token = start_conversation()
    since = Prepared(
        Conversation.objects.filter(created_at__gte=Given("at", DateTimeField())).values_list("pk")
    )
    assert since.values(at=conversation.created_at) == [conversation.pk]
    assert since.values(at=conversation.created_at + timedelta(seconds=1)) == []
