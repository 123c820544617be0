import re
from decimal import Decimal
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.core.validators import MaxLengthValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from language.words import fold
from policies.schema import lines

_LOOK_ALIKES = str.maketrans("авсенкмортху", "abcehkmoptxy")


def number_key(number: str) -> str:
    """One spelling for “#a-017” and “А 017”. Leading zeros count."""
    return re.sub(r"[\s#]|(?<!\d)-|-(?!\d)", "", fold(number)).translate(_LOOK_ALIKES)


class Stage(models.TextChoices):
    PROCESSING = "processing", _("Being prepared")
    SHIPPED = "shipped", _("Shipped")
    READY = "ready", _("Ready for pickup")
    DELIVERED = "delivered", _("Delivered")
    CANCELLED = "cancelled", _("Cancelled")
    RETURNED = "returned", _("Returned")


class LineItem(NamedTuple):
    # As `Order.items` has it: a name, or an SKU.
    name: str
    sku: str = ""
    quantity: Decimal | None = None
    # Of one unit.
    price: Decimal | None = None


class Order(models.Model):
    number = models.CharField(_("number"), max_length=64)
    number_key = models.TextField(unique=True, editable=False)
    stage = models.CharField(_("stage"), max_length=16, choices=Stage, default=Stage.PROCESSING)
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
    is_demo = models.BooleanField(_("demo"), default=False, editable=False)

    class Meta:
        verbose_name = _("order")
        verbose_name_plural = _("orders")
        indexes = [models.Index(fields=["id"], condition=models.Q(is_demo=True), name="demo_orders")]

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
        self.number_key = number_key(self.number)
        self.email = self.email.lower()

    def clean(self) -> None:
        if self.number and not number_key(self.number):
            raise ValidationError({"number": _("Use letters or digits.")})
        if Order.objects.filter(number_key=number_key(self.number)).exclude(pk=self.pk).exists():
            raise ValidationError({"number": _("There is already an order with this number.")})
