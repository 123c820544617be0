"""How strongly one word in Latin letters speaks for Russian, as the logarithm of the odds."""

import math
import re
from collections.abc import Callable
from functools import cache

from spellchecker import SpellChecker

from language.lexicon import ENGLISH, LANGUAGE_OF, WORDS, listed
from language.ru.latinised.spellings import best_reading, is_marked

# Says whether a folded Russian word is one that must not be missed.
IsVital = Callable[[str], bool] | None

_MOST, _MOST_IF_ENGLISH, _LEANING, _SHARED = 5.5, 2.0, 1.0, 0.3
_UNREAD, _PLAINLY_ENGLISH, _THIRD_LANGUAGE = -2.0, -4.0, -6.0
# The least for a dictionary word that also looks Russian, and for one that must not be missed.
_RUSSIAN_LOOKING, _VITAL = 2.5, 3.5
# An English word more common than this speaks for English, whatever it may be in Russian.
_EVEN_AT = -10.5
# The likelihood of a word in a language at large falls so much with each letter.
_ANY_WORD, _EACH_LETTER = -2.5, -2.3
# The dictionary's rarer words are full of names and of words from other languages.
_ENGLISH_FROM_COUNT = 300

SHARED, _MOSTLY_RUSSIAN = frozenset(listed("latinised_shared")), frozenset(listed("latinised_leaning"))
# Letters and endings that few brands have, and that other Slavic languages write otherwise.
_RUSSIAN_LOOK = re.compile(
    r"zh|kh|sh?ch(?!$)|y[au]|\w'(?!s$)|[46]|(?:ami|ogo|[sl][ij]a|[aeiy]la?s|[aeu]et|[aeiouy]j|[iouy]y|nibud)$"
)
_FOREIGN_LETTERS = re.compile(r"[^\x00-\x7f]|[cs]z")
_SLAVIC = frozenset(listed("latinised_slavic"))


def at_most(word: str) -> float:
    """With no look into the Russian dictionary, which most messages never need."""
    if word in SHARED:
        return _SHARED
    if word in _MOSTLY_RUSSIAN:
        return _LEANING
    if word in WORDS.latinised_neutral:
        return 0.0
    if _is_foreign(word):
        return _THIRD_LANGUAGE
    if word in ENGLISH:
        return _PLAINLY_ENGLISH
    share = _english().get(word)
    return _MOST if share is None else min(_MOST_IF_ENGLISH, max(_PLAINLY_ENGLISH, _EVEN_AT - share))


def evidence(word: str, is_vital: IsVital) -> float:
    if (most := at_most(word)) <= _SHARED or word in _MOSTLY_RUSSIAN:
        return most
    reading = best_reading(word)
    if not reading or (reading.is_strained and is_english(word)):
        return 0.0 if looks_russian(word) else _UNREAD
    elsewhere = max(_ANY_WORD + _EACH_LETTER * len(word), _english().get(word, -math.inf))
    if is_marked(reading.word, "Name", "Surn", "Patr", "Geox", "Trad", "Orgn"):
        return 0.0
    if is_english(word):
        least = _UNREAD
    elif reads_as(word, is_vital):
        least = _VITAL
    else:
        least = _RUSSIAN_LOOKING * looks_russian(word)
    return min(most, max(least, reading.likelihood - elsewhere))


def reads_as(word: str, is_vital: IsVital) -> bool:
    reading = best_reading(word) if is_vital and at_most(word) == _MOST else None
    return bool(is_vital and reading and not reading.is_strained and is_vital(reading.word.replace("ё", "е")))


def strangeness(word: str) -> float:
    """How far a word that is not English counts towards a third language."""
    if at_most(word) == _THIRD_LANGUAGE:
        return 2
    if at_most(word) < _MOST or looks_russian(word):
        return 0
    reading = best_reading(word)
    return 0.5 * reading.is_strained if reading else 1


def looks_russian(word: str) -> bool:
    return word.isascii() and bool(_RUSSIAN_LOOK.search(word)) and not is_english(word)


def _is_foreign(word: str) -> bool:
    return word in _SLAVIC or word in LANGUAGE_OF or bool(_FOREIGN_LETTERS.search(word))


def is_english(word: str) -> bool:
    return word in _english()


@cache
def _english() -> dict[str, float]:
    """The logarithm of each word's share."""
    counts = SpellChecker().word_frequency
    total = counts.total_words
    # As one string, so that all the memory of the checker's own table can be given back.
    listed = " ".join(f"{word}:{count}" for word, count in counts.items() if count >= _ENGLISH_FROM_COUNT)
    del counts
    entries = (entry.split(":") for entry in listed.split())
    return {word: math.log(int(count) / total) for word, count in entries}
