from dataclasses import replace
from decimal import Decimal
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from policies.catalogue import columns
from policies.catalogue.actions import business_today
from policies.catalogue.exports import shopify, woocommerce
from policies.catalogue.exports.xml import is_xml, read_xml
from policies.catalogue.models import Connector, Order, Product, Record, Stage
from policies.catalogue.models.record import number_key
from policies.catalogue.search.index import PRODUCTS
from policies.catalogue.search.terms import product_terms
from policies.records.columns import field_columns, kind_column, stage_meanings, stage_titles
from policies.records.models import RecordKind
from policies.records.schema import ORDER
from policies.schema import Texts, lines
from policies.tables.cells import Spelling
from policies.tables.columns import ChoiceColumn
from policies.tables.files import File, parse_within_limits
from policies.tables.importer import Importer, Values
from policies.tables.importer import Record as Model
from policies.tables.read import Choices, Column, Row, Table
from policies.tables.sheets import Sheet
from policies.tables.visibility import VISIBILITY_COLUMNS

LONGEST_NAME = 500
MOST_ITEMS = 1000
LONGEST_FIELD = 2000


class CatalogueImporter(Importer[Model]):
    extensions = f"{Importer.extensions},.xml,.yml,.zip"

    def sheet(self, file: File, choices: Choices) -> Sheet:
        if is_xml(file):
            return parse_within_limits(len(file.content), read_xml, file, self.model is Order)
        return super().sheet(file, choices)


class RecordImporter(CatalogueImporter[Record]):
    """For every kind but orders, or for the one named. A row says its kind, unless there is only one."""

    model = Record
    unique = ("number_key", "kind")

    def __init__(self, kind: str = "") -> None:
        super().__init__()
        kinds = RecordKind.objects.prefetch_related("fields", "stages")
        self.kinds = list(kinds.filter(key=kind) if kind else kinds.exclude(key=ORDER))
        self.fields = {each.key: field_columns(each) for each in self.kinds}
        self.stages = {each.key: stage_titles(each) for each in self.kinds}
        self._kinds_met: set[str] = set()

    def columns(self) -> list[Column]:
        return self._with_kinds_own(columns.RECORD_COLUMNS)

    def file_columns(self) -> list[Column]:
        return [
            *self.columns(),
            *columns.LINE_ITEM_COLUMNS,
            *([kind_column()] if len(self.stages) > 1 else []),
        ]

    def _with_kinds_own(self, common: list[Column]) -> list[Column]:
        labels = {key: title for stages in self.stages.values() for key, title in stages.items()}
        staged = (
            replace(column, labels=labels, meanings={**column.meanings, **stage_meanings(self.kinds)})
            if isinstance(column, ChoiceColumn)
            else column
            for column in common
        )
        return [*staged, *{key: each for own in self.fields.values() for key, each in own.items()}.values()]

    def _kind_of(self, values: Values) -> str:
        return str(values.get("kind") or (next(iter(self.stages)) if len(self.stages) == 1 else "")).lower()

    def identity(self, values: Values) -> tuple[str, ...]:
        return number_key(values["number"]), self._kind_of(values)

    def removable(self) -> QuerySet[Record]:
        """A file of bookings says nothing of subscriptions."""
        return Record.objects.filter(kind__in=self._kinds_met)

    def tidy(self, table: Table) -> None:
        for _place, values, _is_withheld in table.rows:
            item = {
                key: values.pop(f"item_{key}")
                for key in ("name", "sku", "quantity", "price")
                if f"item_{key}" in values
            }
            listed = lines(values.get("items") or "")
            if name := item.get("name") or (listed[0] if item and len(listed) == 1 else item.get("sku")):
                values["line_items"] = [item | {"name": name}]
            if "line_items" in values:
                values["line_items"] = [_stored_item(line) for line in values["line_items"]]
                values["items"] = "\n".join(line["name"] for line in values["line_items"])

    def fill(self, record: Record, values: Values) -> None:
        kind = _one_of(self._kind_of(values), self.stages, _("Kind of record"))
        self._kinds_met.add(kind)
        _one_of(values.get("stage", record.stage), self.stages[kind], _("Stage"))
        own, values = self.fields.get(kind, {}), values | {"kind": kind}
        for key, typed in values.pop("details", {}).items():
            values[key] = own[_one_of(key, own, _("Field"))].read(typed, Spelling(decimal_mark="."))
        given = {key: values.pop(key) for fields in self.fields.values() for key in fields if key in values}
        details = record.details | {key: str(value or "") for key, value in given.items() if key in own}
        if any(len(value) > LONGEST_FIELD for value in details.values()):
            raise ValidationError(
                _("A field holds at most %(count)d characters."), params={"count": LONGEST_FIELD}
            )
        super().fill(record, values | {"details": {key: value for key, value in details.items() if value}})
        record.normalise()

    def combine(self, earlier: Row, values: Values) -> None:
        """Many shops export a row for each item of an order."""
        first, listed = earlier.values, ("items", "categories")
        others = (key for key in values if key not in (*listed, "line_items"))
        agrees = all(values[key] in (None, first.get(key)) for key in others)
        if not (agrees and values.get("items") and first.get("items")):
            super().combine(earlier, values)
        if first["items"].count("\n") >= MOST_ITEMS:
            raise ValidationError(_("An order holds at most %(count)d items."), params={"count": MOST_ITEMS})
        for key in listed:
            if key in first:
                first[key] = f"{first[key]}\n{values[key]}" if first[key] and values.get(key) else None
        if "line_items" in first:
            first["line_items"] += values.get("line_items", [])


class OrderImporter(RecordImporter):
    """Orders have the columns and stages of shops' exports, whatever the rules add to them."""

    model = Order
    layouts = (shopify.ORDERS, woocommerce.ORDERS)

    def __init__(self) -> None:
        super().__init__(ORDER)
        self.stages[ORDER] = self.stages.get(ORDER, {}) | {key: str(label) for key, label in Stage.choices}

    def columns(self) -> list[Column]:
        return self._with_kinds_own(columns.ORDER_COLUMNS)

    def fill(self, record: Record, values: Values) -> None:
        if values.get("stage") in (Stage.PROCESSING, Stage.SHIPPED) and (day := values.get("delivered_on")):
            # Many shops keep one delivery date, which is a plan until the order arrives.
            values = values | {"promised_on": values.get("promised_on") or day, "delivered_on": None}
        super().fill(record, values)


def record_importer(kind: str) -> RecordImporter:
    return OrderImporter() if kind == ORDER else RecordImporter(kind)


def importer_of(connector: Connector) -> Importer[Any]:
    is_products = connector.kind == Connector.Kind.PRODUCTS
    return ProductImporter() if is_products else record_importer(connector.record_kind)


def _one_of(value: str, known: dict[str, Any], title: str) -> str:
    if value not in known:
        raise ValidationError(
            _("%(title)s: “%(value)s” is none of those under “Kinds of record”: %(known)s."),
            params={"title": title, "value": value[:40], "known": ", ".join(known) or "—"},
        )
    return value


def _stored_item(line: dict[str, Any]) -> dict[str, str | None]:
    figures = {
        key: None if line.get(key) is None else f"{line[key].normalize():f}" for key in ("quantity", "price")
    }
    return {"name": " ".join(line["name"].split()), "sku": line.get("sku") or "", **figures}


class ProductImporter(CatalogueImporter[Product]):
    model = Product
    unique = ("sku",)
    layouts = (shopify.PRODUCTS, woocommerce.PRODUCTS)

    def columns(self) -> list[Column]:
        translated = (column for code in self.languages for column in columns.columns_in(code))
        return [*columns.product_columns(self.business.currency), *translated]

    def file_columns(self) -> list[Column]:
        return [
            *self.columns(),
            *columns.sale_and_variant_columns(self.business.currency),
            *VISIBILITY_COLUMNS,
        ]

    def identity(self, values: Values) -> tuple[str, ...]:
        return (values["sku"],)

    def sheet(self, file: File, choices: Choices) -> Sheet:
        """A price list parts its sections with rows that hold only a heading."""
        sheet = super().sheet(file, choices)
        rows = [line for line in sheet.lines if sum(cell not in ("", None) for cell in line.cells) > 1]
        if len(sheet.headers) > 2 and 0 < len(rows) < len(sheet.lines) and not sheet.settled:
            note = _("Rows with one filled cell were taken for headings and left out: %(count)d.")
            sheet.notes.append(note % {"count": len(sheet.lines) - len(rows)})
            sheet.lines = rows
        return sheet

    def fill(self, record: Product, values: Values) -> None:
        values = {key: value for key, value in values.items() if key != "currency"}
        record.name = self._take_texts(values, "name", record.name)
        record.attributes = self._take_texts(values, "attributes", record.attributes)
        if any(len(name) > LONGEST_NAME for name in record.name.values()):
            raise ValidationError(
                _("A name is at most %(count)d characters long."), params={"count": LONGEST_NAME}
            )
        self._settle_stock(values, record)
        self._settle_sale(values, record)
        super().fill(record, values)
        if record.price is None or not record.name:
            raise ValidationError(_("A product needs a name and a price."))
        if record.old_price is None or record.old_price <= Decimal(record.price):
            record.old_price = record.sale_ends_on = None
        record.terms = product_terms(record)

    def after_save(self) -> None:
        PRODUCTS.mark_changed()

    def _settle_stock(self, values: Values, saved: Product) -> None:
        flag = values.pop("in_stock", None)
        if (values.get("stock") or 0) != int(values.get("stock") or 0):
            raise ValidationError(_("The stock must be a whole number."))
        if flag == columns.SOLD_OUT:
            values["stock"] = 0
        elif flag and "stock" not in values and not saved.in_stock:
            values["stock"] = None

    def _settle_sale(self, values: Values, saved: Product) -> None:
        """`price` is always what a customer pays today."""
        has_column, sale = "sale_price" in values, values.pop("sale_price", None)
        starts, ends = values.pop("sale_starts_on", None), values.get("sale_ends_on")
        today = business_today(self.business) if starts or ends else None
        regular = values.get("price", saved.old_price or saved.price)
        if has_column:
            # Spreadsheets write 0 for no sale.
            is_on = sale and (not today or (starts or today) <= today <= (ends or today))
            old = values.get("old_price") or (regular if is_on else None)
            values |= {
                "price": sale if is_on else regular,
                "old_price": old,
                "sale_ends_on": ends if is_on else None,
            }
        elif "old_price" not in values and values.get("price", saved.price) != saved.price:
            values["old_price"] = None

    def _take_texts(self, values: Values, field: str, saved: Texts) -> Texts:
        """From `name_ru` and its like, and from `name`: one text, or one for each language."""
        given = values.pop(field, {})
        if isinstance(given, str):
            # A catalogue in one language has one text, whatever alphabet it happens to be in.
            saved = saved if len(saved) > 1 else {}
            given = {self.language_of(given): given}
        by_language = {
            code: values.pop(key) for code in self.languages if (key := f"{field}_{code}") in values
        }
        texts = by_language if given is None else saved | by_language | given
        return {code: text for code, text in texts.items() if text}
