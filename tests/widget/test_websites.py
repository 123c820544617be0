import pytest
from django.db import OperationalError, connection

from conversations.channels.web.widget import cors
from conversations.channels.web.widget.models import Website

ADD = "/admin/widget/website/add/"
SHOP = "https://shop.example.com"


def is_allowed(client, origin, path="/api/v1/conversations/"):
    asked = {"Origin": origin, "Access-Control-Request-Method": "POST"}
    return client.options(path, headers=asked).headers.get("Access-Control-Allow-Origin") == origin


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("Shop.Example.com", SHOP),
        ("https://shop.example.com:443/catalogue?page=2", SHOP),
        ("http://localhost:3000/", "http://localhost:3000"),
        ("магазин.example", "https://xn--80aairftm.example"),
        ("*", None),
        ("null", None),
        ("*.example.com", None),
        ("ftp://example.com", None),
        ("example.com:99999", None),
    ],
)
def test_an_address_is_kept_as_a_browser_will_send_it(staff_client, typed, origin):
    page = staff_client("Publisher").post(ADD, {"origin": typed})
    assert Website.objects.values_list("origin", flat=True).first() == origin
    assert page.status_code == (302 if origin else 200)


def test_a_website_may_call_the_chat_alone_and_only_while_it_is_listed(staff_client, client, monkeypatch):
    monkeypatch.setattr(cors, "REFRESH_SECONDS", 0)
    assert staff_client("Rule editor").post(ADD, {"origin": SHOP}).status_code == 403
    assert not is_allowed(client, SHOP)
    publisher = staff_client("Publisher")
    assert "widget.js" in publisher.post(ADD, {"origin": SHOP}, follow=True).text
    assert "already allowed" in publisher.post(ADD, {"origin": f"{SHOP}/again"}).text
    assert is_allowed(client, SHOP)
    assert not is_allowed(client, SHOP, "/api/v1/orders/")
    assert not is_allowed(client, "http://shop.example.com")
    Website.objects.all().delete()
    assert not is_allowed(client, SHOP)


def test_requests_between_two_readings_cost_no_query(db, client, monkeypatch, django_assert_num_queries):
    monkeypatch.setattr(cors, "REFRESH_SECONDS", 3600)
    Website.objects.create(origin=SHOP)
    with django_assert_num_queries(1):
        assert [is_allowed(client, origin) for origin in (SHOP, "https://example.org", SHOP)] == [1, 0, 1]


def test_the_last_list_holds_while_the_database_is_away(db, client, monkeypatch):
    def refuse(*call):
        raise OperationalError

    monkeypatch.setattr(cors, "REFRESH_SECONDS", 0)
    Website.objects.create(origin=SHOP)
    assert is_allowed(client, SHOP)
    with connection.execute_wrapper(refuse):
        assert is_allowed(client, SHOP)
