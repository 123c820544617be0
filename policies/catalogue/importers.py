from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from policies.catalogue.columns import ORDER_COLUMNS, columns_in, product_columns
from policies.catalogue.models import Order, Product, Stage
from policies.catalogue.models.order import number_key
from policies.catalogue.search.index import PRODUCTS
from policies.catalogue.search.terms import product_terms
from policies.schema import Texts
from policies.tables.importer import Importer, Values
from policies.tables.read import Column, Row


class OrderImporter(Importer[Order]):
    model = Order
    unique = ("number_key",)
    previewed = ("number", "stage", "name", "email", "phone", "items", "promised_on", "delivered_on")

    def columns(self) -> list[Column]:
        return ORDER_COLUMNS

    def identity(self, values: Values) -> tuple[str, ...]:
        return (number_key(values["number"]),)

    def fill(self, record: Order, values: Values) -> None:
        if values.get("stage") in (Stage.PROCESSING, Stage.SHIPPED) and (day := values.get("delivered_on")):
            # Many shops keep one delivery date, which is a plan until the order arrives.
            values = values | {"promised_on": values.get("promised_on") or day, "delivered_on": None}
        super().fill(record, values)
        record.normalise()

    def combine(self, earlier: Row, values: Values) -> None:
        """Many shops export a row for each item of an order."""
        first, listed = earlier.values, ("items", "categories")
        agrees = all(value in (None, first.get(key)) for key, value in values.items() if key not in listed)
        if not (agrees and values.get("items") and first.get("items")):
            super().combine(earlier, values)
        for key in listed:
            if key in first:
                first[key] = f"{first[key]}\n{values[key]}" if first[key] and values.get(key) else None


class ProductImporter(Importer[Product]):
    model = Product
    unique = ("sku",)
    previewed = ("sku", "name", "price", "stock", "category", "attributes")

    def columns(self) -> list[Column]:
        translated = (column for code in self.languages for column in columns_in(code))
        return [*product_columns(self.business.currency), *translated]

    def identity(self, values: Values) -> tuple[str, ...]:
        return (values["sku"],)

    def fill(self, record: Product, values: Values) -> None:
        values = dict(values)
        record.name = self._take_texts(values, "name", record.name)
        record.attributes = self._take_texts(values, "attributes", record.attributes)
        if (values.get("stock") or 0) != int(values.get("stock") or 0):
            raise ValidationError(_("The stock must be a whole number."))
        super().fill(record, values)
        if record.price is None or not record.name:
            raise ValidationError(_("A product needs a name and a price."))
        record.terms = product_terms(record)

    def after_save(self) -> None:
        PRODUCTS.mark_changed()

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
