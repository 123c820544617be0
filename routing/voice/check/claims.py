"""Finds what a draft says besides courtesy. Whatever no known phrase accounts for is taken for a claim."""

import re

from routing.rulebook.slots import SLOT
from routing.voice.check.faults import Fault
from routing.voice.check.grammar import SLOT_WORD, Grammar

_SENTENCE_END = re.compile(r"[.!?…\n]+|(?<=\}\})\s+(?=[A-ZА-ЯЁ{])")
_CLAUSE_END = re.compile(r"[^\w\s'’{}-]|\s-\s")

Clause = list[str]


def claim_faults(text: str, grammar: Grammar, *, phrases_only: bool = False) -> list[Fault]:
    sentences = [clauses for part in _SENTENCE_END.split(text) if (clauses := _clauses(part, grammar))]
    faults = [fault for clauses in sentences for fault in _sentence_faults(clauses, grammar, phrases_only)]
    if _says_yes([clause for clauses in sentences for clause in clauses], grammar):
        faults.append(Fault.ADDED_RULE)
    return faults


def has_assent(text: str, grammar: Grammar) -> bool:
    """Whether any clause is a bare "of course"."""
    parts = _SENTENCE_END.split(text)
    return any(_is_assent(clause, grammar) for part in parts for clause in _clauses(part, grammar))


def _clauses(sentence: str, grammar: Grammar) -> list[Clause]:
    clauses = []
    for part in _CLAUSE_END.split(sentence):
        first, *after_slots = SLOT.split(part)[::2]
        clause = grammar.read(first)
        for text in after_slots:
            clause += [SLOT_WORD, *grammar.read(text)]
        if clause:
            clauses.append(clause)
    return clauses


def _sentence_faults(clauses: list[Clause], grammar: Grammar, phrases_only: bool) -> list[Fault]:
    """Each word must be harmless or lie in a known phrase, and each clause hold a courtesy or be an aside."""
    sentence = [word for clause in clauses for word in clause]
    courteous = grammar.covered(grammar.courtesy, sentence)
    asides = grammar.covered(grammar.asides, sentence)
    known = courteous | asides | grammar.covered(grammar.additions, sentence)
    if not phrases_only:
        known |= {at for at, word in enumerate(sentence) if grammar.is_harmless(word)}
        courteous |= {at for at, word in enumerate(sentence) if grammar.is_cue(word)}
    stray, start = grammar.covered(grammar.never, sentence), 0
    for clause in clauses:
        # A slot that opens a clause speaks for itself; the words after it have to do so too.
        places = set(range(start + (clause[0] == SLOT_WORD), start + len(clause)))
        stray |= places - known if places & courteous else places - asides
        start += len(clause)
    if not stray:
        return []
    stray_words = {sentence[at] for at in stray}
    named = [fault for fault, signs in grammar.signs.items() if signs & stray_words]
    return named or [Fault.SLOT_MISPLACED if SLOT_WORD in stray_words else Fault.NOT_COURTESY]


def _says_yes(clauses: list[Clause], grammar: Grammar) -> bool:
    """ "Of course" may lead into a courtesy. Before a slot, or with nothing after it, it is an answer."""
    following = [*clauses[1:], [SLOT_WORD]]
    return any(
        after[0] == SLOT_WORD and _is_assent(clause, grammar)
        for clause, after in zip(clauses, following, strict=False)
    )


def _is_assent(clause: Clause, grammar: Grammar) -> bool:
    own = [word for word in clause if word != SLOT_WORD]
    return bool(own) and len(grammar.covered(grammar.assent, own)) == len(own)
