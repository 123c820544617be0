"""What the screen of one dialogue shows."""

from collections import defaultdict
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.db.models import CharField, Count, Max, QuerySet
from django.db.models.functions import Cast
from django.urls import reverse

from conversations.alerts.models import Delivery
from conversations.desk.customer import other_conversations, typed_contacts
from conversations.desk.titles import handoff_title
from conversations.models import Conversation, Event, Message
from conversations.models.event import FOLLOW_UP_KINDS
from routing.rulebook.names import title_of
from routing.rulebook.schema import Rulebook
from routing.state import Status

LATEST_MESSAGES = 200
LATEST_EVENTS = 30


def version(conversation: Conversation) -> str:
    """Changes whenever the screen would, so that most polls render nothing."""
    events = conversation.events.aggregate(Max("pk"), Max("reviewed_at"))
    tickets = conversation.tickets.aggregate(Count("resolved_at"), Max("proposal__history"))
    delivery = _deliveries_to_customer(conversation).values_list("state", "problem").last()
    parts = [conversation.updated_at, conversation.customer_has_left, *events.values(), *tickets.values()]
    return "|".join(map(str, [*parts, delivery]))


def dialogue_context(
    conversation: Conversation, user: User, book: Rulebook, *, whole: bool
) -> dict[str, Any]:
    # Read first: a change made while the rest is read then shows at the next poll.
    seen = version(conversation)
    newest_first = conversation.messages.select_related("operator").defer("trace_data").order_by("-id")
    messages = list(newest_first if whole else newest_first[: LATEST_MESSAGES + 1])
    has_earlier = not whole and len(messages) > LATEST_MESSAGES
    messages = messages[:-1] if has_earlier else messages
    events = list(conversation.events.select_related("reviewed_by").order_by("-id"))
    deliveries = list(_deliveries_to_customer(conversation))
    handoff = conversation.open_handoff()
    owner = conversation.operator if conversation.status == Status.OPERATOR else None
    return {
        "book": book,
        "conversation": conversation,
        "language": title_of(book, "languages", conversation.language),
        "can_send_mail": settings.CAN_SEND_MAIL,
        "failed_delivery": deliveries[-1] if deliveries and deliveries[-1].problem else None,
        "version": seen,
        "transcript": _transcript(messages[::-1], events, deliveries, user),
        "has_earlier": has_earlier,
        "handoff": handoff,
        "reason": handoff_title(book, handoff.reason, handoff.subject) if handoff else "",
        "owner": owner,
        "is_mine": owner == user,
        "is_anothers": owner not in (None, user),
        "reading": _reading(messages),
        "events": events[:LATEST_EVENTS],
        "tickets": conversation.tickets.select_related("resolved_by", "proposal").order_by("-number"),
        "follow_ups": [event for event in reversed(events) if event.kind in FOLLOW_UP_KINDS],
        "typed_contacts": typed_contacts(conversation),
        "other_conversations": other_conversations(conversation),
    }


def _deliveries_to_customer(conversation: Conversation) -> QuerySet[Delivery]:
    # Cast, so that the index of all mail does not tempt the planner.
    deliveries = conversation.deliveries.alias(by=Cast("medium", CharField()))
    return deliveries.filter(by__in=[Delivery.Medium.MAIL, Delivery.Medium.REPLY]).order_by("pk")


def _transcript(
    messages: list[Message], events: list[Event], deliveries: list[Delivery], user: User
) -> list[dict[str, Any]]:
    last_delivery = {delivery.message_id: delivery for delivery in deliveries}
    caused: dict[int | None, list[Event]] = defaultdict(list)
    for event in reversed(events):
        caused[event.message_id].append(event)
    may_follow_up = user.has_perm("releases.add_scenario")
    return [
        {
            "message": message,
            "delivery": last_delivery.get(message.pk),
            "events": caused[message.pk],
            "after_miss_url": _after_miss_url(message) if may_follow_up else "",
        }
        for message in messages
    ]


def _after_miss_url(message: Message) -> str:
    if message.author != Message.Author.CUSTOMER or not message.text:
        return ""
    return reverse("admin:releases_scenario_after_miss", args=[message.pk])


def _reading(newest_first: list[Message]) -> dict[str, Any]:
    """The latest topics and emotion. Harm, once reported, stays in view whatever is said after it."""
    read = [message for message in newest_first if message.emotion]
    if not read:
        return {}
    harmed = next((message for message in read if message.harm != "none"), read[0])
    topics = list(dict.fromkeys(message.topic for message in read if message.topic))
    return {"topics": topics[:3], "latest": read[0], "harmed": harmed}
