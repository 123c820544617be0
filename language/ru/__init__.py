"""Russian grammar, as `language.inflection.Grammar` asks for it, from pymorphy's dictionary."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

import pymorphy3

from language.lexicon import WORDS

_RUSSIAN = re.compile(r"[а-я]{1,30}")
# A rarer reading of a word is left out: «стали» is a verb far more often than it is steel.
_LIKELY_READING = 0.15


@cache
def russian() -> Any:
    return pymorphy3.MorphAnalyzer()


def is_russian(word: str) -> bool:
    return bool(_RUSSIAN.fullmatch(word))


@lru_cache(maxsize=50_000)
def _readings(word: str) -> tuple[tuple[str, str], ...]:
    parses = russian().parse(word)
    likely = parses[:1] + [parse for parse in parses[1:] if parse.score >= _LIKELY_READING]
    return tuple((parse.normal_form.replace("ё", "е"), str(parse.tag.POS)) for parse in likely)


def stem(word: str) -> str:
    return _readings(word)[0][0]


def base_forms(word: str) -> frozenset[str]:
    return frozenset({word, *(lemma for lemma, _ in _readings(word))})


def is_russian_noun(word: str) -> bool:
    return is_russian(word) and _readings(word)[0][1] == "NOUN"


names_things = is_russian_noun


def is_past(word: str) -> bool:
    return word.endswith(("л", "ла", "ло", "ли"))


def is_absent(clause: Sequence[str], start: int, end: int) -> bool:
    """«Нет чека» and «чека нет» deny. Only a genitive can: «нет упаковка целая» is an answer."""
    before, after = " ".join(clause[max(0, start - 2) : start]), " ".join(clause[end : end + 5])
    if not names_things(clause[start]) or not WORDS.absent.occur_in(f"{before} {after}"):
        return False
    is_genitive = any(tag.case in ("gent", "gen2") for tag in russian().tag(clause[start]))
    is_beside = re.search(rf"\b{WORDS.absent}$", before) or WORDS.absent.regex.match(after)
    return after == "нет" or bool(is_beside and is_genitive)


def inflections(lemma: str) -> set[str]:
    """A word of another language has only itself."""
    parses = [parse for parse in russian().parse(lemma) if parse.tag.case == "nomn"]
    lexeme = max(parses, key=lambda parse: parse.tag.POS == "NUMR").lexeme if parses else ()
    return {lemma} | {form.word for form in lexeme}
