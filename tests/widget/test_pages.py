import pytest
from django.urls import reverse
from playwright.sync_api import expect

from conversations.channels.web.widget import demo
from policies.catalogue.models import Product
from tests.widget.steps import bubbles, write


@pytest.fixture
def products(shop):
    Product.objects.all().delete()
    Product.objects.create(sku="D1", name={"en": "Demo kettle", "ru": "Демо-чайник"}, price=990, is_demo=True)
    Product.objects.create(sku="R1", name={"en": "Real kettle"}, price=1990)


def test_the_demo_shop_shows_only_demo_products_in_the_language_asked(client, products):
    english, russian = client.get("/?lang=<b>").text, client.get("/?lang=ru").text
    assert "Demo kettle" in english
    assert "are made up" in english
    assert "Real kettle" not in english
    assert "Демо-чайник" in russian
    assert '<html lang="ru">' in russian


def test_without_demo_data_the_home_page_is_the_name_and_the_chat(client, products):
    Product.objects.filter(is_demo=True).delete()
    home = client.get("/").text
    assert home == client.get("/chat/").text
    assert "<h1>Lumo</h1>" in home
    assert "kettle" not in home


def test_the_demo_page_has_the_same_words_in_both_languages():
    pages = demo._content()["pages"]
    assert pages["en"].keys() == pages["ru"].keys()


def test_a_return_policy_edited_in_the_admin_is_in_the_next_reply(page, served, new_page, admin_client):
    page.goto(served)
    page.get_by_role("button", name="Can I return an item?").click()
    expect(bubbles(page, "bot")).to_contain_text(["within 30 days"])

    staff = new_page(admin_client)
    staff.goto(served + reverse("admin:policies_fact_change", args=["RETURN_POLICY"]))
    staff.locator("[name=text_en]").fill("You can return any item within 45 days.")
    with staff.expect_navigation():
        staff.locator("[name=_save]").click()
    staff.goto(served + reverse("admin:releases_release_publish"))
    staff.locator("[name=reason]").fill("A longer return period")
    staff.locator("form:has([name=reason]) button").click()
    expect(staff.locator(".releases-verdict")).to_contain_text("Published", timeout=600_000)

    write(page, "What is your return policy?")
    expect(bubbles(page, "bot").nth(1)).to_contain_text("You can return any item within 45 days.")
