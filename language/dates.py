"""Days named by the calendar: "on the 15th", «10 декабря», "28.12", "by Friday"."""

import re
from collections.abc import Callable
from datetime import date, timedelta

from language.folding import fold

_MONTHS = (
    "jan(?:uary)?|янв(?:аря)?", "feb(?:ruary)?|фев(?:раля)?", "mar(?:ch)?|марта", "apr(?:il)?|апр(?:еля)?",
    "may|мая", "june?|июня", "july?|июля", "aug(?:ust)?|авг(?:уста)?", "sep(?:t|tember)?|сент?(?:ября)?",
    "oct(?:ober)?|окт(?:ября)?", "nov(?:ember)?|ноя(?:бря)?", "dec(?:ember)?|дек(?:абря)?",
)  # fmt: skip
_WEEKDAYS = (
    r"monday|понедельник\w?", r"tuesday|вторник\w?", "wednesday|сред[уые]", r"thursday|четверг\w?",
    "friday|пятниц[уые]", "saturday|суббот[уые]", "sunday|воскресень[еяю]",
)  # fmt: skip
_MONTH = f"(?P<month>{'|'.join(_MONTHS)})"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|-?го)?"
_YEAR = r"(?:,? (?P<year>20\d\d))?"
_DATES = [
    re.compile(rf"\b{pattern}\b")
    for pattern in (
        r"(?P<year>20\d\d)-(?P<month>\d\d)-(?P<day>\d\d)",
        # Only with dots: 3/4 is March in one country and April in another.
        r"(?P<day>\d\d?)\.(?P<month>[01]\d)(?:\.(?P<year>(?:20)?\d\d))?",
        rf"{_DAY} (?:of )?{_MONTH}{_YEAR}",
        rf"{_MONTH} (?:the )?{_DAY}{_YEAR}",
        r"(?:(?<=on the )|(?<=by the )|^(?:the )?)(?P<day>\d\d?)(?:st|nd|rd|th)(?! one| of)",
        r"(?P<day>\d\d?)(?:-?го| числа)",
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


def _distance(folded: str, today: date, direction: int) -> int | None:
    fits = _meaning(folded.strip())
    if not fits:
        return None
    return next((days for days in range(_FURTHEST_DAYS) if fits(today + timedelta(days * direction))), None)


def _meaning(folded: str) -> Callable[[date], bool] | None:
    if match := next(filter(None, (pattern.search(folded) for pattern in _DATES)), None):
        named = {part: _number(typed) for part, typed in match.groupdict().items() if typed}
        return lambda day: all(getattr(day, part) % 100 == value % 100 for part, value in named.items())
    weekday = _weekday(folded)
    return None if weekday is None else lambda day: day.weekday() == weekday


def _number(typed: str) -> int:
    if typed.isdecimal():
        return int(typed)
    return next(number for number, names in enumerate(_MONTHS, start=1) if re.fullmatch(names, typed))


def _weekday(folded: str) -> int | None:
    return next((day for day, names in enumerate(_WEEKDAYS) if re.search(rf"\b(?:{names})\b", folded)), None)
