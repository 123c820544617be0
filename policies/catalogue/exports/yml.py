"""A Yandex Market (YML) feed."""

from collections import defaultdict
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from policies.catalogue.exports.elements import number, stock, text
from policies.catalogue.exports.variants import as_pairs
from policies.tables.files import Cell
from policies.tables.sheets import Sheet, sheet_of

ROOT = "yml_catalog"


def products(roots: list[Element]) -> Sheet:
    return sheet_of(record for root in roots for record in _offers(root))


def _offers(root: Element) -> Iterator[tuple[str, dict[str, Cell | None]]]:
    categories = {
        category.get("id"): text(category, ".") for category in root.iterfind("shop/categories/category")
    }
    offers = [(offer, _parameters(offer)) for offer in root.iterfind("shop/offers/offer")]
    values: dict[tuple[str, str], set[str]] = defaultdict(set)
    for offer, parameters in offers:
        for name, value in parameters.items():
            values[offer.get("group_id", ""), name].add(value)
    for offer, parameters in offers:
        group = offer.get("group_id", "")
        # A variant's options are the parameters in which its group's offers differ.
        options = {
            name: value for name, value in parameters.items() if group and len(values[group, name]) > 1
        }
        shared = {name: value for name, value in parameters.items() if name not in options}
        model = " ".join(filter(None, (text(offer, part) for part in ("typePrefix", "vendor", "model"))))
        counts = [text(offer, "count") or text(offer, "quantity") or text(offer, "stock_quantity")]
        yield f"offer {offer.get('id')}", {
            "sku": text(offer, "shop-sku") or offer.get("id", ""),
            "name": text(offer, "name") or model,
            "price": number(text(offer, "price")),
            "old_price": number(text(offer, "oldprice")),
            "purchase_price": number(text(offer, "purchase_price")) or None,
            "currency": text(offer, "currencyId"),
            "stock": stock(counts) if any(counts) else "",
            "in_stock": offer.get("available") or text(offer, "available"),
            "category": categories.get(text(offer, "categoryId"), ""),
            "url": text(offer, "url"),
            "variant_of": group,
            "options": as_pairs(options),
            "attributes": as_pairs(shared),
            "draft": str("true" in (text(offer, "disabled"), text(offer, "archived"), offer.get("deleted"))),
        }  # fmt: skip


def _parameters(offer: Element) -> dict[str, str]:
    found: dict[str, list[str]] = defaultdict(list)
    for parameter in offer.iterfind("param"):
        if value := text(parameter, "."):
            found[parameter.get("name", "")].append(f"{value} {parameter.get('unit', '')}".strip())
    return {name: ", ".join(values) for name, values in found.items()}
