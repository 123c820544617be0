"""WooCommerce's product CSV, in English or Russian, and the order CSVs of its two usual export plugins."""

import re
from collections.abc import Iterator

from policies.catalogue.exports.variants import as_pairs, distinct_skus
from policies.tables.files import Cell
from policies.tables.layouts import Converted, Layout, Source

ATTRIBUTES = range(1, 31)
ITEMS = range(1, 101)
ADDRESS = ("street", "city", "postcode")
MEASURES = {
    f"{name} ({unit})": (name, unit)
    for names, units in {
        "Weight": "kg g lbs oz",
        "Length Width Height": "cm mm m in",
        "Вес": "кг г kg g",
        "Длина Ширина Высота": "см мм м cm mm",
    }.items()
    for name in names.split()
    for unit in units.split()
}


def _products(rows: list[Source]) -> Iterator[Converted]:
    by_reference = {key: row for row in rows for key in (row.text("sku"), f"id:{row.text('id')}") if key}
    # A variable or grouped product has no price: only its variations or members are sold.
    sold = [row for row in rows if not re.search("variable|grouped", row.text("type"))]
    skus = distinct_skus((row.text("sku"), f"id-{row.text('id') or row.text('name')}") for row in sold)
    for row, sku in zip(sold, skus, strict=True):
        parent = by_reference.get(row.text("parent"), row)
        options = {} if parent is row else _attributes(row)
        described = _measures(parent) | _attributes(parent) | _measures(row)
        attributes = as_pairs({name: value for name, value in described.items() if name not in options})
        published = (row if parent.text("published") == "1" else parent).get("published")
        is_unpriced = row.get("price") == "" and not row.text("sale price")
        yield row, {
            "sku": sku,
            "name": parent.get("name"),
            "variant_of": row.get("parent"),
            "options": as_pairs(options),
            "attributes": attributes or ("" if "attribute 1" in row else None),
            "price": row.get("price"),
            "sale_price": row.get("sale price"),
            "stock": _unescaped((parent if row.get("stock") == "parent" else row).get("stock")),
            "category": _category(parent),
            "published": "0" if is_unpriced else published,
            "status": parent.get("visibility") or None,
        }  # fmt: skip


def _attributes(row: Source) -> dict[str, str]:
    """A variation with no value for an attribute comes in any of its parent's."""
    pairs = ((row.text(f"attribute {n}"), row.text(f"value {n}")) for n in ATTRIBUTES)
    return {name: value.replace("\\,", ",") for name, value in pairs if name and value}


def _measures(row: Source) -> dict[str, str]:
    return {name: f"{row[header]} {unit}" for header, (name, unit) in MEASURES.items() if row.get(header)}


def _category(row: Source) -> str | None:
    """The last step of the first path in “Clothing > Hoodies, Sale”."""
    first = re.split(r"(?<!\\),", row.text("categories"))[0]
    return first.rpartition(">")[2].replace("\\,", ",").strip() if "categories" in row else None


def _unescaped(cell: Cell | None) -> Cell | None:
    """WooCommerce puts an apostrophe before a minus sign."""
    return cell.lstrip("'") if isinstance(cell, str) else cell


def _orders(rows: list[Source]) -> Iterator[Converted]:
    for row in rows:
        order = {
            "stage": row.text("status").removeprefix("wc-"),
            "name": f"{row.text('first name')} {row.text('last name')}".strip(),
            "address": ", ".join(filter(None, map(row.text, ADDRESS))) or row.get("street"),
            "email": row.get("email"),
            # Every guest is customer 0.
            "customer_id": "" if row.text("customer") == "0" else row.get("customer"),
        }
        for item in _packed_items(row) or [
            {f"item_{key}": row.get(f"item {key}") for key in ("name", "sku", "quantity", "price")}
        ]:
            yield row, order | item


def _packed_items(row: Source) -> list[dict[str, Cell | None]]:
    """One plugin writes an item as “name:Mug|product_id:7|sku:M-1|quantity:2|total:18.00”."""
    cells = filter(None, (row.text(f"line item {n}") for n in ITEMS))
    items = (dict(part.partition(":")[::2] for part in re.split(r"\|(?=\w+:)", cell)) for cell in cells)
    return [{f"item_{key}": item.get(key) for key in ("name", "sku", "quantity")} for item in items]


PRODUCTS = Layout(
    "WooCommerce",
    {
        "id": "ID",
        "type": "Type|Тип",
        "sku": "SKU|Артикул",
        "name": "Name|Имя",
        "published": "Published|Опубликован",
        "visibility": "Visibility in catalog|Видимость в каталоге",
        "stock": "Stock|Запасы",
        "price": "Regular price|Базовая цена|Price",
        "sale price": "Sale price|Акционная цена|Цена распродажи",
        "categories": "Categories|Категории",
        "parent": "Parent|Родительский",
        **{header: header for header in MEASURES},
        **{
            f"attribute {n}": f"Attribute {n} name|Название атрибута {n}|Имя атрибута {n}" for n in ATTRIBUTES
        },
        **{
            f"value {n}": f"Attribute {n} value(s)|Значения атрибутов {n}|Значение(-я) аттрибута(-ов) {n}"
            for n in ATTRIBUTES
        },
    },
    ("type", "price", "sale price"),
    _products,
)
ORDERS = Layout(
    "WooCommerce",
    {
        "status": "Order Status|Status|Статус заказа",
        "first name": "First Name (Billing)|Billing First Name",
        "last name": "Last Name (Billing)|Billing Last Name",
        "email": "Email (Billing)|Billing Email|Customer Email",
        "customer": "Customer User ID|Customer ID|Customer User",
        "street": "Address 1&2 (Shipping)|Address 1 (Shipping)|Shipping Address 1",
        "city": "City (Shipping)|Shipping City",
        "postcode": "Postcode (Shipping)|Shipping Postcode",
        "item name": "Item Name|Product Name",
        "item sku": "SKU",
        "item quantity": "Quantity (- Refund)|Quantity",
        "item price": "Item Cost",
        **{f"line item {n}": f"line_item_{n}" for n in ITEMS},
    },
    ("status", "first name"),
    _orders,
)
