"""What the screen of one dialogue shows."""

from collections import defaultdict
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.db.models import Count, Max
from django.urls import reverse

from conversations.desk.customer import other_conversations, typed_contacts
from conversations.desk.titles import handoff_title
from conversations.models import Conversation, Event, Handoff, Message
from routing.gate.events import EventKind
from routing.rulebook.names import title_of
from routing.rulebook.schema import Rulebook
from routing.state import Status

LATEST_MESSAGES = 200
LATEST_EVENTS = 30


def version(conversation: Conversation) -> str:
    """Changes whenever the screen would, so that most polls render nothing."""
    events = conversation.events.aggregate(Max("pk"), Max("reviewed_at"))
    tickets = conversation.tickets.aggregate(Count("resolved_at"))
    parts = [conversation.updated_at, conversation.customer_has_left, *events.values(), *tickets.values()]
    return "|".join(map(str, parts))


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
    handoff = conversation.open_handoff()
    owner = conversation.operator if conversation.status == Status.OPERATOR else None
    return {
        "book": book,
        "conversation": conversation,
        "language": title_of(book, "languages", conversation.language),
        "can_mail": settings.CAN_SEND_MAIL and conversation.email,
        "version": seen,
        "transcript": _transcript(messages[::-1], events, user),
        "has_earlier": has_earlier,
        "handoff": handoff,
        "reason": handoff_title(book, handoff, _stop_topic(handoff, events)) if handoff else "",
        "owner": owner,
        "is_mine": owner == user,
        "is_anothers": owner not in (None, user),
        "reading": _reading(messages),
        "events": events[:LATEST_EVENTS],
        "tickets": conversation.tickets.select_related("resolved_by").order_by("-number"),
        "typed_contacts": typed_contacts(conversation),
        "other_conversations": other_conversations(conversation),
    }


def _transcript(messages: list[Message], events: list[Event], user: User) -> list[dict[str, Any]]:
    caused: dict[int | None, list[Event]] = defaultdict(list)
    for event in reversed(events):
        caused[event.message_id].append(event)
    may_follow_up = user.has_perm("releases.add_scenario")
    return [
        {
            "message": message,
            "events": caused[message.pk],
            "after_miss_url": _after_miss_url(message) if may_follow_up else "",
        }
        for message in messages
    ]


def _after_miss_url(message: Message) -> str:
    if message.author != Message.Author.CUSTOMER or not message.text:
        return ""
    return reverse("admin:releases_scenario_after_miss", args=[message.pk])


def _stop_topic(handoff: Handoff, newest_first: list[Event]) -> str:
    since = (event for event in reversed(newest_first) if event.created_at >= handoff.opened_at)
    return next((event.detail for event in since if event.kind == EventKind.STOP_TOPIC), "")


def _reading(newest_first: list[Message]) -> dict[str, Any]:
    """The latest topics and emotion. Harm, once reported, stays in view whatever is said after it."""
    read = [message for message in newest_first if message.emotion]
    if not read:
        return {}
    harmed = next((message for message in read if message.harm != "none"), read[0])
    topics = list(dict.fromkeys(message.topic for message in read if message.topic))
    return {"topics": topics[:3], "latest": read[0], "harmed": harmed}
