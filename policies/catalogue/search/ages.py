"""A child's age in a message, and the least age in a product's attributes."""

import re

from language.words import fold, words

OLDEST = 18
_STATED = re.compile(
    r"\b(\d\d?)[ -]*(?:(?:years?|yrs?)[ -]olds?|y\.?o\b|(?:[а-я]{1,2}[ -])?лет|год(?:а|ик\w*)?\b)(?! назад)"
    r"|\b(?:aged?|s?he(?:'?s| is)|ему|ей) (\d\d?)\b(?! (?:month|мес|week|недел))"
)


def stated_age(text: str) -> int | None:
    match = _STATED.search(fold(text))
    age = int(match[1] or match[2]) if match else OLDEST
    return age if age < OLDEST else None


def least_age(name: str, value: str) -> int | None:
    """From "Age: 6 and up". An age in months, or "from birth", is 0."""
    years = None if re.search("month|мес", value) else re.search(r"\b\d\d?\b", value)
    is_age = {"age", "ages", "возраст"} & set(words(name))
    return (int(years[0]) if years else 0) if is_age else None


def age_term(years: int) -> str:
    return f"age{years}"
