import gzip
import time

import pytest
from django.contrib.auth.models import Permission

from infra import http
from policies.catalogue.models import Connector
from routing.live import snapshot
from routing.pipeline import respond
from routing.provider.usage import Allowance
from routing.state import DialogueState
from routing.tools.run import Lookups, details_to_mask
from routing.tools.types import Customer, Found, OrderLookup, ProductLookup

SECRET = "Bearer s3cret-value"
ORDER = {
    "id": 42,
    "state": "with_courier",
    "buyer": {"id": 7, "mail": "Ann@example.com"},
    "lines": [{"title": "Lamp"}],
    "promised_on": "2030-01-02T10:00:00Z",
}
MAPPING = "number = id\nstage = state\nemail = buyer.mail\ncustomer_id = buyer.id\nitems = lines[].title"


@pytest.fixture
def connector(db, shop_api):
    shop_api.answer = {"data": ORDER}
    return Connector.objects.create(
        kind="orders",
        is_active=True,
        url=shop_api.url + "/orders/{number}",
        list_url=shop_api.url + "/orders?customer={customer_id}",
        secret=SECRET,
        timeout_seconds=120,
        records_path="data",
        field_mapping=MAPPING,
        stage_mapping="shipped = in_transit, with_courier",
    )


def look(number="42", contact="ann@example.com", **customer):
    return Lookups(Customer(**customer))(
        [OrderLookup(number=number, contacts=contact.split("|") if contact else ())]
    )


def test_an_order_is_read_live_through_the_mapping(connector, shop_api):
    order = look().orders[0]
    assert (order.stage, order.items, str(order.promised_on)) == ("shipped", ("Lamp",), "2030-01-02")
    assert shop_api.requests[0].headers["Authorization"] == SECRET


def test_ownership_is_checked_whatever_the_shop_sends(connector):
    assert look(contact="other@example.com") == look("43") == look("", "", sub="8") == Found()
    assert look("", "", sub="7").orders


def test_a_customers_text_stays_one_part_of_the_address(connector, shop_api):
    look("../a?b=1")
    look("..")
    assert [request.path for request in shop_api.requests] == ["/orders/..%2Fa%3Fb%3D1"]


def test_a_404_is_a_missing_order(connector, shop_api):
    shop_api.status = 404
    assert look() == Found()


@pytest.mark.parametrize(
    "fault",
    [
        {"status": 500},
        {"status": 302},
        {"answer": {"data": ORDER | {"state": "mislaid"}}},
        {"answer": {"data": "Ann"}},
        {"answer": lambda reply: reply.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n<html>")},
        {"answer": lambda reply: None},
    ],
)
def test_a_failure_goes_to_a_person_and_logs_nothing_private(connector, shop_api, fault, caplog):
    vars(shop_api).update(fault)
    assert look() == Found(failed=True)
    assert len(shop_api.requests) == 1
    assert "s3cret" not in caplog.text
    assert "mislaid" not in caplog.text


@pytest.mark.parametrize("start", [b"HTTP/1.0 200 OK\r\nSlow: ", b"HTTP/1.0 200 OK\r\n\r\n"])
def test_a_trickling_answer_does_not_outlast_the_deadline(shop_api, start):
    def trickle(reply):
        reply.wfile.write(start)
        while not shop_api.stopped.wait(0.01):
            reply.wfile.write(b"x")

    shop_api.answer = trickle
    with pytest.raises(http.HttpError, match="in time"):
        http.get(shop_api.url, seconds=0.15)


def test_a_silent_shop_gets_no_longer_than_the_reply_has_left(shop, connector, shop_api, monkeypatch):
    waits, get = [], http.get

    def recording_get(url, **options):
        waits.append(options["seconds"])
        return get(url, **options)

    monkeypatch.setattr(http, "get", recording_get)
    shop_api.answer = lambda reply: shop_api.stopped.wait()
    live, spent = snapshot(customer=Customer(sub="7")), Allowance(deadline=time.monotonic())
    assert respond(shop, "Where is my order?", DialogueState(), live, spent).handoff.reason == "lookup_failed"
    assert sum(waits) <= 1


def test_an_answer_that_unpacks_huge_is_refused(shop_api):
    packed = gzip.compress(bytes(2 * http.MAX_BYTES))
    shop_api.answer = lambda reply: reply.wfile.write(
        b"HTTP/1.0 200 OK\r\nContent-Encoding: gzip\r\n\r\n" + packed
    )
    with pytest.raises(http.HttpError, match="larger"):
        http.get(shop_api.url, seconds=120)


def test_a_private_address_is_not_called_unless_the_deployment_allows_it(shop_api, settings):
    settings.ALLOW_PRIVATE_ADDRESSES = False
    with pytest.raises(http.HttpError, match="private network"):
        http.get(shop_api.url, seconds=120)
    assert not shop_api.requests


def test_live_products_are_ranked_like_stored_ones(db, shop_api):
    Connector.objects.create(
        kind="products", is_active=True, url=shop_api.url + "/?q={query}", timeout_seconds=120
    )
    shop_api.answer = [
        {
            "sku": 1,
            "name": "Tall floor lamp",
            "price": 19.99,
            "stock": False,
            "attributes": {"Weight": "2 kg"},
        },
        {"sku": 2, "name": "Oak table", "price": "50"},
    ]
    (lamp,) = Lookups(Customer())([ProductLookup(query="How heavy is the lamp?", language="en")]).products
    assert (str(lamp.price), lamp.in_stock, lamp.asked_attributes) == ("19.99", False, ("Weight",))
    assert shop_api.requests[0].path == "/?q=lamp"


def test_the_secret_is_kept_but_never_shown_or_sent_to_a_new_server(connector, admin_client):
    page = f"/admin/catalogue/connector/{connector.pk}/change/"
    form = {"kind": "orders", "url": connector.url, "secret_header": "X-Key", "timeout_seconds": 2}
    assert "s3cret" not in admin_client.get(page).text
    assert (
        "type the secret again"
        in admin_client.post(page, form | {"url": "https://example.com/{number}"}).text
    )
    assert "Ours are: number" in admin_client.post(page, form | {"field_mapping": "nomber = id"}).text
    assert admin_client.post(page, form).status_code == 302
    assert Connector.objects.get(secret_header="X-Key").secret == SECRET


def test_staff_who_may_only_view_see_no_secret_and_cannot_test(connector, client, django_user_model):
    user = django_user_model.objects.create_user("viewer", is_staff=True)
    user.user_permissions.add(Permission.objects.get(codename="view_connector"))
    client.force_login(user)
    page = client.get(f"/admin/catalogue/connector/{connector.pk}/change/").text
    assert "with_courier" in page
    assert "s3cret" not in page
    assert client.get(f"/admin/catalogue/connector/{connector.pk}/test/").status_code == 403


def test_the_test_button_shows_what_was_read_or_why_not(connector, shop_api, admin_client):
    page = f"/admin/catalogue/connector/{connector.pk}/test/"
    assert "ann@example.com" in admin_client.post(page, {"value": "42"}).text
    shop_api.status = 401
    assert "status 401" in admin_client.post(page, {"value": "42"}).text


def test_names_from_the_live_connection_are_masked_before_a_model_call(connector, shop_api):
    shop_api.answer = {"data": ORDER | {"name": "Ann Sample", "address": "5 Example Road"}}
    assert details_to_mask(Customer(), "42") == ("Ann Sample", "5 Example Road")
    assert details_to_mask(Customer(sub="7")) == ("Ann Sample", "5 Example Road")

    shop_api.answer = {"data": {"id": 42, "state": "no such stage"}}
    assert details_to_mask(Customer(), "42") is None


@pytest.mark.parametrize(
    "answer", [{"error": "token expired"}, {"message": "busy"}, {"data": None, "errors": [1]}]
)
def test_an_error_sent_as_200_is_a_failure(connector, shop_api, answer):
    shop_api.answer = answer
    assert look().failed


def test_a_proxys_404_page_is_a_failure_and_an_explicit_null_is_not(connector, shop_api):
    shop_api.answer = {"data": None}
    assert look() == Found()
    shop_api.answer = lambda request: request.send_error(404)
    assert look().failed


def test_the_connection_test_says_when_ownership_could_not_be_proved(connector, admin_client):
    Connector.objects.update(field_mapping="number = id\nstage = state")
    page = admin_client.post(f"/admin/catalogue/connector/{connector.pk}/test/", {"value": "42"})
    assert "Nobody could prove" in page.text
