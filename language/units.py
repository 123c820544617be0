"""The words that say what a number counts."""

from functools import lru_cache

from language.dates import MONTHS
from language.lexicon import WORDS

PERCENT = WORDS.percent.regex
_DAYS_IN = {"minute": 0, "hour": 0, "day": 1, "week": 7, "month": 30, "year": 365}


def currency_of(word: str) -> str:
    return WORDS.currency.meaning(word)


def days_in(word: str) -> int | None:
    return _DAYS_IN.get(WORDS.period.meaning(word))


@lru_cache(maxsize=10_000)
def is_unit(word: str) -> bool:
    kinds = (WORDS.measure, WORDS.piece, WORDS.period, WORDS.currency, WORDS.percent, WORDS.ordinal_ending)
    return any(word in kind for kind in kinds) or (len(word) > 3 and word in MONTHS)
