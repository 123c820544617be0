"""The reply check. It fails closed: outside its slots a draft may hold courtesy and nothing else."""

from collections.abc import Collection

from language.contacts import find_contacts
from language.numbers import has_figure
from routing.gate.brief import Brief
from routing.rulebook.slots import SLOT
from routing.voice.check.claims import claim_faults, has_assent, unlisted_clauses
from routing.voice.check.faults import Fault
from routing.voice.check.form import character_faults, manner_faults, slot_faults, slots_stand_alone
from routing.voice.check.grammar import grammar_for

MAX_CHARACTERS = 600


def check_draft(text: str, lang: str, slots: Collection[str], required: Collection[str]) -> tuple[str, ...]:
    """The reasons to refuse a draft: none when it may be sent."""
    grammar = grammar_for(lang)
    if not grammar:
        return (Fault.UNCHECKED_LANGUAGE,)
    if len(text) > MAX_CHARACTERS:
        return (Fault.TOO_LONG,)
    own_words = SLOT.sub(" ", text)
    faults = [] if any(map(str.isalpha, text)) else [Fault.EMPTY]
    if has_figure(grammar.idioms.sub(" ", own_words)):
        faults.append(Fault.FIGURE)
    if find_contacts(own_words):
        faults.append(Fault.CONTACT)
    faults += slot_faults(text, slots, required)
    faults += character_faults(own_words, grammar)
    faults += manner_faults(own_words)
    faults += claim_faults(text, grammar)
    distinct = dict.fromkeys(faults)
    if len(distinct) > 1:
        distinct.pop(Fault.NOT_COURTESY, None)
    return tuple(distinct)


def is_set_phrases(text: str, lang: str) -> bool:
    """Whether listed phrases alone make up the draft. A classifier can be fooled by someone who tries."""
    grammar = grammar_for(lang)
    return grammar is not None and not any(unlisted_clauses(text, grammar))


def check_for_brief(text: str, brief: Brief) -> tuple[str, ...]:
    """Stricter, since a Brief's slots are whole sentences, and any of them may be a refusal."""
    if faults := check_draft(text, brief.language, brief.slots, brief.slots):
        return faults
    if not slots_stand_alone(text, brief.slots):
        return (Fault.SLOT_MISPLACED,)
    grammar = grammar_for(brief.language)
    return (Fault.ADDED_RULE,) if grammar and has_assent(text, grammar) else ()
