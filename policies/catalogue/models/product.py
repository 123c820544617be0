from django.core.exceptions import ValidationError
from django.core.validators import MaxLengthValidator, MinValueValidator, URLValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from policies.models.base import TextsField, in_staff_language
from policies.schema import Texts, lines


def read_attributes(text: str) -> dict[str, str]:
    pairs = (line.partition(":") for line in lines(text))
    return {name.strip(): value.strip() for name, _colon, value in pairs}


def validate_attributes(texts: Texts) -> None:
    for text in texts.values():
        for name, value in read_attributes(text).items():
            if not (name and value):
                raise ValidationError(
                    _("Write “%(line)s” as a name, a colon and a value, as in “Weight: 250 g”."),
                    params={"line": name or value},
                )


def validate_options(text: str) -> None:
    validate_attributes({"": text})


class Product(models.Model):
    """One thing that can be bought. Each variant, such as a size, is a product of its own."""

    sku = models.CharField(_("SKU"), max_length=64, unique=True, help_text=_("Your code for the product."))
    name = TextsField(_("name"), help_text=_("Say what it is too: “Aurio Beat 300 wireless headphones”."))
    attributes = TextsField(
        _("attributes"),
        blank=True,
        validators=[validate_attributes],
        help_text=_("One to a line, as in “Weight: 250 g”. Customers can ask about each."),
    )
    variant_of = models.CharField(
        _("variant of"),
        max_length=255,
        blank=True,
        db_index=True,
        help_text=_("A code that all the variants of one product share."),
    )
    options = models.TextField(
        _("options"),
        blank=True,
        validators=[MaxLengthValidator(1000), validate_options],
        help_text=_("What sets this variant apart, one to a line: “Size: L”."),
    )
    category = models.CharField(
        _("category"), max_length=100, blank=True, help_text=_("Condition tables can decide by it.")
    )
    price = models.DecimalField(
        _("price"), max_digits=14, decimal_places=2, validators=[MinValueValidator(0)]
    )
    old_price = models.DecimalField(
        _("price before the sale"),
        max_digits=14,
        decimal_places=2,
        null=True,
        blank=True,
        validators=[MinValueValidator(0)],
    )
    sale_ends_on = models.DateField(
        _("last day of the sale"),
        null=True,
        blank=True,
        help_text=_("After it the earlier price comes back."),
    )
    purchase_price = models.DecimalField(
        _("purchase price"),
        max_digits=14,
        decimal_places=2,
        null=True,
        blank=True,
        validators=[MinValueValidator(0)],
        help_text=_("The bot cannot read it."),
    )
    stock = models.IntegerField(
        _("stock"),
        null=True,
        blank=True,
        help_text=_("The bot says only “in stock” or “out of stock”. Empty means always in stock."),
    )
    url = models.CharField(
        _("link"), max_length=500, blank=True, validators=[URLValidator(["http", "https"])]
    )
    search_words = models.CharField(
        _("search words"),
        max_length=500,
        blank=True,
        help_text=_("What else customers call it, in any language, parted by commas: earphones, headset."),
    )
    is_demo = models.BooleanField(_("demo"), default=False, editable=False)
    # The stems that find it, as `policies.catalogue.search.terms` writes them.
    terms = models.TextField(editable=False, default="")

    class Meta:
        verbose_name = _("product")
        verbose_name_plural = _("products")
        indexes = [
            models.Index(fields=["id"], condition=models.Q(is_demo=True), name="demo_products"),
            models.Index(
                fields=["sale_ends_on"], condition=models.Q(sale_ends_on__isnull=False), name="sales"
            ),
        ]

    def __str__(self) -> str:
        return self._with_options(in_staff_language(self.name) or self.sku)

    @property
    def in_stock(self) -> bool:
        return self.stock is None or self.stock > 0

    def name_in(self, language: str) -> str:
        return self._with_options(self.base_name_in(language))

    def base_name_in(self, language: str) -> str:
        return _or_any(self.name, language) or self.sku

    def attributes_in(self, language: str) -> dict[str, str]:
        return read_attributes(_or_any(self.attributes, language)) | read_attributes(self.options)

    def _with_options(self, name: str) -> str:
        return f"{name} ({', '.join(read_attributes(self.options).values())})" if self.options else name


def _or_any(texts: Texts, language: str) -> str:
    return texts.get(language) or next(filter(None, texts.values()), "")
