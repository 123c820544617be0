"""When a team is at work."""

from collections.abc import Iterator
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from policies.hours import WEEKDAYS, spans
from routing.rulebook.schema import Rulebook

SEARCH_DAYS = 400


def local_time(book: Rulebook, now: datetime) -> datetime:
    return now.astimezone(ZoneInfo(book.business.time_zone))


def next_opening(book: Rulebook, team_key: str, now: datetime) -> datetime | None:
    """`now` itself while the team works; None if it never will."""
    now = local_time(book, now)
    # A team with no hours at all, such as the safety team, keeps no holidays either.
    if team_key not in book.teams or not book.teams[team_key].hours:
        return now
    return next((max(start, now) for start, end in _shifts(book, team_key, now) if now < end), None)


def is_open(book: Rulebook, team_key: str, now: datetime) -> bool:
    return next_opening(book, team_key, now) == now


def answer_due(book: Rulebook, team_key: str, now: datetime) -> datetime | None:
    """When the team's own answering time runs out, counted from its next working moment."""
    start = next_opening(book, team_key, now)
    if start is None or team_key not in book.teams:
        return None
    due = start + timedelta(minutes=book.teams[team_key].answer_within_minutes)
    return next_opening(book, team_key, due)


def promised_time(book: Rulebook, team_key: str, now: datetime) -> datetime | None:
    """As a person would name it: rounded, and never before it is due."""
    due = answer_due(book, team_key, now)
    if due is None:
        return None
    step = timedelta(minutes=15 if due - now < timedelta(hours=1) else 30)
    # By the clock on the wall, and then in UTC, where no hour comes twice.
    short_by = (due.replace(minute=0, second=0, microsecond=0) - due) % step
    return local_time(book, due.astimezone(UTC) + short_by)


def _shifts(book: Rulebook, team_key: str, now: datetime) -> Iterator[tuple[datetime, datetime]]:
    hours = book.teams[team_key].hours
    # From yesterday, because a night shift may still be running.
    for offset in range(-1, SEARCH_DAYS):
        day = now.date() + timedelta(days=offset)
        if not any(holiday.first_day <= day <= holiday.last_day for holiday in book.holidays.values()):
            # Adding to a local time moves the wall clock, so the hours hold on the day that clocks change.
            midnight = datetime.combine(day, time.min, now.tzinfo)
            for span in spans(hours.get(WEEKDAYS[day.weekday()], "")):
                yield midnight + span.opens, midnight + span.closes
