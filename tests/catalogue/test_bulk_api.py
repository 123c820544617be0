import re

import pytest

from policies.catalogue.actions import issue_key
from policies.catalogue.api import views
from policies.catalogue.models import ApiKey, Order, Product
from policies.knowledge.models import Article

ORDER = {"number": "007", "stage": "shipped", "email": "A@example.com", "items": ["Lamp", "Mug"]}


@pytest.fixture
def post(client, db):
    secret = issue_key(ApiKey(title="Warehouse"))

    def send(table, body, key=secret):
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        return client.post(f"/api/v1/{table}/", body, content_type="application/json", headers=headers)

    return send


def test_a_key_is_shown_once_stored_hashed_and_works_until_deleted(admin_client, post):
    page = admin_client.post("/admin/catalogue/apikey/add/", {"title": "Site"})
    secret, key = re.search(r"sb_[\w-]{43}", page.text)[0], ApiKey.objects.filter(title="Site")
    assert (
        secret
        not in str(key.values()) + admin_client.get(f"/admin/catalogue/apikey/{key[0].pk}/change/").text
    )
    assert post("orders", [ORDER], secret).status_code == 200
    key.delete()
    assert post("orders", [ORDER], secret).status_code == post("orders", [ORDER], "").status_code == 401


def test_orders_are_added_then_updated_by_number(post):
    assert post("orders", [ORDER]).json() == {"created": 1, "updated": 0, "unchanged": 0}
    assert post("orders", [{"number": "007", "stage": "delivered", "delivered_on": "2030-01-02"}]).json()[
        "updated"
    ]
    order = Order.objects.get()
    assert (order.stage, order.email, order.items) == ("delivered", "a@example.com", "Lamp\nMug")


def test_a_product_takes_texts_by_language_and_then_a_bare_stock_update(post):
    post(
        "products",
        [{"sku": "L", "name": {"en": "Lamp"}, "price": 9.5, "attributes": {"en": {"Height": "1 m"}}}],
    )
    post("products", [{"sku": "L", "stock": 0}])
    product = Product.objects.get()
    assert (product.attributes_in("en"), product.in_stock) == ({"Height": "1 m"}, False)


@pytest.mark.parametrize(
    "bad",
    [{"stage": "lost"}, {"mail": "x"}, {"items": "Lamp"}, {"name": "\0"}, {"number": "#"}, {"phone": None}],
)
def test_one_bad_record_saves_nothing_and_is_named(post, bad):
    answer = post("orders", [ORDER, ORDER | {"number": "8"} | bad])
    assert (answer.status_code, answer.json()["errors"][0][:9]) == (400, "Record 2:")
    assert not Order.objects.exists()


@pytest.mark.parametrize(
    "body", ["{}", "[null]", "[1]", "[{", pytest.param("[" * 5000, id="deep"), '[{"sku": "A"}]']
)
def test_a_malformed_body_is_a_400(post, body):
    assert post("products", body).status_code == 400


def test_too_much_at_once_is_refused(post, monkeypatch):
    assert "at most" in post("orders", [{}] * (views.MAX_RECORDS + 1)).text
    monkeypatch.setattr(views, "MAX_BODY_MB", 0)
    assert post("orders", [ORDER]).status_code == 413


def test_articles_are_added_as_plain_text_and_withdrawn(post):
    article = {"title": "Pay day", "body": "<p>The <b>tenth</b>.</p>", "audiences": ["hr", "staff"]}
    assert post("articles", [article]).json()["created"] == 1
    assert Article.objects.values_list("body", "language", "audiences").get() == (
        "The tenth.",
        "en",
        "hr\nstaff",
    )
    assert post("articles", [{"title": "Pay day", "published": False}]).json()["removed"] == 1
    assert not Article.objects.exists()


def test_an_order_takes_line_items(post):
    post("orders", [{"number": "1", "stage": "ready", "line_items": [{"name": "Mug", "quantity": 20}]}])
    assert Order.objects.get().item_lines() == [("Mug", "", 20, None)]
