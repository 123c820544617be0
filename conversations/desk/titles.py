"""What staff call a rule's key. Journals outlive rules, so a key that is gone stands for itself."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from django.db.models import BooleanField, Field
from django.utils.translation import gettext as _

from conversations.desk.faults import in_plain_words
from conversations.models import Event, labels
from conversations.models.event import TICKET_KINDS
from routing.gate.events import Event as GateEvent
from routing.gate.events import EventKind, Reason
from routing.rulebook.names import title_of
from routing.rulebook.schema import Rulebook

# The section of the rules whose keys a journal's field holds.
SECTIONS = {"team": "teams", "topic": "topics", "language": "languages"}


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
        case kind if kind in TICKET_KINDS:
            return f"#{event.detail}"
        case EventKind.HARM:
            return str(labels.harms().get(event.detail, event.detail))
        case EventKind.STOP_TOPIC | EventKind.STOP_TOPIC_RETRY if event.detail in book.stop_topics:
            return title_of(book, "stop_topics", event.detail)
        case EventKind.UNANSWERED | EventKind.STOP_TOPIC_RETRY:
            return topic_title(book, event.detail)
    return event.detail


def with_titles(
    book: Rulebook, fields: Sequence["Field[Any, Any]"], rows: Iterable[Sequence[Any]]
) -> Iterator[list[Any]]:
    """A journal's rows, which start with the values of `fields`, as staff see them on its pages."""
    names = [field.name for field in fields]
    titles = [_titles_of_values(book, field) for field in fields]
    for row in rows:
        shown = [
            titled.get(value, value) if titled else value for titled, value in zip(titles, row, strict=False)
        ]
        if "detail" in names:
            event = Event(kind=row[names.index("kind")], detail=row[names.index("detail")])
            shown[names.index("detail")] = event_detail(book, event)
        yield [*shown, *row[len(fields) :]]


def _titles_of_values(book: Rulebook, field: "Field[Any, Any]") -> dict[Any, str]:
    if section := SECTIONS.get(field.name):
        return {key: title_of(book, section, key) for key in getattr(book, section)}
    if isinstance(field, BooleanField):
        return {True: _("Yes"), False: _("No")}
    return {value: str(title) for value, title in field.flatchoices}
