"""What staff call a rule's key. Journals outlive rules, so a key that is gone stands for itself."""

from conversations.models import Event, labels
from policies.models.base import in_staff_language
from routing.gate.brief import EventKind, RuleRef
from routing.rulebook.schema import Rulebook
from routing.rulebook.store import NotPublished, current_book


def published_book() -> Rulebook:
    """Empty before the first publish, so that the desk opens all the same."""
    try:
        return current_book()
    except NotPublished:
        return Rulebook()


def rule_title(book: Rulebook, rule: RuleRef) -> str:
    section = getattr(book, rule.section, None)
    found = section.get(rule.key) if isinstance(section, dict) else None
    title = getattr(found, "title", "")
    return (in_staff_language(title) if isinstance(title, dict) else title) or rule.key


def topic_title(book: Rulebook, key: str) -> str:
    return rule_title(book, RuleRef(section="topics", key=key))


def team_title(book: Rulebook, key: str) -> str:
    return rule_title(book, RuleRef(section="teams", key=key))


def event_detail(book: Rulebook, event: Event) -> str:
    match event.kind:
        case EventKind.HANDOFF:
            return str(labels.reasons().get(event.detail, event.detail))
        case EventKind.HARM:
            return str(labels.harms().get(event.detail, event.detail))
        case EventKind.STOP_TOPIC | EventKind.STOP_TOPIC_RETRY if event.detail in book.stop_topics:
            return book.stop_topics[event.detail].title
        case EventKind.UNANSWERED | EventKind.STOP_TOPIC_RETRY:
            return topic_title(book, event.detail)
    return event.detail
