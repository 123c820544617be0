"""The columns of order and product files, and how their cells are read."""

import re
from dataclasses import dataclass
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from language.units import currency_of
from language.words import words
from policies.catalogue.models import Stage
from policies.schema import lines
from policies.tables.cells import Spelling, as_code, as_date, as_number, as_text
from policies.tables.files import Cell
from policies.tables.read import Column

_MARK = re.compile(r"[$€£₽]|[^\W\d]+")
_STAGE_NAMES = {
    Stage.PROCESSING: "being prepared, new, pending, paid, confirmed, in progress, packing, "
    "в обработке, обрабатывается, новый, принят, оплачен, подтвержден, собирается, в сборке, готовится",
    Stage.SHIPPED: "sent, dispatched, in transit, on its way, out for delivery, "
    "отправлен, отгружен, в пути, доставляется, передан в доставку",
    Stage.READY: "ready for pickup, ready for collection, готов, готов к выдаче, в пункте выдачи",
    Stage.DELIVERED: "completed, collected, received, доставлен, выдан, получен, выполнен",
    Stage.CANCELLED: "canceled, отменен, отмена",
    Stage.RETURNED: "возвращен, возврат",
}
STAGES = {
    name: stage.value for stage, names in _STAGE_NAMES.items() for name in (stage.value, *names.split(", "))
}


def plain_stage(text: str) -> str:
    return " ".join(words(text))


def as_stage(cell: Cell, spelling: Spelling) -> str:
    if stage := STAGES.get(plain_stage(str(cell))):
        return stage
    raise ValidationError(
        _("“%(value)s” is not a stage that the bot knows. Use one of: %(stages)s."),
        params={"value": str(cell)[:40], "stages": ", ".join(str(label) for label in Stage.labels)},
    )


def as_lines(cell: Cell, spelling: Spelling) -> str:
    return "\n".join(lines(re.sub(r"[;|]", "\n", as_text(cell, spelling))))


def as_attributes(cell: Cell, spelling: Spelling) -> str:
    """A semicolon starts a new attribute only if a name and a colon follow it."""
    return "\n".join(lines(re.sub(r"[;|](?=[^;|\n]*:|\s*$)", "\n", as_text(cell, spelling))))


ORDER_COLUMNS = [
    Column(
        "number",
        (
            "order number",
            "order",
            "order id",
            "order no",
            "order #",
            "номер заказа",
            "номер",
            "заказ",
            "№ заказа",
        ),
        True,
        as_code,
    ),
    Column("stage", ("status", "order status", "статус", "статус заказа", "этап"), True, as_stage),
    Column("customer_id", ("user id", "ID клиента", "код клиента", "ID покупателя"), parse=as_code),
    Column(
        "email",
        (
            "customer email",
            "email address",
            "email (billing)",
            "почта",
            "электронная почта",
            "эл. почта",
            "e-mail покупателя",
            "e-mail клиента",
        ),
    ),
    Column(
        "phone",
        (
            "customer phone",
            "phone number",
            "phone (billing)",
            "телефон",
            "тел.",
            "номер телефона",
            "телефон покупателя",
            "телефон клиента",
        ),
        parse=as_code,
    ),
    Column("name", ("customer", "customer name", "имя", "ФИО", "клиент", "покупатель")),
    Column("address", ("delivery address", "shipping address", "адрес", "адрес доставки")),
    Column("items", ("item", "products", "product", "товары", "товар", "состав заказа"), parse=as_lines),
    Column("categories", ("category", "категории", "категория"), parse=as_lines),
    Column("placed_on", ("order date", "date", "дата заказа", "дата"), parse=as_date),
    Column(
        "promised_on",
        ("promised by", "promised date", "expected", "обещанная дата", "срок доставки"),
        parse=as_date,
    ),
    Column("delivered_on", ("delivered", "дата доставки", "дата получения", "доставлен"), parse=as_date),
    Column("tracking", ("tracking number", "трек-номер", "трек", "номер отслеживания"), parse=as_code),
]


@dataclass(frozen=True)
class PriceColumn(Column):
    """The bot quotes every price in the business's currency, so one marked with another is refused."""

    currency: str = ""

    def read(self, cell: Cell, spelling: Spelling) -> Any:
        price = super().read(cell, spelling)
        for mark in _MARK.findall(str(cell).lower()):
            # Many currencies are written with a bare $ or £.
            may_be_ours = mark in "$£" and not currency_of(self.currency.lower())
            if currency_of(mark) not in ("", self.currency) and not may_be_ours:
                raise ValidationError(
                    _("“%(value)s” is not in the business's currency, %(currency)s. Change one of the two."),
                    params={"value": str(cell)[:40], "currency": self.currency},
                )
        return price


def product_columns(currency: str) -> list[Column]:
    return [
        Column("sku", ("code", "product id", "артикул", "код товара"), True, as_code),
        Column(
            "name",
            ("title", "product name", "название", "наименование", "название товара", "наименование товара"),
        ),
        PriceColumn(
            "price",
            ("retail price", "цена", "розничная цена", "цена, руб"),
            parse=as_number,
            currency=currency,
        ),
        Column("purchase_price", ("cost", "закупочная цена", "себестоимость"), parse=as_number),
        Column(
            "stock", ("quantity", "qty", "остаток", "остаток, шт", "количество", "кол-во"), parse=as_number
        ),
        Column("category", ("категория",)),
        Column("attributes", ("specifications", "характеристики"), parse=as_attributes),
        Column("url", ("link", "ссылка")),
        Column("search_words", ("keywords", "ключевые слова", "слова для поиска")),
    ]


def columns_in(language: str) -> list[Column]:
    return [
        Column(f"name_{language}", (f"название {language}",)),
        Column(f"attributes_{language}", (f"характеристики {language}",), parse=as_attributes),
    ]
