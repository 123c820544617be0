"""Whoever is in danger gets a contact and a person, whatever else staff have changed."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from policies.schema import Fact, FactKind, Harm, Texts, lines
from routing.models.routes import HARMS
from routing.rulebook.checks.fault import Fault
from routing.rulebook.schema import Rulebook, SignalKey
from routing.rulebook.slots import alternatives, slots_in

HARM_SIGNALS = (SignalKey.HARM_ACUTE, SignalKey.HARM_UNCLEAR, SignalKey.HARM_PAST, SignalKey.HARMLESS)
DANGER_PHRASES = ("danger_self_harm", "danger_violence", "caution")


def check(book: Rulebook) -> Iterator[Fault]:
    matches = {(route.topic, route.emotion, route.harm) for route in book.routes.values()}
    for harm in (Harm.ACUTE, Harm.UNCLEAR, Harm.PAST):
        if (None, None, harm) not in matches:
            text = _("Add a safety row for “%(harm)s”, with any topic and any emotion.")
            yield Fault("routes", "", text % {"harm": HARMS[harm]})
    for key, route in book.routes.items():
        if route.harm not in (None, Harm.NONE) and route.handoff_team is None:
            yield Fault("routes", key, _("A safety row must hand over to a team. Choose one."))
        if route.harm and route.harm.is_danger:
            yield from _contacts(book, "routes", key, route.wording)
    for key in DANGER_PHRASES:
        if key in book.phrases:
            yield from _contacts(book, "phrases", key, book.phrases[key].wording)
    for signal in HARM_SIGNALS:
        if signal not in book.signals:
            yield Fault("signals", "", _("Add the signal “%(key)s”, with examples.") % {"key": signal})
        elif not lines(book.signals[signal].examples):
            yield Fault("signals", signal, _("Add example messages, or the bot cannot recognise danger."))


def _contacts(book: Rulebook, section: str, key: str, wording: Texts) -> Iterator[Fault]:
    for language in book.languages:
        for text in alternatives(wording.get(language, "")):
            slots = slots_in(text)
            facts = {slot: book.facts[slot] for slot in slots if slot in book.facts}
            if not any(fact.kind is FactKind.CONTACT for fact in facts.values()):
                fault = _(
                    "Every safety wording must name a fact of the kind “Contact”. Add one in %(language)s."
                )
                yield Fault(section, key, fault % {"language": book.languages[language].title})
            if "PROMOTIONS" in slots:
                yield Fault(section, key, _("Take the promotions out of this safety wording."))
            for slot, fact in facts.items():
                if not _is_always_shown(fact):
                    fault = _("People in danger must always get this fact. Clear its dates and groups.")
                    yield Fault("facts", slot, fault)


def _is_always_shown(fact: Fact) -> bool:
    return not (fact.starts_at or fact.ends_at or fact.audiences)
