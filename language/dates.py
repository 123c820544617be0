"""Days named by the calendar: "on the 15th", «10 декабря», "28.12", "by Friday"."""

import re
from datetime import date, timedelta

from babel.dates import get_day_names, get_month_names

from language.folding import fold
from language.inflection import base_forms
from language.lexicon import BUILT_IN, WORDS

MONTHS = {
    spelling: number
    for code in BUILT_IN
    for width in ("wide", "abbreviated")
    for number, name in get_month_names(width, locale=code).items()
    for spelling in (fold(name).rstrip("."), fold(name)[:3])
}
_WEEKDAYS = {fold(name): number for code in BUILT_IN for number, name in get_day_names(locale=code).items()}
_DAY, _MONTH = rf"(?P<day>\d\d?){WORDS.ordinal_ending}?", f"(?P<month>{'|'.join(MONTHS)})"
_YEAR = r"(?:,? (?P<year>20\d\d))?"
_DATES = [
    re.compile(rf"\b{pattern}\b")
    for pattern in (
        r"(?P<year>20\d\d)-(?P<month>\d\d)-(?P<day>\d\d)",
        # Only with dots: 3/4 is March in one country and April in another.
        r"(?P<day>\d\d?)\.(?P<month>[01]\d)(?:\.(?P<year>(?:20)?\d\d))?",
        rf"{_DAY} (?:of )?{_MONTH}{_YEAR}",
        rf"{_MONTH} (?:the )?{_DAY}{_YEAR}",
        rf"(?={WORDS.day_of_month}\b)\D*{_DAY}",
    )
]
_FURTHEST_DAYS = 3660


def days_since(text: str, today: date) -> int | None:
    """Since the latest day, up to today, that the text can mean."""
    return _distance(fold(text), today, -1)


def days_until(text: str, today: date) -> int | None:
    return _distance(fold(text), today, 1)


def names_weekday(text: str) -> bool:
    return _weekday(fold(text)) is not None


def _weekday(folded: str) -> int | None:
    forms = (form for word in re.findall(r"\w+", folded) for form in base_forms(word))
    return next((_WEEKDAYS[form] for form in forms if form in _WEEKDAYS), None)


def _distance(folded: str, today: date, direction: int) -> int | None:
    if not (match := next(filter(None, (pattern.search(folded.strip()) for pattern in _DATES)), None)):
        weekday = _weekday(folded)
        return None if weekday is None else (weekday - today.weekday()) * direction % 7
    named = {part: MONTHS.get(typed) or int(typed) for part, typed in match.groupdict().items() if typed}
    for days in range(_FURTHEST_DAYS):
        day = today + timedelta(days * direction)
        if all(getattr(day, part) % 100 == value % 100 for part, value in named.items()):
            return days
    return None
