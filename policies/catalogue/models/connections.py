"""The two ways in which the shop's own systems supply orders and products."""

from django.core.validators import MaxValueValidator, MinValueValidator, RegexValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from policies.models.base import KEY_LENGTH
from policies.records.schema import ORDER
from policies.secrets.fields import SecretField


def _records_only() -> list[str]:
    return [ApiKey.Scope.RECORDS.value]


class ApiKey(models.Model):
    class Scope(models.TextChoices):
        RECORDS = "records", _("Add and update records, products and articles")
        READ = "read", _("Read conversations and tickets")
        WORK = "work", _("Reply, add notes, close, hand back and resolve tickets")
        APPROVE = "approve", _("Approve and decline operations")

    title = models.CharField(_("name"), max_length=200, help_text=_("Which system uses it: “Warehouse”."))
    scopes = models.JSONField(_("what it may do"), default=_records_only)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    ending = models.CharField(_("ends with"), max_length=4, editable=False)
    created_at = models.DateTimeField(_("created"), auto_now_add=True)
    used_at = models.DateTimeField(_("last used"), null=True, editable=False)

    class Meta:
        verbose_name = _("API key")
        verbose_name_plural = _("API keys")

    def __str__(self) -> str:
        return self.title


class WithSecretHeader(models.Model):
    secret_header = models.CharField(
        _("header for the secret"),
        max_length=100,
        default="Authorization",
        validators=[RegexValidator(r"^[A-Za-z0-9_-]+\Z", _("Use Latin letters, digits and hyphens."))],
    )
    secret = SecretField(
        _("secret"),
        max_length=2000,
        blank=True,
        validators=[RegexValidator(r"^[ -~]+\Z", _("Use Latin letters, digits and punctuation."))],
        help_text=_("The header's whole value, such as “Bearer abc123”. It is never shown again."),
    )

    class Meta:
        abstract = True

    @property
    def headers(self) -> dict[str, str]:
        return {"Accept": "application/json"} | ({self.secret_header: self.secret} if self.secret else {})


class Connector(WithSecretHeader):
    class Kind(models.TextChoices):
        ORDERS = "orders", _("Orders")
        PRODUCTS = "products", _("Products")

    # One of `Kind`, or the key of another kind of record.
    kind = models.CharField(_("supplies"), max_length=KEY_LENGTH, unique=True)
    is_active = models.BooleanField(
        _("in use"), default=False, help_text=_("The bot then asks your system, and not the table here.")
    )
    url = models.CharField(
        _("address"),
        max_length=500,
        help_text=_(
            "For orders, with {number}: https://shop.example.com/api/orders/{number}. "
            "For products, with {query}: https://shop.example.com/api/products?search={query}."
        ),
    )
    list_url = models.CharField(
        _("second address"),
        max_length=500,
        blank=True,
        help_text=_(
            "Optional. For orders, a signed-in customer's latest ones, with {customer_id} or {email}. "
            "For products, one product by its {sku}."
        ),
    )
    timeout_seconds = models.FloatField(
        _("wait at most, seconds"),
        default=3,
        validators=[MinValueValidator(0.1), MaxValueValidator(10)],
        help_text=_("With no answer by then, a person takes over the conversation."),
    )
    records_path = models.CharField(
        _("where the records are"),
        max_length=200,
        blank=True,
        help_text=_(
            "The part of the answer that holds them, such as data.orders. Empty for the whole answer."
        ),
    )
    field_mapping = models.TextField(
        _("field mapping"),
        blank=True,
        help_text=_(
            "One to a line, ours = yours: “email = customer.email”, “items = lines[].title”. "
            "Fields that you name as we do need no line."
        ),
    )
    stage_mapping = models.TextField(
        _("stage mapping"),
        blank=True,
        help_text=_("For orders. One to a line, ours = yours: “shipped = in_transit, with_courier”."),
    )

    # Since when every request has failed.
    failing_since = models.DateTimeField(null=True, editable=False)

    class Meta:
        verbose_name = _("live connection")
        verbose_name_plural = _("live connections")

    def __str__(self) -> str:
        return str(dict(self.Kind.choices).get(self.kind, self.kind))

    @property
    def record_kind(self) -> str:
        return ORDER if self.kind == self.Kind.ORDERS else self.kind
