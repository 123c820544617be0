from datetime import date, datetime, time
from zoneinfo import ZoneInfo

import pytest

from policies.schema import Holiday
from routing.gate.hours import next_opening
from tests.gate.dialogue import edited, shop_book


def moscow(day, hour):
    return datetime(2030, 3, day, hour, tzinfo=ZoneInfo("Europe/Moscow"))


@pytest.mark.parametrize(
    ("hours", "now", "opening"),
    [
        ({}, moscow(13, 10), moscow(13, 10)),
        ({}, moscow(13, 21), moscow(14, 9)),
        ({"working_days": (1, 2, 3, 4, 5)}, moscow(15, 22), moscow(18, 9)),
        ({"opens_at": time(22), "closes_at": time(6)}, moscow(13, 3), moscow(13, 3)),
        ({"working_days": ()}, moscow(13, 10), None),
    ],
)
def test_next_opening(hours, now, opening):
    assert next_opening(edited(shop_book(), "teams", "managers", **hours), "managers", now) == opening


def test_holidays_close_the_teams_that_keep_hours():
    holiday = Holiday(title="Stocktaking", first_day=date(2030, 3, 13), last_day=date(2030, 3, 14))
    book = shop_book().model_copy(update={"holidays": {"stocktaking": holiday}})

    assert next_opening(book, "managers", moscow(13, 10)) == moscow(15, 9)
    assert next_opening(book, "safety", moscow(13, 10)) == moscow(13, 10)
