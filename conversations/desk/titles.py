"""What staff call a rule's key. Journals outlive rules, so a key that is gone stands for itself."""

from conversations.desk.faults import in_plain_words
from conversations.models import Event, Handoff, labels
from routing.gate.events import Event as GateEvent
from routing.gate.events import EventKind, Reason
from routing.rulebook.names import title_of
from routing.rulebook.schema import Rulebook


def topic_title(book: Rulebook, key: str) -> str:
    return title_of(book, "topics", key)


def team_title(book: Rulebook, key: str) -> str:
    return title_of(book, "teams", key)


def handoff_title(book: Rulebook, handoff: Handoff, stop_topic: str | None, topic: str | None = None) -> str:
    """The name of the topic or stop topic tells an operator more than the bare reason."""
    if handoff.reason == Reason.STOP_TOPIC and stop_topic:
        return title_of(book, "stop_topics", stop_topic)
    if handoff.reason == Reason.ROUTE and topic:
        return topic_title(book, topic)
    return handoff.get_reason_display()


def event_detail(book: Rulebook, event: Event | GateEvent) -> str:
    match event.kind:
        case EventKind.HANDOFF:
            return str(labels.reasons().get(event.detail, event.detail))
        case EventKind.DRAFT_REJECTED:
            return in_plain_words(event.detail.split(", "))
        case EventKind.TICKET:
            return f"#{event.detail}"
        case EventKind.HARM:
            return str(labels.harms().get(event.detail, event.detail))
        case EventKind.STOP_TOPIC | EventKind.STOP_TOPIC_RETRY if event.detail in book.stop_topics:
            return title_of(book, "stop_topics", event.detail)
        case EventKind.UNANSWERED | EventKind.STOP_TOPIC_RETRY:
            return topic_title(book, event.detail)
    return event.detail
