import re
from collections.abc import Collection
from decimal import Decimal
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.core.validators import MaxLengthValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from language.order_numbers import shape_of
from language.words import fold
from policies.models.base import KEY_LENGTH
from policies.records.schema import ORDER
from policies.schema import lines

_LOOK_ALIKES = str.maketrans("авсенкмортху", "abcehkmoptxy")


def number_key(number: str) -> str:
    """One spelling for “#a-017” and “А 017”. Leading zeros count."""
    return re.sub(r"[\s#]|(?<!\d)-|-(?!\d)", "", fold(number)).translate(_LOOK_ALIKES)


class Stage(models.TextChoices):
    """Those that every order may have. A kind of record adds its own."""

    PROCESSING = "processing", _("Being prepared")
    SHIPPED = "shipped", _("Shipped")
    READY = "ready", _("Ready for pickup")
    DELIVERED = "delivered", _("Delivered")
    CANCELLED = "cancelled", _("Cancelled")
    RETURNED = "returned", _("Returned")


class LineItem(NamedTuple):
    # As `Record.items` has it: a name, or an SKU.
    name: str
    sku: str = ""
    quantity: Decimal | None = None
    # Of one unit.
    price: Decimal | None = None


class Record(models.Model):
    """An order, a booking or whatever else a customer may ask after."""

    kind = models.CharField(_("kind of record"), max_length=KEY_LENGTH, default=ORDER, editable=False)
    number = models.CharField(_("number"), max_length=64)
    number_key = models.TextField(editable=False)
    number_shape = models.TextField(db_index=True, editable=False, default="")
    stage = models.CharField(_("stage"), max_length=KEY_LENGTH, choices=Stage, default=Stage.PROCESSING)
    customer_id = models.CharField(
        _("customer ID"),
        max_length=255,
        blank=True,
        db_index=True,
        help_text=_("As your website names a signed-in customer, who then sees the order with no questions."),
    )
    email = models.EmailField(
        _("e-mail"),
        blank=True,
        db_index=True,
        help_text=_("A customer who is not signed in must give the order's number with this or the phone."),
    )
    phone = models.CharField(_("phone"), max_length=40, blank=True)
    name = models.CharField(_("customer's name"), max_length=200, blank=True)
    address = models.CharField(
        _("address"),
        max_length=500,
        blank=True,
        help_text=_("The bot never says the name or address. It hides them from the language model."),
    )
    items = models.TextField(
        _("items"),
        validators=[MaxLengthValidator(10_000)],
        blank=True,
        help_text=_("One to a line: a product's SKU, or any name."),
    )
    # What an export says of each of `items`: {name, sku, quantity, price}. Read it through `item_lines`.
    line_items = models.JSONField(_("line items"), default=list, blank=True)
    categories = models.TextField(
        _("categories of the items"),
        validators=[MaxLengthValidator(10_000)],
        blank=True,
        help_text=_("One to a line. Leave empty if the items are SKUs: their products' categories are used."),
    )
    placed_on = models.DateField(_("placed on"), null=True, blank=True)
    promised_on = models.DateField(
        _("promised by"), null=True, blank=True, help_text=_("After this day an undelivered order is late.")
    )
    delivered_on = models.DateField(_("delivered on"), null=True, blank=True)
    tracking = models.CharField(_("tracking number or link"), max_length=500, blank=True)
    # The fields of its kind, by key, as text. A date is in ISO form, and a list is one to a line.
    details = models.JSONField(_("fields"), default=dict, blank=True)
    is_demo = models.BooleanField(_("demo"), default=False, editable=False)

    class Meta:
        verbose_name = _("record")
        verbose_name_plural = _("records")
        constraints = [models.UniqueConstraint(fields=["number_key", "kind"], name="record_number")]
        indexes = [
            models.Index(fields=["id"], condition=models.Q(is_demo=True), name="demo_orders"),
            models.Index(fields=["id"], condition=~models.Q(kind=ORDER), name="other_records"),
        ]

    def __str__(self) -> str:
        return self.number

    def item_lines(self) -> list[LineItem]:
        details = self.line_items
        # Once staff have edited the items, the export's details no longer describe them.
        if [line["name"] for line in details] != lines(self.items):
            return [LineItem(name) for name in lines(self.items)]
        return [
            LineItem(
                line["name"],
                line["sku"],
                *(line[key] and Decimal(line[key]) for key in ("quantity", "price")),
            )
            for line in details
        ]

    def normalise(self) -> None:
        self.number = self.number.lstrip("#№ ")
        self.number_key, self.number_shape = number_key(self.number), shape_of(self.number)
        self.email = self.email.lower()

    def clean_fields(self, exclude: Collection[str] | None = None) -> None:
        # The importer and the admin's form check the stage, since they know the kind's own.
        super().clean_fields({"stage", *(exclude or ())})

    def clean(self) -> None:
        if self.number and not number_key(self.number):
            raise ValidationError({"number": _("Use letters or digits.")})
        if Record.objects.filter(number_key=number_key(self.number), kind=self.kind).exclude(pk=self.pk):
            raise ValidationError({"number": _("There is already a record with this number.")})


class OrderManager(models.Manager["Order"]):
    def get_queryset(self) -> models.QuerySet["Order"]:
        return super().get_queryset().filter(kind=ORDER)


class Order(Record):
    objects = OrderManager()  # type: ignore[misc]

    class Meta:
        proxy = True
        verbose_name = _("order")
        verbose_name_plural = _("orders")
