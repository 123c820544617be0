"""1C's exchange files (CommerceML 2): goods in import.xml, prices in offers.xml, orders in orders.xml."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from django.utils.translation import gettext as _

from policies.catalogue.exports.elements import number, stock, text
from policies.catalogue.exports.variants import as_pairs, distinct_skus, made_up_sku
from policies.tables.files import Cell
from policies.tables.problems import TableError
from policies.tables.sheets import Sheet, sheet_of

ROOT = "КоммерческаяИнформация"
_RETAIL = re.compile("розни|retail", re.IGNORECASE)
_NOT_FOR_CUSTOMERS = re.compile("опт|закуп|себестоим|дилер|учет|учёт", re.IGNORECASE)
_INTERNAL_PROPERTY = re.compile("поставщик|закуп|себестоим|наценк|сбыт|менеджер", re.IGNORECASE)

Cells = dict[str, Cell | None]


def products(roots: list[Element]) -> Sheet:
    goods = {text(item, "Ид"): item for item in _every(roots, "Каталог/Товары/Товар")}
    # Newer versions spread one offer over offers.xml, prices.xml and rests.xml.
    offers: dict[str, Element] = {}
    for part in _every(roots, "*/Предложения/Предложение"):
        offers.setdefault(text(part, "Ид"), Element("Предложение")).extend(part)
    if not offers:
        raise TableError(
            _("This file has no prices. Choose import.xml and offers.xml together, or their ZIP.")
        )
    names = {
        text(entry, "Ид") or text(entry, "ИдЗначения"): text(entry, "Наименование") or text(entry, "Значение")
        for kind in ("Группа", "Свойство", "СвойствоНоменклатуры", "Справочник", "ТипЦены")
        for entry in _every(roots, f".//{kind}")
    }
    retail = _retail_price_type(roots, names)
    items = [goods.get(key, goods.get(key.partition("#")[0], offer)) for key, offer in offers.items()]
    skus = distinct_skus(
        (_sku(key, text(offer, "Артикул") or text(item, "Артикул")), key)
        for (key, offer), item in zip(offers.items(), items, strict=True)
    )
    return sheet_of(
        (
            text(offer, "Наименование") or sku,
            {"sku": sku} | _product(offer, item, names) | _prices(offer, names, retail),
        )
        for offer, item, sku in zip(offers.values(), items, skus, strict=True)
    )


def _sku(key: str, article: str) -> str:
    """Variants often share one article number, and a file of changes may hold only one of them."""
    return made_up_sku(article, key) if "#" in key else article


def _product(offer: Element, item: Element, names: dict[str, str]) -> Cells:
    group, _sign, variant = text(offer, "Ид").partition("#")
    options = _named_values(offer, "ХарактеристикиТовара/ХарактеристикаТовара")
    if variant and not options and item is not offer:
        options = _properties(offer, names)
    is_described = item is not offer
    counts = [text(offer, "Количество")]
    if not any(counts):
        counts = [store.get("КоличествоНаСкладе", "") for store in offer.iter("Склад")]
        counts += [text(count, ".") for count in offer.iterfind("Остатки//Количество")]
    is_deleted = any(
        text(it, "Статус") == "Удален" or text(it, "ПометкаУдаления") == "true" for it in (offer, item)
    )
    name = text(item if options else offer, "Наименование") or text(item, "Наименование")
    return {
        # An offer's own name ends with its options in brackets.
        "name": (re.sub(r" \([^()]*\)$", "", name) if options and not is_described else name) or None,
        "variant_of": group if variant else "",
        "options": as_pairs(options),
        "category": names.get(text(item, "Группы/Ид")) if is_described else None,
        "attributes": as_pairs(_properties(item, names)) if is_described else None,
        "stock": stock(counts),
        "draft": str(is_deleted),
    }


def _properties(item: Element, names: dict[str, str]) -> dict[str, str]:
    values = _named_values(item, "ЗначенияСвойств/ЗначенияСвойства", "Ид")
    public = (key for key in values if key in names and not _INTERNAL_PROPERTY.search(names[key]))
    return {names[key]: names.get(values[key], values[key]) for key in public}


def _retail_price_type(roots: list[Element], names: dict[str, str]) -> str | None:
    """None leaves the choice to staff, since a wholesale or purchase price must never be quoted."""
    used = {text(price, "ИдТипаЦены") for price in _every(roots, ".//Цены/Цена")}
    public = [key for key in used if not _NOT_FOR_CUSTOMERS.search(names.get(key, ""))]
    retail = [key for key in public if len(used) == 1 or _RETAIL.search(names.get(key, ""))]
    return retail[0] if len(retail) == 1 else None


def _prices(offer: Element, names: dict[str, str], retail: str | None) -> Cells:
    cells: Cells = {}
    for price in offer.iterfind("Цены/Цена"):
        kind, amount = text(price, "ИдТипаЦены"), number(text(price, "ЦенаЗаЕдиницу"))
        if kind == retail:
            cells |= {"price": amount, "currency": text(price, "Валюта")}
        else:
            cells[f"Тип цены: {names.get(kind, kind)}"] = amount
    # What has no retail price is not on sale.
    return cells if retail is None or cells.get("price") else {"draft": "true"}


def orders(roots: list[Element]) -> Sheet:
    documents = (it for it in _every(roots, ".//Документ") if text(it, "ХозОперация") in ("Заказ товара", ""))
    return sheet_of((f"№ {text(it, 'Номер')}", cells) for it in documents for cells in _order_lines(it))


def _order_lines(document: Element) -> Iterator[Cells]:
    details = _named_values(document, "ЗначенияРеквизитов/ЗначениеРеквизита")
    buyer = next(document.iterfind("Контрагенты/Контрагент"), Element("Контрагент"))
    contacts = _named_values(buyer, "Контакты/Контакт", "Тип")
    # Bitrix puts its own code first: "[F] Доставлен".
    status = re.sub(r"^\[\w+\] *", "", details.get("Статус заказа", ""))
    is_cancelled = "true" in (details.get("Отменен"), details.get("ПометкаУдаления"))
    order: Cells = {
        "number": text(document, "Номер"),
        "stage": "cancelled" if is_cancelled else status or "processing",
        "placed_on": text(document, "Дата"),
        "name": text(buyer, "ПолноеНаименование") or text(buyer, "Наименование"),
        "address": details.get("Адрес доставки") or text(buyer, "АдресРегистрации/Представление"),
        "email": next(
            (value for kind, value in contacts.items() if "почта" in kind.lower() and "@" in value), None
        ),
        "phone": next((value for kind, value in contacts.items() if "телефон" in kind.lower()), None),
    }
    items = [item for item in document.iterfind("Товары/Товар") if text(item, "Ид") != "ORDER_DELIVERY"]
    if not items:
        yield order
    for item in items:
        yield order | {
            "item_name": text(item, "Наименование"),
            "item_sku": text(item, "Артикул"),
            "item_quantity": number(text(item, "Количество")),
            "item_price": number(text(item, "ЦенаЗаЕдиницу")),
        }


def _named_values(element: Element, path: str, name: str = "Наименование") -> dict[str, str]:
    return {text(entry, name): text(entry, "Значение") for entry in element.iterfind(path)}


def _every(roots: list[Element], path: str) -> Iterator[Element]:
    return (element for root in roots for element in root.iterfind(path))
