"""What each built-in language's grammar tells of a folded word. Other languages get the English rules."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Protocol

from language import en, ru


class Grammar(Protocol):
    def stem(self, word: str) -> str: ...
    def base_forms(self, word: str) -> frozenset[str]: ...
    def names_things(self, word: str) -> bool: ...
    def is_past(self, word: str) -> bool: ...
    def is_absent(self, clause: Sequence[str], start: int, end: int) -> bool: ...


def grammar_of(word: str) -> Grammar:
    return ru if ru.is_russian(word) else en


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """One key that a word shares with its relatives, for search and statistics."""
    return grammar_of(word).stem(word)


def base_forms(word: str) -> frozenset[str]:
    """What the word may be an inflection of. Stricter than a stem: "operating" is no "operator"."""
    return grammar_of(word).base_forms(word)
