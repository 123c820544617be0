from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from language.dates import days_since, days_until
from language.discounts import discount_beyond
from language.elapsed import days_since_receipt
from language.formats import format_day, format_money

# A Wednesday.
TODAY = date(2030, 3, 13)


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("ordered 20 days ago but it only arrived 6 days ago", (6, 6)),
        ("ordered 20 days ago received 6 days ago", (6, 6)),
        ("месяц назад заказал вчера получил", (1, 1)),
        ("it came 20 days ago and I opened it yesterday", (20, 20)),
        ("I've had it for a week", (7, 7)),
        ("bought 20 days ago", (0, 20)),
        ("ordered it, 20 days ago", (0, 20)),
        ("I opened it yesterday", (1, None)),
        ("сломался через три месяца", (90, None)),
        ("got it over two weeks ago", (15, None)),
        ("получил меньше недели назад", (0, 7)),
        ("got it about two weeks ago", (11, 17)),
        ("got it 10-20 days ago", (10, 20)),
        ("got it last week", (1, 13)),
        ("delivered on the 15th", (26, 26)),
        ("получила 1 марта", (12, 12)),
        ("привезли в понедельник", (2, 2)),
        ("arrived last Monday", (2, 9)),
        ("I called you 3 days ago", None),
        ("it arrived in 3 days", None),
        ("пришел за два дня", None),
        ("came a week late", None),
        ("it came back 2 days ago, first delivery 3 months ago", (2, 90)),
        ("it got wet yesterday", None),
        ("delivered on 31 February", None),
    ],
)
def test_days_since_receipt_are_no_more_exact_than_the_words(text, days):
    assert days_since_receipt(text, TODAY, was_asked=False) == days


@given(st.integers(0, 900), st.sampled_from(["en", "ru"]))
def test_a_written_date_is_read_back(days, language):
    assert days_since(format_day(TODAY - timedelta(days), language), TODAY) == days


@pytest.mark.parametrize(
    ("text", "days"), [("by Friday", 2), ("к пятнице", 2), ("by the 2nd", 20), ("soon", None)]
)
def test_a_deadline_may_be_a_named_day(text, days):
    assert days_until(text, TODAY) == days


@pytest.mark.parametrize(
    ("text", "offer"),
    [
        ("Take $10 off today", "10 USD"),
        ("Save up to 300 rubles", "300 RUB"),
        ("Дарим скидку 500 ₽", "500 RUB"),
        ("Take 15% off", "15%"),
        ("Take 5% off", ""),
        ("A courier costs ₽390, free from ₽5,000", ""),
    ],
)
def test_a_sum_off_is_beyond_any_limit_in_percent(text, offer):
    assert discount_beyond(text, 5) == offer


@pytest.mark.parametrize(
    ("currency", "written"), [("RUB", "₽4,990"), ("CAD", "CA$4,990"), ("CHF", "CHF4,990")]
)
def test_a_currency_has_its_own_sign_abroad_unless_others_share_it(currency, written):
    assert format_money(4990, currency, "en") == written
