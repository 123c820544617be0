"""Words, sentences and phrases, however they are spelt or inflected."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from language.folding import fold
from language.inflection import base_forms, stem
from language.lexicon import WORDS, listed
from language.negation import is_negated

__all__ = ["WORD", "PhraseMatch", "find_phrases", "fold", "is_common", "sentences", "stems", "words"]

WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
_SENTENCE_END = re.compile(r"\n|(?<=[.!?…])(?<!\b[^\W\d]\.)(?<!\b[MD]r\.)(?<!\bул\.)[ \t]+|(?<=[。！？])")
_CLAUSE_END = re.compile(r"[,;:.!?()—\n]| - ")


class PhraseMatch(NamedTuple):
    phrase: str
    # The match is words(text)[start:end].
    start: int
    end: int
    negated: bool


class _Phrase(NamedTuple):
    text: str
    forms: tuple[frozenset[str], ...]


def words(text: str) -> list[str]:
    """Folded, without punctuation."""
    return WORD.findall(fold(text))


def stems(text: str) -> list[str]:
    return [stem(word) for word in words(text)]


def is_common(word: str) -> bool:
    """Any message may hold it, so it says nothing of the subject."""
    return stem(word) in common_stems()


@cache
def common_stems() -> frozenset[str]:
    return frozenset(map(stem, listed("common")))


def sentences(text: str) -> list[str]:
    """As they were written."""
    return [stripped for part in _SENTENCE_END.split(text) if (stripped := part.strip())]


def find_phrases(text: str, phrases: Iterable[str]) -> list[PhraseMatch]:
    """Every whole-word match in any inflection, in the order of the text, the longest first."""
    by_first_word = _index(tuple(phrases))
    if not by_first_word:
        return []
    places, forms, all_forms = _read(text)
    if by_first_word.keys().isdisjoint(all_forms):
        return []
    matches = []
    for start, (clause, offset) in enumerate(places):
        candidates = {phrase for form in forms[start] for phrase in by_first_word.get(form, ())}
        for phrase in sorted(candidates, key=lambda phrase: (-len(phrase.forms), phrase.text)):
            size = len(phrase.forms)
            here = forms[start : start + size]
            if len(here) == size and all(map(frozenset.intersection, here, phrase.forms)):
                negated = is_negated(clause, offset, offset + size)
                matches.append(PhraseMatch(phrase.text, start, start + size, negated))
    return matches


@lru_cache(maxsize=32)
def _read(text: str) -> tuple[list[tuple[list[str], int]], list[frozenset[str]], frozenset[str]]:
    """Each word's clause and place in it, each word's forms, and all the forms together."""
    clauses = [WORD.findall(clause) for clause in _CLAUSE_END.split(fold(text))]
    places = [(clause, offset) for clause in clauses for offset in range(len(clause))]
    forms = [_forms(clause[offset]) for clause, offset in places]
    return places, forms, frozenset().union(*forms)


@lru_cache(maxsize=50_000)
def _forms(word: str) -> frozenset[str]:
    # So that the phrase "not opened" finds "haven't opened".
    return frozenset({"not"}) if WORDS.negator.meaning(word) == "plain" else base_forms(word)


@lru_cache(maxsize=512)
def _index(phrases: tuple[str, ...]) -> dict[str, list[_Phrase]]:
    index = defaultdict(list)
    for text in phrases:
        if forms := tuple(_forms(word) for word in words(text)):
            for form in forms[0]:
                index[form].append(_Phrase(text, forms))
    return dict(index)
