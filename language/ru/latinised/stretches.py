"""Finds the runs of words, among a message's Latin ones, that are Russian."""

import re
from collections.abc import Sequence

from language.lexicon import listed
from language.ru.latinised.evidence import (
    SHARED,
    IsVital,
    at_most,
    evidence,
    is_english,
    reads_as,
    strangeness,
)
from language.ru.latinised.spellings import COMMON, best_reading, is_marked

# What the evidence of a stretch must outweigh at each end: at the message's own, or beside other words.
_AT_EDGE, _AMID_WORDS = 1.5, 4.5
# With this share of words that are neither Russian nor English, a message is in a third language.
_STRANGE_SHARE = 0.3
# Half that share is enough without these spellings, which other Slavic languages do not use.
_ONLY_RUSSIAN = re.compile(
    r"[szk]h|y[auo]|[aeioy]y|['46x]|[aeu]et|ii\b|\b(?:est|net|eto|che|chto|kak|skolko|stoit)\b"
)


def russian_stretches(tokens: Sequence[re.Match[str]], is_vital: IsVital) -> list[slice]:
    words = [token[0].lower() for token in tokens]
    if not words:
        return []
    is_all_latin = not re.search("[а-яА-Я]", tokens[0].string)
    if is_all_latin and set(words) <= set(listed("latinised_alone")):
        return [slice(None)]
    edge = _AT_EDGE if is_all_latin else _AMID_WORDS
    if not _best_stretches([at_most(word) for word in words], edge):
        return []
    names = look_like_names(tokens)
    odds = [0.0 if is_name else evidence(word, is_vital) for word, is_name in zip(words, names, strict=True)]
    ordinary = [word for word, is_name in zip(words, names, strict=True) if not is_name]
    if _is_third_language(ordinary, is_vital):
        return []
    stretches = _best_stretches(odds, edge)
    if not any(names) and is_all_latin and not any(is_english(word) and word not in SHARED for word in words):
        return stretches
    says = [odd > 1 and _says_something(word) for word, odd in zip(words, odds, strict=True)]
    return [stretch for stretch in stretches if any(says[stretch])]


def possibly_russian(words: Sequence[str]) -> list[str]:
    return [
        word for stretch in _best_stretches(list(map(at_most, words)), _AT_EDGE) for word in words[stretch]
    ]


def _is_third_language(words: Sequence[str], is_vital: IsVital) -> bool:
    is_likely = _ONLY_RUSSIAN.search(" ".join(words)) or any(reads_as(word, is_vital) for word in words)
    return sum(map(strangeness, words)) > _STRANGE_SHARE * (len(words) + 1) * (1 if is_likely else 0.5)


def _says_something(word: str) -> bool:
    """Adjectives and rare nouns alone may be a street or a brand: "Chistaya Liniya", "matryoshka doll"."""
    reading = best_reading(word)
    if not reading or not is_marked(reading.word, "nomn"):
        return bool(reading)
    return not is_marked(reading.word, "ADJF") and reading.likelihood >= COMMON


def _best_stretches(odds: Sequence[float], edge: float) -> list[slice]:
    """The runs of words whose evidence, less the cost of their ends, adds up to the most."""
    outside: tuple[float, list[slice]] = (0.0, [])
    inside, start, before = -edge, 0, outside[1]
    for place, odd in enumerate(odds):
        if outside[0] - _AMID_WORDS > inside:
            inside, start, before = outside[0] - _AMID_WORDS, place, outside[1]
        inside += odd
        ended = inside - (edge if place + 1 == len(odds) else _AMID_WORDS)
        if ended > outside[0]:
            outside = (ended, [*before, slice(start, place + 1)])
    return outside[1]


def look_like_names(tokens: Sequence[re.Match[str]]) -> list[bool]:
    """Capitals in mid-sentence mark a name or a brand, unless the word is shouted or all words have them."""
    if len(tokens) > 3 and all(token[0][0].isupper() for token in tokens):
        return [False] * len(tokens)
    return [
        token[0] != token[0].lower()
        and not (token[0].isupper() and len(token[0]) > 2)
        and not token.string.isupper()
        and token.string[max(0, token.start() - 5) : token.start()].rstrip(' "«(')[-1:] not in ".!?\n"
        for token in tokens
    ]
