"""Finds what a draft says besides courtesy. A clause is a claim unless it is shown to be courtesy."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from routing.voice.check.faults import Fault
from routing.voice.check.grammar import SLOT_WORD, Clause, Grammar
from routing.voice.check.meaning import meaning_fault

_SENTENCE_END = re.compile(r"[.!?…\n]+|(?<=\}\})\s+(?=[A-ZА-ЯЁ{])")


class Unlisted(NamedTuple):
    """A clause that the listed phrases do not make up."""

    text: str
    sentence: str
    # Its words that lie in no phrase.
    loose: list[str]
    is_forbidden: bool


def claim_faults(text: str, grammar: Grammar) -> list[Fault]:
    faults = [Fault.ADDED_RULE] if _says_yes(text, grammar) else []
    doubtful = []
    for clause in unlisted_clauses(text, grammar):
        if named := [fault for fault, signs in grammar.signs.items() if signs.intersection(clause.loose)]:
            faults += named
        elif clause.is_forbidden or any(map(grammar.commits, clause.loose)):
            faults.append(Fault.NOT_COURTESY)
        else:
            doubtful.append((clause, sum(not grammar.is_familiar(word) for word in clause.loose)))
    judged = (meaning_fault(clause.text, clause.sentence, unfamiliar) for clause, unfamiliar in doubtful)
    return faults or list(filter(None, judged))


def unlisted_clauses(text: str, grammar: Grammar) -> Iterator[Unlisted]:
    """A clause is listed when phrases take in all its words and one is a courtesy, or when it is an aside."""
    for clauses in _sentences(text, grammar):
        sentence = [word for clause in clauses for word in clause.words]
        courteous = grammar.covered(grammar.courtesy, sentence)
        asides = grammar.covered(grammar.asides, sentence)
        listed = courteous | asides | grammar.covered(grammar.additions, sentence)
        forbidden, start = grammar.covered(grammar.never, sentence), 0
        for clause in clauses:
            # A slot that opens a clause speaks for itself; the words after it have to do so too.
            places = set(range(start + (clause.words[0] == SLOT_WORD), start + len(clause.words)))
            start += len(clause.words)
            if places & forbidden or not places <= (listed if places & courteous else asides):
                mentioned = grammar.covered(grammar.mentions, sentence)
                loose = [sentence[at] for at in sorted(places - listed - mentioned)]
                whole = ", ".join(part.text for part in clauses if part.words != [SLOT_WORD])
                yield Unlisted(clause.text, whole or clause.text, loose, bool(places & forbidden))


def has_assent(text: str, grammar: Grammar) -> bool:
    """Whether any clause is a bare "of course"."""
    return any(_is_assent(clause, grammar) for clauses in _sentences(text, grammar) for clause in clauses)


def _sentences(text: str, grammar: Grammar) -> list[list[Clause]]:
    return [grammar.clauses(sentence) for sentence in _SENTENCE_END.split(text)]


def _says_yes(text: str, grammar: Grammar) -> bool:
    """An "of course" may lead into a courtesy. After a question, before a slot or last, it is an answer."""
    for rest in text.split("?")[1:]:
        first = next((clause for clauses in _sentences(rest, grammar) for clause in clauses), None)
        if first and _is_assent(first, grammar):
            return True
    clauses = [clause for clauses in _sentences(text, grammar) for clause in clauses]
    next_words = [*(clause.words[0] for clause in clauses[1:]), SLOT_WORD]
    return any(
        word == SLOT_WORD and _is_assent(clause, grammar)
        for clause, word in zip(clauses, next_words, strict=False)
    )


def _is_assent(clause: Clause, grammar: Grammar) -> bool:
    own = [word for word in clause.words if word != SLOT_WORD]
    return bool(own) and len(grammar.covered(grammar.assent, own)) == len(own)
