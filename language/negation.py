"""Whether a word is denied by those around it."""

from collections.abc import Sequence

from language.inflection import grammar_of
from language.lexicon import WORDS

REACH = 5


def is_negated(clause: Sequence[str], start: int, end: int) -> bool:
    """Of the words `clause[start:end]`. "Doesn't work want a refund" still wants one."""
    before = list(clause[max(0, start - REACH) : start])
    if grammar_of(clause[start]).is_absent(clause, start, end) or " ".join(before[-2:]) in WORDS.negator:
        return True
    while before and before[-1] in WORDS.seen_through:
        before.pop()
    # "Never opened or used" denies both.
    nearest = before if before and before[-1] in WORDS.alternative else before[-1:]
    return any(word in WORDS.negator for word in nearest)


def denials(clause: Sequence[str]) -> list[int]:
    """Where the words that deny something stand, however far their reach."""
    return [
        place
        for place, word in enumerate(clause[:-1])
        if word in WORDS.negator or (word in WORDS.no and is_negated(clause, place + 1, place + 2))
    ]
