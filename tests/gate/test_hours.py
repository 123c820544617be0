from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import pytest

from policies.hours import tidy_week
from policies.schema import Holiday
from routing.rulebook.hours import answer_due, next_opening, promised_time
from tests.gate.dialogue import edited, shop_book


def moscow(day, hour):
    return datetime(2030, 3, day, hour, tzinfo=ZoneInfo("Europe/Moscow"))


def book_with(hours):
    return edited(shop_book(), "teams", "managers", hours=hours)


SHORT_SATURDAY = {"fri": "09:00-21:00", "sat": "10:00-14:00", "mon": "08:00-13:00, 14:00-18:00"}
FRIDAY_NIGHT = {"fri": "22:00-06:00"}


# The 15th is a Friday.
@pytest.mark.parametrize(
    ("hours", "now", "opening"),
    [
        (SHORT_SATURDAY, moscow(15, 15), moscow(15, 15)),
        (SHORT_SATURDAY, moscow(15, 21), moscow(16, 10)),
        (SHORT_SATURDAY, moscow(16, 15), moscow(18, 8)),
        (SHORT_SATURDAY, moscow(18, 13), moscow(18, 14)),
        (FRIDAY_NIGHT, moscow(15, 3), moscow(15, 22)),
        (FRIDAY_NIGHT, moscow(16, 3), moscow(16, 3)),
        (FRIDAY_NIGHT, moscow(16, 6), moscow(22, 22)),
        ({"fri": "00:00-24:00"}, moscow(15, 23), moscow(15, 23)),
        ({"sat": "01:00-05:00"}, datetime(2030, 3, 15, 23, tzinfo=UTC), moscow(16, 2)),
        ({}, moscow(17, 3), moscow(17, 3)),
    ],
)
def test_next_opening(hours, now, opening):
    assert next_opening(book_with(hours), "managers", now) == opening


def test_an_answer_that_would_fall_due_after_an_early_closing_is_due_at_the_next_opening():
    assert answer_due(book_with(SHORT_SATURDAY), "managers", moscow(16, 13)) == moscow(18, 8)


@pytest.mark.parametrize(
    ("minutes", "now", "promised"),
    [
        (15, "14:22:00", "14:45"),
        (15, "14:30:00", "14:45"),
        (15, "14:30:01", "15:00"),
        (120, "12:07:00", "14:30"),
    ],
)
def test_the_time_promised_is_round_and_never_early(minutes, now, promised):
    book = edited(book_with({}), "teams", "managers", answer_within_minutes=minutes)
    asked, due = (datetime.fromisoformat(f"2030-03-13T{clock}+03:00") for clock in (now, promised))
    assert promised_time(book, "managers", asked) == due


def test_hours_follow_the_wall_clock_on_the_day_that_it_changes():
    book = edited(book_with({"sun": "09:00-18:00"}), "business", time_zone="Europe/Berlin")
    opening = next_opening(book, "managers", datetime(2030, 3, 30, 12, tzinfo=UTC))
    assert opening == datetime(2030, 3, 31, 7, tzinfo=UTC)


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("9-18", "09:00-18:00"),
        (" 14 – 18.30; 9:15—13 ", "09:15-13:00, 14:00-18:30"),
        ("22-6", "22:00-06:00"),
        ("10-02", "10:00-02:00"),
        ("18-0", "18:00-24:00"),
        ("0-24", "00:00-24:00"),
        ("09:00-09:00", "09:00-09:00"),
    ],
)
def test_typed_hours_are_stored_in_one_spelling(typed, stored):
    assert tidy_week({"sun": " ", "sat": typed}) == tidy_week({"sat": stored}) == {"sat": stored}


@pytest.mark.parametrize("typed", ["9", "9-6", "12:30-5", "11-11", "9-25", "24-6", "9:60-18", "9am-6pm"])
def test_hours_that_could_be_misread_are_refused(typed):
    with pytest.raises(ValueError, match="24-hour clock"):
        tidy_week({"mon": typed})


def test_holidays_close_the_teams_that_keep_hours():
    holiday = Holiday(title="Stocktaking", first_day=date(2030, 3, 13), last_day=date(2030, 3, 14))
    book = shop_book().model_copy(update={"holidays": {"stocktaking": holiday}})

    assert next_opening(book, "managers", moscow(13, 10)) == moscow(15, 9)
    assert next_opening(book, "safety", moscow(13, 10)) == moscow(13, 10)
