"""What every rulebook must hold, and that what it names exists."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from policies.schema import Emotion, FactKind, lines
from routing.rulebook.checks.fault import Fault
from routing.rulebook.names import rule_name
from routing.rulebook.record_phrases import known_phrases
from routing.rulebook.schema import Rulebook, TopicKind
from routing.rulebook.slots import PHRASES
from routing.rulebook.walk import RESERVED_SLOTS, exists, references


def check(book: Rulebook) -> Iterator[Fault]:
    yield from dangling(book)
    if not book.business.name.strip():
        yield Fault("business", "", _("Give the business's name."))
    if book.business.default_team is None:
        yield Fault("business", "", _("Choose a main team, so that every handoff has somewhere to go."))
    yield from _personas(book)
    yield from _phrases(book)
    yield from _facts(book)
    yield from _topics(book)


def dangling(book: Rulebook) -> Iterator[Fault]:
    for user, target in references(book):
        if not exists(book, target):
            text = _("%(rule)s does not exist. Add it, or choose another.")
            yield Fault(user.section, user.key, text % {"rule": rule_name(book, target)})


def _personas(book: Rulebook) -> Iterator[Fault]:
    first: dict[Emotion, str] = {}
    for key, persona in book.personas.items():
        if persona.emotion and first.setdefault(persona.emotion, key) != key:
            text = _("“%(other)s” already speaks to this emotion. Keep it on one of the two.")
            other = book.personas[first[persona.emotion]].title
            yield Fault("personas", key, text % {"other": other}, blocking=False)
    if Emotion.NEUTRAL not in first:
        yield Fault("personas", "", _("Choose a persona that speaks to calm customers."))


def _phrases(book: Rulebook) -> Iterator[Fault]:
    for key in PHRASES:
        if key not in book.phrases:
            yield Fault("phrases", "", _("Add the missing phrase “%(key)s”.") % {"key": key})
    known = known_phrases(book)
    for key in book.phrases:
        if key not in known:
            yield Fault("phrases", key, _("The bot never says this phrase. Delete it."), blocking=False)


def _facts(book: Rulebook) -> Iterator[Fault]:
    for key, fact in book.facts.items():
        if key in RESERVED_SLOTS:
            yield Fault("facts", key, _("The bot fills this slot itself. Give the fact another slot name."))
        if fact.is_demo and fact.kind is FactKind.CONTACT and any(fact.text.values()):
            text = _("This is a demo contact. Put in your own before real customers see it.")
            yield Fault("facts", key, text, blocking=False)


def _topics(book: Rulebook) -> Iterator[Fault]:
    for key, topic in book.topics.items():
        if not lines(topic.examples) and topic.kind is not TopicKind.OTHER:
            text = _("Add example messages, or the bot will know this topic only with a model connected.")
            yield Fault("topics", key, text, blocking=False)
