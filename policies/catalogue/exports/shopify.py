"""Shopify's product and order CSVs. A product's or an order's own cells are filled on its first row only."""

from collections.abc import Iterator

from policies.catalogue.exports.variants import as_pairs, distinct_skus
from policies.tables.layouts import Converted, Layout, Source

OPTIONS = (1, 2, 3)
ADDRESS = ("street", "city", "zip")


def _products(rows: list[Source]) -> Iterator[Converted]:
    firsts: dict[str, Source] = {}
    variants = []
    for row in rows:
        first = firsts.setdefault(row.text("handle"), row)
        options = {
            first.text(f"option {n}"): row.text(f"value {n}") for n in OPTIONS if row.text(f"value {n}")
        }
        # Other rows only add a picture.
        if row is first or options or row.text("sku") or row.text("price"):
            # Shopify gives a product with no variants the option "Title: Default Title".
            variants.append((row, first, {} if "Default Title" in options.values() else options))
    skus = distinct_skus(
        (row.text("sku"), " / ".join([row.text("handle"), *options.values()]))
        for row, _first, options in variants
    )
    for (row, first, options), sku in zip(variants, skus, strict=True):
        standard_category = first.text("category").rpartition(">")[2].strip()
        always_sold = row.get("tracker") == "" or row.text("policy").lower() in ("continue", "true")
        yield row, {
            "sku": sku,
            "name": first.get("title"),
            "variant_of": row.text("handle") if options else "",
            "options": as_pairs(options),
            "price": row.get("price"),
            "old_price": row.get("old price"),
            "purchase_price": row.get("cost"),
            "stock": "" if always_sold else row.get("quantity"),
            "category": first.get("type") or standard_category or first.get("type"),
            "published": first.get("published") or None,
            "status": first.get("status") or None,
        }  # fmt: skip


def _orders(rows: list[Source]) -> Iterator[Converted]:
    firsts: dict[str, Source] = {}
    for row in rows:
        first = firsts.setdefault(row.text("number"), row)
        phones = dict.fromkeys(
            first.text(name).lstrip("'") for name in ("phone", "shipping phone", "billing phone")
        )
        address = ", ".join(filter(None, (first.text(part).lstrip("'") for part in ADDRESS)))
        yield row, {
            "number": row.get("number"),
            "stage": _stage(first),
            "email": first.get("email"),
            "phone": "; ".join([phone for phone in phones if phone][:2]) or first.get("phone"),
            "name": first.get("shipping name") or first.get("billing name"),
            "address": address or first.get("street"),
            "placed_on": first.get("created at"),
            "item_name": row.get("item"),
            "item_sku": row.get("item sku"),
            "item_quantity": row.get("item quantity"),
            "item_price": row.get("item price"),
        }  # fmt: skip


def _stage(order: Source) -> str:
    payment, fulfilment = order.text("payment").lower(), order.text("fulfilment").lower()
    if order.text("cancelled at") or payment in ("voided", "expired") or fulfilment == "restocked":
        return "cancelled"
    if payment == "refunded":
        return "returned" if fulfilment == "fulfilled" else "cancelled"
    is_waiting = payment and fulfilment in ("", "partial", "partially fulfilled", "scheduled")
    return "processing" if is_waiting else fulfilment


PRODUCTS = Layout(
    "Shopify",
    {
        "handle": "Handle|URL handle",
        "title": "Title",
        "type": "Type",
        "category": "Product Category",
        "published": "Published|Published on online store",
        "status": "Status",
        "sku": "Variant SKU|SKU",
        "price": "Variant Price|Price",
        "old price": "Variant Compare At Price|Compare-at price",
        "cost": "Cost per item",
        "quantity": "Variant Inventory Qty|Inventory quantity",
        "tracker": "Variant Inventory Tracker|Inventory tracker",
        "policy": "Variant Inventory Policy|Continue selling when out of stock",
        **{f"option {n}": f"Option{n} Name" for n in OPTIONS},
        **{f"value {n}": f"Option{n} Value" for n in OPTIONS},
    },
    ("handle", "title", "price"),
    _products,
)
ORDERS = Layout(
    "Shopify",
    {
        "number": "Name",
        "email": "Email",
        "payment": "Financial Status",
        "fulfilment": "Fulfillment Status",
        "cancelled at": "Cancelled at",
        "created at": "Created at",
        "item": "Lineitem name",
        "item sku": "Lineitem sku",
        "item quantity": "Lineitem quantity",
        "item price": "Lineitem price",
        "phone": "Phone",
        **{
            f"{kind} {part}": f"{kind} {part}"
            for kind in ("shipping", "billing")
            for part in ("name", "phone")
        },
        **{part: f"Shipping {part}" for part in ADDRESS},
    },
    ("number", "payment", "fulfilment"),
    _orders,
)
