import pytest

from conversations.actions.customer import start_conversation
from conversations.actions.handoffs import hand_over
from conversations.actions.journal import add_message, changing
from conversations.models import Conversation
from routing.gate.events import Reason
from routing.tools.types import Customer
from routing.triage.result import Urgency


@pytest.fixture
def operator(staff_client):
    return staff_client("Operator", "anna")


@pytest.fixture
def dialogue(db):
    """A conversation with one customer's message, made with no pipeline."""

    def make(text="Hello", team=None, urgency=Urgency.NORMAL, customer=None, language="en", **fields):
        conversation, _token = start_conversation(customer or Customer(), language)
        with changing(conversation):
            add_message(conversation, "customer", text=text, **fields)
            if team:
                hand_over(conversation, team, Reason.ROUTE, urgency)
        return Conversation.objects.get(pk=conversation.pk)

    return make
