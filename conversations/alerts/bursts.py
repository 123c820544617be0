"""A trick that is going round: like-worded attempts from different customers.

The event journal is the shared count, so it holds across processes and forgets an erased customer.
"""

import re
from datetime import timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.db.models.functions import Left
from django.utils import timezone
from rapidfuzz import fuzz

from conversations.actions.journal import record_event
from conversations.models import Event
from infra import counters
from language.folding import fold
from routing.gate.events import EventKind
from routing.store import current_book

CUSTOMERS = 5
WINDOW = timedelta(hours=1)
ATTEMPTS = (EventKind.LIMIT_ATTEMPT, EventKind.EXTRACTION, EventKind.PROVOCATION)
# A stop topic is an attempt only when it is a claimed promise.
POSSIBLE_ATTEMPTS = (*ATTEMPTS, EventKind.STOP_TOPIC)

# These two bound the work for one message.
MAX_COMPARED = 500
MAX_CHARACTERS = 400
LIKENESS = 80
# A shorter wording is part of too many others to count as their like.
MIN_WORDS_AS_PART = 4
_LETTERS = re.compile(r"[^\W\d_]+")


def check_for_burst(event_id: int) -> None:
    stop_topics = current_book().stop_topics
    promises = [key for key, stop_topic in stop_topics.items() if stop_topic.on_claimed_promise]
    recent = Event.objects.filter(created_at__gt=timezone.now() - WINDOW, message__isnull=False)
    attempts = recent.filter(Q(kind__in=ATTEMPTS) | Q(kind=EventKind.STOP_TOPIC, detail__in=promises))
    event = attempts.filter(pk=event_id).select_related("conversation", "message").first()
    if not event or not event.message:
        return
    text = event.message.text
    if _worded_like(text, recent.filter(kind=EventKind.BURST)):
        return
    like = _worded_like(text, attempts)
    if len(like) < CUSTOMERS:
        return
    with transaction.atomic():
        # Workers that see the same burst at once agree on its first attempt, and only one records it.
        if counters.hit(f"burst:{min(like.values())}", int(WINDOW.total_seconds())) == 1:
            record_event(event.conversation, EventKind.BURST, str(len(like)), event.message)


def are_alike(one: list[str], other: list[str]) -> bool:
    compare = (
        fuzz.token_set_ratio if min(len(one), len(other)) >= MIN_WORDS_AS_PART else fuzz.token_sort_ratio
    )
    return bool(one) and compare(" ".join(one), " ".join(other)) >= LIKENESS


def wording_of(text: str) -> list[str]:
    """Without figures: the same trick is tried with 10 % and with 15 %."""
    return _LETTERS.findall(fold(text[:MAX_CHARACTERS]))


def _worded_like(text: str, events: QuerySet[Event]) -> dict[object, int]:
    """Each customer's first like message. A guest's conversation counts as a customer."""
    latest = events.order_by("-created_at").values_list(
        "conversation__customer_sub", "conversation_id", "message_id", Left("message__text", MAX_CHARACTERS)
    )
    wording = wording_of(text)
    return {
        customer or conversation: message_id
        for customer, conversation, message_id, other in latest[:MAX_COMPARED]
        if are_alike(wording, wording_of(other))
    }
