"""Dictionary forms of folded Russian and English words."""

import re
import threading
from functools import cache, lru_cache
from typing import Any

import pymorphy3
import Stemmer

_RUSSIAN = re.compile(r"[а-я]{1,30}")
# A rarer reading of a word is left out: «стали» is a verb far more often than it is steel.
_LIKELY_READING = 0.15
_ENDINGS = (
    ("ies", "y"), ("ied", "y"), ("es", ""), ("s", ""), ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e"),
)  # fmt: skip
_IRREGULAR_WORDS = """
    break/broke/broken bring/brought buy/bought burn/burnt catch/caught child/children come/came die/dying
    eat/ate/eaten fall/fell/fallen find/found get/got/gotten give/gave/given go/went/gone/goes/going
    have/has/had hold/held keep/kept lose/lost make/made man/men pay/paid person/people say/said sell/sold
    send/sent speak/spoke/spoken steal/stole/stolen take/took/taken tear/tore/torn tell/told wear/wore/worn
    woman/women write/wrote/written
"""
_IRREGULAR = {form: forms.split("/")[0] for forms in _IRREGULAR_WORDS.split() for form in forms.split("/")}
_english = Stemmer.Stemmer("english")
_english_lock = threading.Lock()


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


def is_russian_noun(word: str) -> bool:
    return is_russian(word) and _readings(word)[0][1] == "NOUN"


def stem(word: str) -> str:
    """One key that a word shares with its relatives, for search and statistics."""
    if is_russian(word):
        return _readings(word)[0][0]
    with _english_lock:
        return str(_english.stemWord(_IRREGULAR.get(word, word)))


def base_forms(word: str) -> frozenset[str]:
    """What the word may be an inflection of. Stricter than a stem: "operating" is no "operator"."""
    if is_russian(word):
        return frozenset({word, *(lemma for lemma, _ in _readings(word))})
    word = word.removesuffix("'s").replace("'", "")
    bases = {word.removesuffix(ending) + tail for ending, tail in _ENDINGS if word.endswith(ending)}
    if word.endswith(("ed", "ing")):
        bases |= {base[:-1] for base in bases if base[-2:] == base[-1:] * 2}
    return frozenset({word, _IRREGULAR.get(word, word), *(base for base in bases if len(base) > 2)})


def russian_forms(lemma: str, part_of_speech: str) -> set[str]:
    """Every inflection of a dictionary word."""
    parses = [parse for parse in russian().parse(lemma) if part_of_speech == parse.tag.POS]
    return {lemma} | {form.word.replace("ё", "е") for parse in parses for form in parse.lexeme}


def vocabulary(listed: str) -> frozenset[str]:
    """A set of words, written as one string to keep long lists readable."""
    return frozenset(listed.split())
