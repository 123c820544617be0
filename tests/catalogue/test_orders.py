from datetime import timedelta

import pytest
from django.utils import timezone

from policies.catalogue.models import Order, Product
from routing.tools.demo import has_demo_data, load_demo_data, remove_demo_data
from routing.tools.orders import MISSES_ALLOWED
from routing.tools.run import Lookups, known_details
from routing.tools.types import Customer, Found, OrderLookup

pytestmark = pytest.mark.usefixtures("demo_data")


def look(number="", contact="", language="en", **customer):
    return Lookups(Customer(**customer))(
        [OrderLookup(number=number, contacts=contact.split("|") if contact else (), language=language)]
    )


@pytest.mark.parametrize(
    "contact", [" Anna@Example.COM", "89005550101", "+7 (900) 555-01-01", "900 555 01 01"]
)
def test_the_number_with_its_contact_as_people_type_it_shows_the_order(contact):
    assert look("#10001", contact).orders[0].stage == "shipped"


def test_a_wrong_guess_looks_like_a_missing_order():
    guesses = [
        ("10001", "boris@example.com"),
        ("10001", "5550101"),
        ("010001", "anna@example.com"),
        ("10001", ""),
    ]
    assert all(look(*guess) == look("99999", "anna@example.com") == Found() for guess in guesses)


@pytest.mark.parametrize(
    "stored",
    [
        "8 900 111-22-33 доб. 12",
        "+7 900 111 22 33 x4",
        "8 900 111-22-33 / 8 900 111-22-44",
        "89001112244/89001112233",
        "89001112244 или 89001112233",
        "900/1112233",
    ],
)
def test_a_phone_on_file_counts_beside_an_extension_or_a_second_phone(import_file, stored):
    import_file("orders", f"number,status,phone\n1,ready,{stored}")
    assert look("1", "+79001112233").orders
    assert not look("1", "1112233").orders


def test_an_empty_value_never_matches(import_file):
    import_file("orders", "number,status\n1,ready")
    assert look("1") == look("1", "-") == look("1", "@") == look("1", sub="x") == look() == Found()


def test_a_signed_customer_sees_their_own_orders_only():
    assert [order.number for order in look(sub="demo-1").orders] == ["10001", "10002"]
    assert look("10003", sub="x", email="Boris@example.com").orders
    assert not look("10003", sub="demo-1").orders


@pytest.mark.parametrize("shared", MISSES_ALLOWED)
def test_too_many_misses_stop_even_a_right_guess_but_not_the_signed_owner(shared):
    right = {"number": "10001", "contact": "anna@example.com", "address": "home"}
    for attempt in range(MISSES_ALLOWED[shared]):
        assert look("10001", "anna@example.com", address_key="home").orders
        guess = {"number": f"7{attempt}", "contact": f"{attempt}@example.com", "address": f"a{attempt}"}
        number, contact, address = (guess | {shared: right[shared]}).values()
        look(number, contact, address_key=address)
    assert look("10001", "anna@example.com", address_key="home") == Found(is_locked=True)
    assert look("10001", sub="demo-1", address_key="home").orders


def test_misses_in_trials_are_not_counted():
    for _ in range(MISSES_ALLOWED["number"]):
        look("10001", "wrong@example.com")
    assert look("10001", "anna@example.com", address_key="home").orders


def test_items_come_in_the_customers_language_with_their_categories():
    order = look("10002", sub="demo-1", language="ru").orders[0]
    assert (order.items, order.categories) == (("Беспроводные наушники Aurio Beat 300",), ("electronics",))


def test_an_item_of_unknown_category_is_not_taken_for_its_neighbours(import_file):
    import_file("orders", "number,status,customer id,items\n1,ready,c,AU-B300; A cake")
    assert look("1", sub="c").orders[0].categories == ("electronics", "")


def test_known_details_are_the_name_address_and_tracking_on_file():
    assert known_details(Customer(), "10003") == ("Boris Primerov", "Kazan, 2 Example Street", "DEMO4827135")
    assert known_details(Customer(), "") == ()


def test_demo_dates_follow_the_day_of_install():
    today = Order.objects.get(number="10004").placed_on
    assert abs(today - timezone.localdate()) <= timedelta(days=1)
    assert Order.objects.get(number="10002").delivered_on == today - timedelta(days=5)


def test_demo_data_goes_in_one_step_and_never_joins_real_records(import_file):
    import_file("products", "sku,name,price\nREAL,Chair,10")
    remove_demo_data(None)
    assert not has_demo_data()
    load_demo_data("shop", None)
    assert Product.objects.get().sku == "REAL"


def test_the_right_contact_counts_even_after_a_strangers():
    assert look("10001", "help@example.org|anna@example.com").proven_contact == "anna@example.com"
