import pytest
from hypothesis import given
from hypothesis import strategies as st

from policies.catalogue.ownership import contact_key, is_same_phone
from routing.gate.events import EventKind

NUMBERS = [
    "Q8N3T5ZD",
    "PLVRTKWQS",
    "NET-DE-77120",
    "00ЦБ-000931",
    "PO/2031/0088",
    "305-1234567-7654321",
    "4155550199",
]


@pytest.mark.parametrize("number", NUMBERS)
def test_any_number_that_imports_can_be_looked_up(talk, import_file, number):
    import_file("orders", f"number,status,email\n{number},shipped,kim@example.com")
    for dialogue in (
        [f"Where is my order {number}? My e-mail is kim@example.com"],
        ["where is my order", f"{number.lower()}, kim@example.com"],
        ["where is my order", "kim@example.com", number],
        ["where is my order", number, "kim@example.com"],
    ):
        assert f"{number} is on its way" in talk(*dialogue).reply


def test_a_number_that_exists_is_answered_like_one_that_does_not(talk, import_file):
    import_file("orders", "number,status,email\nPLVRTKWQS,shipped,kim@example.com")
    for template in ("{}", "where is my order {}", "{} eve@example.com"):
        real, made_up = (talk(template.format(number)) for number in ("PLVRTKWQS", "PLVRTKWQZ"))
        assert (real.reply, real.choices, real.events) == (made_up.reply, made_up.choices, made_up.events)
    assert [event.kind for event in real.events] == [EventKind.ORDER_MISS]


@pytest.mark.parametrize(
    ("stored", "typed"),
    [
        ("+61 491 570 006", "0491 570 006"),
        ("+33 6 39 98 00 11", "06.39.98.00.11"),
        ("+33 6 39 98 00 11", "0033 6 39 98 00 11"),
        ("+375 29 555-02-13", "8 029 555-02-13"),
        ("067 555 0213", "+380 67 555 0213"),
        ("+44 7700 900456", "07700 900456"),
        ("+34 612 345 678", "612 345 678"),
    ],
)
def test_a_phone_proves_an_order_in_its_national_or_international_form(talk, import_file, stored, typed):
    import_file("orders", f"number,status,phone\n70055,shipped,{stored}")
    assert "on its way" in talk("where is order 70055", typed).reply


def test_the_same_digits_in_another_country_are_another_phone():
    assert not is_same_phone("+44 7700 900456", "+1 770 090 0456")


@given(st.text("0123456789+ ()-", max_size=20), st.text("0123456789+ ()-", max_size=20))
def test_phones_compare_the_same_both_ways(one, other):
    assert is_same_phone(one, other) == is_same_phone(other, one)


def test_guesses_at_one_phone_are_counted_together_however_it_is_written():
    assert contact_key("+61 491 570 006") == contact_key("0491 570 006")


def test_an_email_may_hold_an_apostrophe(talk, import_file):
    import_file("orders", "number,status,email\n70056,shipped,sean.o'neill@example.com")
    assert "on its way" in talk("where is order 70056? it's 'sean.o’neill@example.com'").reply
