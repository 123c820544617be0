from datetime import UTC, date, datetime
from decimal import Decimal
from zoneinfo import ZoneInfo

import pytest

from language.formats import format_day, format_list, format_moment, format_money

# Already 2 January in Moscow.
NOW = datetime(2027, 1, 1, 22, 0, tzinfo=UTC)


@pytest.mark.parametrize(
    ("day", "lang", "text"),
    [
        (2, "en", "today at 09:00 (Moscow, UTC+3)"),
        (3, "ru", "завтра в 09:00 (Москва, UTC+3)"),
        (4, "en", "on Monday, 4 January at 09:00 (Moscow, UTC+3)"),
        (6, "ru", "в среду, 6 января в 09:00 (Москва, UTC+3)"),
        (4, "de", "4. Januar 2027, 09:00 (Moskau, UTC+3)"),
    ],
)
def test_moments_are_told_in_their_own_time_zone(day, lang, text):
    assert format_moment(datetime(2027, 1, day, 9, tzinfo=ZoneInfo("Europe/Moscow")), NOW, lang) == text


@pytest.mark.parametrize(
    ("zone", "named"),
    [
        ("UTC", "UTC"),
        ("Etc/GMT-3", "UTC+3"),
        ("Asia/Kathmandu", "Kathmandu, UTC+5:45"),
        ("America/New_York", "New York, UTC-5"),
    ],
)
def test_any_zone_is_named(zone, named):
    assert format_moment(NOW.astimezone(ZoneInfo(zone)), NOW, "en").endswith(f" ({named})")


def test_money_shows_cents_only_when_there_are_some():
    assert format_money(Decimal("1200.00"), "USD", "en") == "$1,200"
    assert format_money(Decimal("1500.5"), "RUB", "ru") == "1\xa0500,50\xa0₽"


def test_days_and_lists():
    assert format_day(date(2027, 1, 4), "ru") == "4 января 2027"
    assert format_list(["а", "б", "в"], "ru", alternatives=True) == "а, б или в"


def test_an_unknown_language_code_is_written_as_english():
    assert format_list(["a", "b"], "qq") == "a and b"
