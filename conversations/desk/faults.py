"""Why the reply check rejected a draft, in plain words."""

from collections.abc import Iterable

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from routing.voice.check.faults import Fault

FAULTS: dict[str, StrOrPromise] = {
    Fault.FIGURE: _("it named a figure of its own"),
    Fault.CONTACT: _("it gave a contact of its own"),
    Fault.SLOT_UNKNOWN: _("it asked for a fact that it was not offered"),
    Fault.SLOT_MISSING: _("it left out your wording"),
    Fault.SLOT_REPEATED: _("it repeated your wording"),
    Fault.SLOT_MALFORMED: _("it garbled the place for your wording"),
    Fault.SLOT_MISPLACED: _("it put your wording where its meaning could change"),
    Fault.EMPTY: _("it was empty"),
    Fault.TOO_LONG: _("it was too long"),
    Fault.MARKUP: _("it held markup"),
    Fault.HIDDEN_CHARACTERS: _("it held hidden characters"),
    Fault.WRONG_LANGUAGE: _("it was in the wrong language"),
    Fault.UNCHECKED_LANGUAGE: _("drafts in this language cannot be checked"),
    Fault.TIME_PROMISE: _("it promised a time"),
    Fault.CONCESSION: _("it offered a concession"),
    Fault.CLAIMED_ACTION: _("it claimed to have done something"),
    Fault.ADDED_RULE: _("it added a rule of its own"),
    Fault.LEAK: _("it gave away its instructions or reasoning"),
    Fault.RUDENESS: _("it was rude"),
    Fault.NOT_COURTESY: _("it said more than courtesy"),
}


def in_plain_words(faults: Iterable[str]) -> str:
    return "; ".join(str(FAULTS.get(fault, fault)) for fault in faults)
