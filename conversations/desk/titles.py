"""What staff call a rule's key. Journals outlive rules, so a key that is gone stands for itself."""

from conversations.desk.faults import in_plain_words
from conversations.models import Event, labels
from routing.gate.events import Event as GateEvent
from routing.gate.events import EventKind, Reason
from routing.rulebook.names import title_of
from routing.rulebook.schema import Rulebook


def topic_title(book: Rulebook, key: str) -> str:
    return title_of(book, "topics", key)


def team_title(book: Rulebook, key: str) -> str:
    return title_of(book, "teams", key)


def handoff_title(book: Rulebook, reason: str, subject: str) -> str:
    """The name of the topic or stop topic tells staff more than the bare reason."""
    if reason == Reason.STOP_TOPIC and subject:
        return title_of(book, "stop_topics", subject)
    if reason == Reason.ROUTE and subject:
        return topic_title(book, subject)
    return str(labels.reasons().get(reason, reason))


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
