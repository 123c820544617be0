"""The columns of order and product files, and how their cells are read."""

import re
from dataclasses import dataclass
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from language.units import currency_of
from policies.catalogue.models import Stage
from policies.schema import lines
from policies.tables.cells import Spelling, as_code, as_date, as_number, as_text
from policies.tables.columns import ChoiceColumn, Column, meanings
from policies.tables.files import Cell
from policies.tables.visibility import NO, YES

IN_STOCK, SOLD_OUT = "in_stock", "sold_out"
_MARK = re.compile(r"[$€£₽]|[^\W\d]+")
_COUNT = re.compile(r"(?:>=?|более|больше)? ?(\d+)(?: \d+)?\+?(?: шт| pcs)?")
_STAGE_NAMES: dict[str, str] = {
    Stage.PROCESSING: "processing, being prepared, new, pending, paid, confirmed, in progress, packing, "
    "unfulfilled, pending payment, on hold, в обработке, обрабатывается, обработка, новый, принят, оплачен, "
    "подтвержден, собирается, в сборке, готовится, на удержании, ожидается оплата, в ожидании оплаты",
    Stage.SHIPPED: "shipped, sent, dispatched, in transit, on its way, out for delivery, fulfilled, "
    "отправлен, отгружен, в пути, доставляется, передан в доставку",
    Stage.READY: "ready, ready for pickup, ready for collection, готов, готов к выдаче, в пункте выдачи",
    Stage.DELIVERED: "delivered, completed, collected, received, доставлен, выдан, получен, выполнен",
    Stage.CANCELLED: "cancelled, canceled, failed, отменен, отмена, не удался",
    Stage.RETURNED: "returned, refunded, возвращен, возврат",
}


def as_lines(cell: Cell, spelling: Spelling) -> str:
    return "\n".join(lines(re.sub(r"[;|]", "\n", as_text(cell, spelling))))


def as_attributes(cell: Cell, spelling: Spelling) -> str:
    """A semicolon starts a new attribute only if a name and a colon follow it."""
    return "\n".join(lines(re.sub(r"[;|](?=[^;|\n]*:|\s*$)", "\n", as_text(cell, spelling))))


def _names(listed: str) -> tuple[str, ...]:
    return tuple(listed.split(", "))


ORDER_COLUMNS = [
    Column(
        "number",
        _names("order number, order, order no, order #, номер заказа, номер, заказ, № заказа"),
        True,
        as_code,
        fallbacks=("order id",),
    ),
    ChoiceColumn(
        "stage",
        _names("status, order status, статус, статус заказа, этап"),
        True,
        labels=dict(Stage.choices),
        meanings=meanings(_STAGE_NAMES),
    ),
    Column("customer_id", _names("user id, ID клиента, код клиента, ID покупателя"), parse=as_code),
    Column(
        "email",
        _names(
            "customer email, email address, email (billing), почта, электронная почта, эл. почта, "
            "e-mail покупателя, e-mail клиента"
        ),
        fallbacks=("billing email",),
    ),
    Column(
        "phone",
        _names(
            "customer phone, phone number, phone (billing), телефон, тел., номер телефона, "
            "телефон покупателя, телефон клиента"
        ),
        parse=as_code,
        fallbacks=("billing phone",),
    ),
    Column("name", _names("customer, customer name, имя, ФИО, клиент, покупатель")),
    Column("address", _names("delivery address, shipping address, адрес, адрес доставки")),
    Column("items", _names("item, products, product, товары, товар, состав заказа"), parse=as_lines),
    Column("categories", _names("category, категории, категория"), parse=as_lines),
    Column("placed_on", _names("order date, date, дата заказа, дата"), parse=as_date),
    Column(
        "promised_on",
        _names("promised by, promised date, expected, обещанная дата, срок доставки"),
        parse=as_date,
    ),
    Column("delivered_on", _names("delivered, дата доставки, дата получения, доставлен"), parse=as_date),
    Column("tracking", _names("tracking number, трек-номер, трек, номер отслеживания"), parse=as_code),
]
RECORD_COLUMNS = [
    Column("number", _names("id, reference, code, номер, код"), True, as_code),
    ChoiceColumn("stage", _names("status, state, статус, этап"), True),
    *(column for column in ORDER_COLUMNS if column.key in ("customer_id", "email", "phone", "name", "items")),
]
# For a file with a row for each item of an order.
LINE_ITEM_COLUMNS = [
    Column("item_name", ("наименование товара",), title=_("Item's name")),
    Column("item_sku", parse=as_code, title=_("Item's SKU")),
    Column("item_quantity", parse=as_number, title=_("Item's quantity")),
    Column("item_price", parse=as_number, title=_("Item's price")),
]


@dataclass(frozen=True)
class PriceColumn(Column):
    """The bot quotes every price in the business's currency, so one marked with another is refused."""

    currency: str = ""

    def read(self, cell: Cell, spelling: Spelling) -> Any:
        price = super().read(cell, spelling)
        self.check_header(str(cell))
        return price

    def check_header(self, header: str) -> None:
        for mark in _MARK.findall(header.lower()):
            if self._is_foreign(mark):
                raise ValidationError(
                    _("“%(value)s” is not in the business's currency, %(currency)s. Change one of the two."),
                    params={"value": header[:40], "currency": self.currency},
                )

    def _is_foreign(self, mark: str) -> bool:
        # Many currencies are written with a bare $ or £.
        may_be_ours = mark in "$£" and not currency_of(self.currency.lower())
        return currency_of(mark) not in ("", self.currency) and not may_be_ours


@dataclass(frozen=True)
class CurrencyColumn(PriceColumn):
    def _is_foreign(self, mark: str) -> bool:
        is_code = mark.isascii() and len(mark) == 3 and not currency_of(mark)
        return mark.upper() != self.currency if is_code else super()._is_foreign(mark)


@dataclass(frozen=True)
class InStockColumn(ChoiceColumn):
    def meaning(self, value: str) -> str | None:
        if value not in self.meanings and (count := _COUNT.fullmatch(value)):
            return IN_STOCK if int(count[1]) else SOLD_OUT
        return super().meaning(value)


def _price_column(key: str, names: str, currency: str, fallbacks: str = "", **options: Any) -> PriceColumn:
    """Its header may name a currency: “Цена, RUB”."""
    listed = (key, *_names(names))
    less_certain = _names(fallbacks) if fallbacks else ()
    marks = dict.fromkeys([currency, "руб", "р", "RUB", "USD", "EUR", "GBP"])
    marked = [f"{name} {mark}" for mark in marks for name in (*listed, *less_certain)]
    return PriceColumn(
        key, listed[1:], False, as_number, (*less_certain, *marked), currency=currency, **options
    )


def product_columns(currency: str) -> list[Column]:
    return [
        Column("sku", _names("code, product id, артикул, код товара"), True, as_code, _names("арт, код")),
        Column(
            "name",
            _names("title, product name, название, наименование, название товара, наименование товара"),
            fallbacks=_names("номенклатура, товар, имя"),
        ),
        _price_column(
            "price",
            "retail price, цена, розничная цена",
            currency,
            "regular price, базовая цена, цена розничная, розница",
        ),
        Column("purchase_price", _names("cost, закупочная цена, себестоимость"), parse=as_number),
        Column(
            "stock",
            _names("quantity, qty, остаток, остаток шт, количество, кол-во"),
            False,
            as_number,
            ("запасы",),
        ),
        Column("category", ("категория",), fallbacks=_names("categories, категории, группа")),
        Column("attributes", ("specifications", "характеристики"), parse=as_attributes),
        Column("url", ("link", "ссылка")),
        Column("search_words", _names("keywords, ключевые слова, слова для поиска")),
    ]


def sale_and_variant_columns(currency: str) -> list[Column]:
    return [
        _price_column(
            "sale_price",
            "special price, акционная цена, цена распродажи, цена со скидкой",
            currency,
            title=_("Sale price"),
        ),
        _price_column("old_price", "compare at price, старая цена, цена без скидки", currency),
        Column(
            "sale_starts_on",
            _names(
                "date sale price starts, дата начала действия скидки, дата начала действия продажной цены"
            ),
            parse=as_date,
            title=_("First day of the sale"),
        ),
        Column(
            "sale_ends_on",
            _names(
                "date sale price ends, дата окончания действия скидки, дата окончания действия продажной цены"
            ),
            parse=as_date,
        ),
        CurrencyColumn("currency", ("валюта",), title=_("Currency"), currency=currency),
        InStockColumn(
            "in_stock",
            _names("stock status, available, availability, наличие, в наличии"),
            title=_("In stock"),
            labels={IN_STOCK: _("In stock"), SOLD_OUT: _("Out of stock")},
            meanings=meanings(
                {
                    IN_STOCK: f"{YES}, in stock, instock, available, в наличии, есть, "
                    "есть в наличии, много, мало",
                    SOLD_OUT: f"{NO}, out of stock, outofstock, sold out, backorder, onbackorder, preorder, "
                    "нет в наличии, под заказ, ожидается, отсутствует",
                }
            ),
        ),
        Column("variant_of", ("parent sku", "item group id"), parse=as_code),
        Column("options", ("variant options", "параметры варианта"), parse=as_attributes),
    ]


def columns_in(language: str) -> list[Column]:
    return [
        Column(f"name_{language}", (f"название {language}",), title=f"{_('Name')} ({language})"),
        Column(
            f"attributes_{language}",
            (f"характеристики {language}",),
            parse=as_attributes,
            title=f"{_('Attributes')} ({language})",
        ),
    ]
