from importlib import import_module
from types import SimpleNamespace

from django.apps import apps
from django.db import connection

from conversations.models import Conversation


def test_a_dialogue_with_an_open_proposal_goes_on(db):
    stored = {
        "order": {"number": "7001", "items": ["Lamp"]},
        "pending": {"awaits": "operation", "topic": "cancel_order", "is_proposed": True},
        "proposal": {"ticket": 5, "topic": "cancel_order"},
    }
    conversation = Conversation.objects.create(state_data=stored)

    migration = import_module("conversations.migrations.0007_waiting_requests")
    migration.update(apps, SimpleNamespace(connection=connection))

    state = Conversation.objects.get(pk=conversation.pk).state
    assert (state.order.number, state.pending.ticket) == ("7001", 5)
