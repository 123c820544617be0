"""A team's week: for each working day, its hours as text, such as "09:00-13:00, 14:00-18:00"."""

import re
from collections.abc import Mapping
from datetime import timedelta
from typing import NamedTuple

WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
DAY, NOON = timedelta(days=1), timedelta(hours=12)

_CLOCK = r"\s*([0-9]{1,2})(?:[:.]([0-5][0-9]))?\s*"
_SPAN = re.compile(f"{_CLOCK}[-–—]{_CLOCK}")


class Span(NamedTuple):
    """Counted from the day's midnight, so a night shift closes more than a day after it."""

    opens: timedelta
    closes: timedelta

    def __str__(self) -> str:
        closes = self.closes - DAY if self.closes > DAY else self.closes
        minutes = (moment // timedelta(minutes=1) for moment in (self.opens, closes))
        return "-".join(f"{count // 60:02}:{count % 60:02}" for count in minutes)


def spans(text: str) -> list[Span]:
    """One day's hours, earliest first, or `ValueError`."""
    return sorted(_span(part) for part in re.split("[,;]", text) if part.strip())


def tidy_week(week: Mapping[str, str]) -> dict[str, str]:
    """The one spelling that is stored: Monday first, full times, and no entry for a day off."""
    if not set(week) <= set(WEEKDAYS):
        raise ValueError(f"the days are {', '.join(WEEKDAYS)}")
    return {day: ", ".join(map(str, found)) for day in WEEKDAYS if (found := spans(week.get(day, "")))}


def _span(text: str) -> Span:
    if match := _SPAN.fullmatch(text):
        opens, closes = (timedelta(hours=int(match[at]), minutes=int(match[at + 1] or 0)) for at in (1, 3))
        # Whoever types "9-6" means six in the evening. A shift that does end next morning is "9-06".
        is_twelve_hour = closes <= opens < NOON + timedelta(hours=1) and not match[3].startswith("0")
        if opens < DAY and closes <= DAY and not is_twelve_hour:
            return Span(opens, closes if closes > opens else closes + DAY)
    raise ValueError("give hours by the 24-hour clock, such as 09:00-18:00")
