"""Days that lie ahead: of a visit, of a deadline, and of a lead time."""

import re
from datetime import date, timedelta

import numpy as np

from language.dates import days_since, days_until, names_weekday
from language.folding import fold
from language.lexicon import WORDS
from language.reading import read_mentions

# A date with no year that was this lately is not taken for next year's, nor the other way round.
NEAR_DAYS = 60
_DEADLINE = re.compile(rf"\b({WORDS.deadline})\b(?=((?:\W+\w+){{1,4}}))")
_LEAD_TIME = re.compile(
    rf"(?:(?P<least>\d{{1,3}}) ?(?:[-—]|{WORDS.range}) ?)?(?P<most>\d{{1,3}}) "
    rf"(?P<working>{WORDS.working_day} )?(?P<period>{WORDS.period})\b"
)


def days_ahead(text: str, today: date, *, was_asked: bool) -> int | None:
    """`was_asked` lets a bare "two weeks" count."""
    mentions = read_mentions(text)
    if (until := days_until(text, today)) is not None:
        since = days_since(text, today)
        return None if since is not None and since < NEAR_DAYS < until else until
    if mentions.deadline_days is not None:
        return mentions.deadline_days
    return mentions.days if was_asked and not mentions.days_ago else None


def names_coming_date(text: str, today: date) -> bool:
    """A date that was last most of a year ago, and is soon to come again."""
    since, until = days_since(text, today), days_until(text, today)
    return not (since is None or until is None or names_weekday(text)) and until < NEAR_DAYS < since


def deadline_in(text: str, today: date) -> date | None:
    """The last day that "by Friday", "before the 10th" or "tomorrow" allows."""
    for match in _DEADLINE.finditer(fold(text)):
        if (days := days_ahead("by" + match[2], today, was_asked=False)) is not None:
            return today + timedelta(days - (WORDS.deadline.meaning(match[1]) == "before"))
    days = read_mentions(text).deadline_days
    return None if days is None else today + timedelta(days)


def lead_time(text: str, today: date) -> tuple[date, date] | None:
    """The earliest and the latest day over all the ranges that a text states, as in "3–7 working days"."""
    days = [
        _after(today, int(count or 0), only_working=bool(match["working"]))
        for match in _LEAD_TIME.finditer(fold(text))
        if WORDS.period.meaning(match["period"]) == "day"
        for count in (match["least"], match["most"])
    ]
    return (min(days), max(days)) if days else None


def _after(day: date, count: int, *, only_working: bool) -> date:
    if not (only_working and count):
        return day + timedelta(count)
    # A day off counts as the working day before it.
    return date.fromisoformat(str(np.busday_offset(day, count, roll="backward")))
