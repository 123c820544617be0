"""Orders and products from the table, or from the live connection where one is in use."""

from collections.abc import Sequence

from django.db.models import F, Q

from language.words import words
from policies.catalogue.connector import active_connector, fetch
from policies.catalogue.importers import OrderImporter, ProductImporter
from policies.catalogue.models import Connector, Order, Product
from policies.catalogue.models.order import number_key
from policies.catalogue.ownership import is_signed_owner
from policies.catalogue.search.attributes import is_attribute_word
from policies.catalogue.search.find import Shelf
from policies.catalogue.search.index import PRODUCTS, ProductIndex
from policies.catalogue.search.request import is_telling

LATEST_ORDERS = 5
MOST_QUERY_WORDS = 8


def order_by_number(number: str) -> Order | None:
    """Whoever's it is: the caller checks the owner."""
    key = number_key(number)
    if connector := active_connector(Connector.Kind.ORDERS):
        orders = fetch(connector, OrderImporter(), connector.url, number=number)
        return next((order for order in orders if order.number_key == key), None)
    return Order.objects.filter(number_key=key).first()


def latest_orders(customer_id: str, email: str) -> list[Order]:
    if connector := active_connector(Connector.Kind.ORDERS):
        orders = fetch(connector, OrderImporter(), connector.list_url, customer_id=customer_id, email=email)
        owned = [order for order in orders if is_signed_owner(order, customer_id, email)]
        return sorted(owned, key=lambda order: str(order.placed_on or ""), reverse=True)[:LATEST_ORDERS]
    return stored_orders(customer_id, email)


def stored_orders(customer_id: str, email: str) -> list[Order]:
    owned = Q(pk__in=[])
    if customer_id:
        owned |= Q(customer_id=customer_id)
    if email:
        owned |= Q(email=email.lower())
    newest_first = F("placed_on").desc(nulls_last=True)
    return list(Order.objects.filter(owned).order_by(newest_first, "-pk")[:LATEST_ORDERS])


def shelf_for(query: str, earlier_skus: Sequence[str]) -> Shelf | None:
    if connector := active_connector(Connector.Kind.PRODUCTS):
        return _live_shelf(connector, query, earlier_skus)
    index = PRODUCTS.get()
    return Shelf(index, stored_products) if index else None


def stored_products(skus: Sequence[str]) -> list[Product]:
    products = Product.objects.in_bulk(skus, field_name="sku")
    return [products[sku] for sku in skus if sku in products]


def _live_shelf(connector: Connector, query: str, earlier_skus: Sequence[str]) -> Shelf:
    """The shop's search gets the telling words, and what it sends is ranked like our own table."""
    importer = ProductImporter()
    telling = [word for word in words(query) if is_telling(word) and not is_attribute_word(word)]
    found = fetch(connector, importer, connector.url, query=" ".join(telling[-MOST_QUERY_WORDS:]))
    products = {product.sku: product for product in found}
    for sku in earlier_skus:
        if sku not in products:
            found = fetch(connector, importer, connector.list_url or connector.url, sku=sku, query=sku)
            products |= {product.sku: product for product in found if product.sku == sku}
    index = ProductIndex((item.sku, item.terms, item.price, item.stock) for item in products.values())
    return Shelf(index, lambda skus: [products[sku] for sku in skus if sku in products])
