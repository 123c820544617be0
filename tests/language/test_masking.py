import pytest
from hypothesis import given
from hypothesis import strategies as st

from language.masking import mask_cards, mask_personal


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("card 4111111111111111.", "card [card]."),
        ("4111 1111 1111 1111 12/28", "[card] 12/28"),
        ("№ 1002 5555-5555-5555-4444", "№ 1002 [card]"),
        ("3782 822463 10005", "[card]"),
        ("４１１１ １１１１ １１１１ １１１１", "[card]"),
        ("оплатил заказ 4111 1111 1111 1111", "оплатил заказ [card]"),
        ("4111, 1111, 1111, 1111", "[card]"),
        ("4111 1111 1111 1111 12/28 123", "[card] 12/28 [cvv]"),
        ("4111111111111111|12|2028|123", "[card]|12|2028|[cvv]"),
        ("4111 1111 1111 1111 123 12/28", "[card] [cvv] 12/28"),
        ("4111 1111 1111 1111, exp 1228, ANNA LEE, 123 thanks", "[card], exp 1228, ANNA LEE, [cvv] thanks"),
        ("CVV: 123, card 4111/1111/1111/1111", "CVV: [cvv], card [card]"),
        ("карта 4111 1111 1111 1111, срок 12.28, код 123", "карта [card], срок 12.28, код [cvv]"),
        ("oh and the cvc is 1234", "oh and the cvc is [cvv]"),
        ("верните на 4111 1111 1111 1111 500 рублей", "верните на [card] 500 рублей"),
        ("4111 1111 1111 1111, 1002, pay back 500", "[card], 1002, pay back 500"),
        ("4111 1111 1111 1111, $250 for order 1002", "[card], $250 for order 1002"),
    ],
)
def test_cards_are_masked(text, masked):
    assert mask_cards(text) == masked


@pytest.mark.parametrize(
    "text",
    [
        "4111 1111 1111 1112",
        "tracking number 4111111111111111",
        "80081234567895",
        "orders 4000, 4001, 4002, 4005",
        "the door code is 1234",
        "490154203237518",
        "9400 1118 9922 3197 4284 90",
    ],
)
def test_other_long_numbers_are_kept(text):
    assert mask_cards(text) == text


@given(st.text("0123456789", min_size=14, max_size=14), st.text(" -/,._*\\|\u200b", max_size=3))
def test_exactly_one_check_digit_makes_a_card(middle, gap):
    numbers = [f"4{middle}{last}" for last in range(10)]
    typed = [gap.join(number[at : at + 4] for at in range(0, 16, 4)) for number in numbers]
    assert [mask_cards(number) for number in typed].count("[card]") == 1


def test_contacts_are_masked_and_the_request_is_kept():
    masked = mask_personal("Order 10023 for $1,200: anna@example.com, +7 916 555-01-23")
    assert masked == "Order 10023 for $1,200: [email], [phone]"


def test_known_names_and_addresses_are_masked_in_any_case():
    known = ["Анна Примерова", "ул. Садовая, 12"]
    masked = mask_personal("Отдайте Анне Примеровой на Садовой 12, жду 12 дней", known)
    assert masked == "Отдайте [private] на [private], жду 12 дней"
