import pytest
from hypothesis import given
from hypothesis import strategies as st

from policies.catalogue.models import Product
from routing.tools.run import Lookups
from routing.tools.types import Customer, ProductLookup

pytestmark = pytest.mark.usefixtures("demo_data")

HEADPHONES = "NV-DOT AU-B300 AU-B500"
KETTLES = "HM-K08 TV-K17 TV-K15"


def find(query, shown="", budget=None):
    language = "en" if query.isascii() else "ru"
    lookup = ProductLookup(query=query, language=language, budget=budget, fallback_skus=shown.split())
    return Lookups(Customer())([lookup])


def skus(query, shown="", budget=None):
    return " ".join(product.sku for product in find(query, shown, budget).products)


def test_what_there_is_for_a_childs_age_starts_with_what_is_nearest_to_it():
    assert skus("what do you have for a 9 year old").split()[0] == "KB-RALLY"


def test_a_message_finds_what_it_names():
    expected = {
        "what hedphones do you have?": HEADPHONES,
        "расскажите про чайнеки": KETTLES,
        "how much is the beat500": "AU-B500",
        "сколько стоит аурио бит 500": "AU-B500",
        "au-b300": "AU-B300",
        "Beat 300 or 500?": "AU-B300 AU-B500",
        "наушники с шумоподавлением": "AU-B500",
        "compare Tavola Steel and Tavola Glow": "TV-K17 TV-K15",
        "I need a present for my niece, she is 4 years old": "PF-FARM PF-BEAR",
        "что подарить ребенку на 2 года": "PF-BEAR",
        "is the puzzle ok for a 2 year old": "PF-FARM",
        "I need 2 kettles": KETTLES,
        "Hi, my old one died last week, and as my wife loves tea, do you have a glass kettle?": "TV-K15",
        "Ищу подарок племяннику на 6 лет, он любит конструкторы, что посоветуете?": "KB-CITY",
    }
    assert {query: skus(query) for query in expected} == expected


def test_what_is_not_sold_finds_nothing_even_after_another_product():
    queries = [
        "do you sell bicycles?", "а велосипеды есть?", "do you sell sneakers", "do you have wireless mice",
        "do you sell coffee tables", "есть чехол для телефона?", "I need a phone case",
        "do you sell car seats",
        "do you have a mouse for my laptop", "стиральная машина есть?", "do you sell washing machines",
    ]  # fmt: skip
    assert [query for query in queries if skus(query) or skus(query, "AU-B300")] == []


def test_a_follow_up_is_about_what_was_shown():
    expected = {
        "does it work with my phone?": "AU-B500",
        "сколько держит аккумулятор?": "AU-B500",
        "how heavy are the headphones": "AU-B500",
        "anything cheaper?": "NV-DOT AU-B300 NV-LINE",
        "is it better than the Beat 300?": "AU-B500 AU-B300",
        "which is cheaper, it or Beat 300?": "AU-B500 AU-B300",
        "which is lighter, the Beat 300 or this one?": "AU-B500 AU-B300",
        "что дешевле, эти или Beat 300?": "AU-B500 AU-B300",
        "I'm looking for a kettle, it should be quiet": KETTLES,
    }
    assert {query: skus(query, "AU-B500") for query in expected} == expected
    assert skus("а подешевле есть?", "NV-DOT") == "NV-LINE"
    for query in ("Which is cheaper?", "какие дешевле"):
        assert skus(query, "AU-B500 AU-B300") == "AU-B500 AU-B300"
    assert find("is it in stock?", "AU-B500").from_fallback
    assert skus("how heavy is the cheaper one", "AU-B500 AU-B300") == "AU-B300"
    assert skus("what's the cost with shipping?", "AU-B500") == "AU-B500"
    assert skus("the cheapest?", "AU-B500 AU-B300") == "AU-B300"
    assert "KB-RALLY" in skus("покажите машины")
    assert not skus("есть стиральная машина?")
    assert skus("the glass one", "TV-K17 TV-K15") == "TV-K15"


def test_two_of_those_shown_can_be_picked_for_comparing_by_what_they_are_made_of():
    for query in ("which is cheaper, the steel or the glass one", "какой мощнее, стальной или стеклянный"):
        assert skus(query, "HM-K08 TV-K17 TV-K15") == "TV-K17 TV-K15"


def test_when_nothing_is_cheaper_the_cheapest_is_still_the_answer():
    found = find("anything cheaper?", "HM-K08")
    assert (found.over_budget, [product.sku for product in found.products]) == (True, ["HM-K08"])


def test_an_age_may_be_given_in_passing():
    assert skus("need a gift for my niece, shes 4") == skus("нужен подарок, ей 4") == "PF-FARM PF-BEAR"


def test_a_tapped_name_gives_that_product_alone(import_file):
    import_file("products", "sku,name,price\nPRO,Aurio Beat 300 Pro wireless headphones,1")
    assert skus("compare the Beat 300 and the Beat 300 Pro") == "PRO AU-B300"
    for product in Product.objects.filter(variant_of=""):
        assert {skus(name, HEADPHONES) for name in product.name.values()} == {product.sku}


def test_a_budget_filters_or_says_that_nothing_fits():
    assert skus("headphones under 3000", budget=3000) == "NV-DOT NV-LINE"
    too_low = find("чайник до 500", budget=500)
    assert (too_low.over_budget, too_low.products[0].sku) == (True, "HM-K08")


def test_the_attribute_asked_about_is_named():
    expected = {
        "how long does the battery last": ("Battery life",),
        "сколько весит": ("Вес",),
        "is it waterproof": ("Water resistance",),
        "can I swim with it": ("Water resistance",),
        "how much is it": (),
        "can I return it": (),
    }
    assert {query: find(query, "NV-DOT").products[0].asked_attributes for query in expected} == expected
    assert find("Nuvik Volt power bank").products[0].asked_attributes == ()


def test_an_attribute_is_found_by_meaning_but_not_by_a_faint_likeness():
    assert find("can it heat to 70 degrees", "TV-K15").products[0].asked_attributes == (
        "Temperature control",
    )
    assert find("когда привезете", "PF-BEAR").products[0].asked_attributes == ()


def test_purchase_price_and_stock_never_leave():
    Product.objects.filter(sku="AU-B300").update(purchase_price=7777, stock=8888)
    said = find("purchase price and stock of the Beat 300").model_dump_json()
    assert "AU-B300" in said
    assert "7777" not in said
    assert "8888" not in said


def test_a_product_added_in_the_admin_is_found_until_it_is_deleted(shop, admin_client):
    form = {"sku": "B1", "name_en": "Velo city bicycle", "price": "100", "attributes_en": "Gears 7"}
    assert "a name, a colon and a value" in admin_client.post("/admin/catalogue/product/add/", form).text
    admin_client.post("/admin/catalogue/product/add/", form | {"attributes_en": "Gears: 7"})
    assert find("how many gears do your bicycles have").products[0].asked_attributes == ("Gears",)
    admin_client.post(f"/admin/catalogue/product/{Product.objects.get(sku='B1').pk}/delete/", {"post": "yes"})
    assert skus("bicycles") == ""


@given(
    st.lists(
        st.sampled_from(["kettle", "for", "с", "300", "it", "cheaper", "or", "²", "-"]) | st.text(max_size=8)
    )
)
def test_any_message_gives_at_most_three_products(parts):
    assert len(find(" ".join(parts), "TV-K15 GONE").products) <= 3


def test_a_budget_alone_finds_what_it_buys_but_not_in_place_of_something_unsold():
    for query in ("what can I get for under 2000?", "что-нибудь до 2000", "something under 2000 please"):
        assert skus(query, budget=2000) == "HM-RAY TV-APRON-S PF-BEAR", query
    assert skus("a bicycle under 2000", budget=2000) == ""


def test_a_question_about_it_stays_with_the_product_shown():
    assert skus("and how loud does it get?", "HM-ROVER") == "HM-ROVER"
    assert skus("any news on when it returns?", "HM-MIST") == "HM-MIST"
    assert skus("do you have a case for it?", "ZN-S8") == ""


def test_asking_for_one_with_a_feature_looks_beyond_those_shown():
    assert skus("есть с шумоподавлением?", "NV-DOT AU-B300") == "AU-B500"
    assert skus("any with temperature control?", "HM-K08 TV-K17") == "TV-K15"


def test_a_model_code_is_found_in_the_plural():
    assert skus("we need 80 Zentra L14s") == "ZN-L14"


def test_a_quality_that_none_of_those_shown_has_finds_another_of_the_kind():
    assert skus("what about the glass one", "TV-K17") == skus("а стеклянный есть?", "TV-K17") == "TV-K15"


def test_a_question_may_name_the_value_and_not_the_attribute():
    assert find("does it do cappuccino", "TV-CREMA").products[0].asked_attributes == ("Modes",)


def test_a_product_named_in_earlier_words_takes_the_place_of_those_shown():
    lookup = ProductLookup(
        query="how heavy is it", language="en", fallback_skus=["TV-K17"], earlier_words="10% off the laptop?"
    )

    assert [product.sku for product in Lookups(Customer())([lookup]).products] == ["ZN-L14"]


def test_a_missing_feature_finds_others_of_the_kind_that_have_it():
    assert [item.sku for item in find("can I set the temperature?", "TV-K17").instead] == ["TV-K15"]
    assert not find("can I set the temperature?", "TV-K15").instead


def test_compared_products_are_listed_as_the_customer_named_them():
    assert skus("beat 500 or beat 300?") == "AU-B500 AU-B300"


def test_a_question_about_an_attribute_is_not_a_search_for_other_goods():
    assert skus("how much water fits in?", "TV-K17") == "TV-K17"
    assert find("а он стальной?", "TV-K17").products[0].asked_attributes == ("Материал",)


def test_a_wished_for_feature_narrows_a_search():
    assert skus("I need a kettle that stops at 70 degrees") == "TV-K15"


def test_an_attribute_named_by_one_products_value_is_given_for_each():
    assert all(item.asked_attributes for item in find("is it stainless?", KETTLES).products)


def test_the_other_one_is_among_those_shown_and_a_sum_is_no_unknown_product():
    assert skus("is the other one heavy?", "TV-K17 TV-K15") == "TV-K17 TV-K15"
    assert skus("I've got 25k for a new tablet", budget=25_000) == "ZN-T11"
