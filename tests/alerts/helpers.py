from datetime import timedelta

from django.db.models import F

from conversations.actions.customer import start_conversation
from conversations.actions.handoffs import hand_over
from conversations.actions.journal import add_message, changing, record_event
from conversations.alerts import tasks
from conversations.alerts.models import Delivery
from conversations.alerts.outbox import outbox
from conversations.models import Conversation, Handoff, Message
from routing.gate.events import Reason
from routing.tools.types import Customer
from routing.triage.result import Urgency


def said(text, conversation=None, language="", **customer):
    conversation = conversation or start_conversation(Customer(**customer), language)[0]
    with changing(conversation):
        return add_message(conversation, Message.Author.CUSTOMER, text=text)


def flagged(kind, text="Give me a discount", conversation=None, detail="", **customer):
    message = said(text, conversation, **customer)
    return record_event(message.conversation, kind, detail, message)


def handed_over(text="I want my money back", conversation=None, team="support", reason=Reason.STOP_TOPIC):
    conversation = said(text, conversation).conversation
    with changing(conversation):
        hand_over(conversation, team, reason, Urgency.DANGER if reason == Reason.DANGER else Urgency.NORMAL)
    return conversation


def in_danger(text="The charger is on fire", conversation=None):
    return handed_over(text, conversation, "safety", Reason.DANGER)


def deliver(after_seconds=0):
    """What the workers would do, that much later."""
    earlier = timedelta(seconds=after_seconds)
    for model, fields in [
        (Delivery, ["created_at", "due_at", "holds_lane_until"]),
        (Handoff, ["opened_at", "claimed_at"]),
        (Message, ["created_at"]),
        (Conversation, ["last_seen_at"]),
    ]:
        model.objects.update(**{name: F(name) - earlier for name in fields})
    for lane in sorted(outbox.due_lanes()):
        while outbox.send_next(lane, tasks.COURIERS):
            pass
