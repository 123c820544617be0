"""Records and products from the table, or from the live connection where one is in use."""

from collections.abc import Sequence
from operator import attrgetter

from django.db.models import F, Q

from language.words import words
from policies.catalogue.connector import active_connector, fetch
from policies.catalogue.importers import ProductImporter, record_importer
from policies.catalogue.models import Connector, Product, Record
from policies.catalogue.models.record import number_key
from policies.catalogue.ownership import is_signed_owner
from policies.catalogue.search.attributes import is_attribute_word
from policies.catalogue.search.find import Shelf
from policies.catalogue.search.index import INDEXED, PRODUCTS, ProductIndex
from policies.catalogue.search.request import is_telling
from policies.records.schema import ORDER

LATEST_RECORDS = 10
MOST_QUERY_WORDS = 8


def record_by_number(number: str, kind: str = ORDER) -> Record | None:
    """Whoever's it is: the caller checks the owner."""
    key = number_key(number)
    if connector := active_connector(kind):
        records = fetch(connector, record_importer(kind), connector.url, number=number)
        return next((record for record in records if record.number_key == key), None)
    return Record.objects.filter(number_key=key, kind=kind).first()


def latest_records(customer_id: str, email: str, kind: str = ORDER) -> list[Record]:
    if connector := active_connector(kind):
        records = fetch(
            connector, record_importer(kind), connector.list_url, customer_id=customer_id, email=email
        )
        owned = [record for record in records if is_signed_owner(record, customer_id, email)]
        return sorted(owned, key=lambda record: str(record.placed_on or ""), reverse=True)[:LATEST_RECORDS]
    return stored_records(customer_id, email, kind)


def stored_records(customer_id: str, email: str, kind: str = "") -> list[Record]:
    """Of every kind, unless one is named."""
    owned = Q(pk__in=[])
    if customer_id:
        owned |= Q(customer_id=customer_id)
    if email:
        owned |= Q(email=email.lower())
    records = Record.objects.filter(owned, Q(kind=kind) if kind else Q())
    return list(records.order_by(F("placed_on").desc(nulls_last=True), "-pk")[:LATEST_RECORDS])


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
    index = ProductIndex(map(attrgetter(*INDEXED), products.values()))
    return Shelf(index, lambda skus: [products[sku] for sku in skus if sku in products])
