from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext_lazy as _

from policies.models.base import KEY_LENGTH, TextsField, TitledRule, choices, in_staff_language, validate_key
from policies.records.schema import FieldType, Phase, Proof

PROOFS = {Proof.EMAIL: _("Its e-mail"), Proof.PHONE: _("Its phone")}
PHASES = {
    Phase.UNDER_WAY: _("Under way"),
    Phase.READY: _("Waiting for the customer"),
    Phase.DONE: _("Done"),
    Phase.VOID: _("Called off"),
}
FIELD_TYPES = {FieldType.TEXT: _("Text"), FieldType.DATE: _("A date"), FieldType.LIST: _("A list")}
# The names of every record's own columns and slots.
TAKEN_FIELD_KEYS = frozenset(
    {"id", "kind", "number", "stage", "customer_id", "email", "phone", "name", "address", "items", "details"}
    | {"categories", "category", "placed_on", "promised_on", "delivered_on", "tracking", "date", "is_demo"}
)
# Live connections and the phrases for all kinds go by these.
TAKEN_KIND_KEYS = frozenset({"orders", "products", "product", "record"})


def all_proofs() -> list[str]:
    return [proof.value for proof in Proof]


def _refuse_taken(key: str, taken: frozenset[str]) -> None:
    if key in taken:
        raise ValidationError({"key": _("The bot uses this key itself. Choose another.")})


class RecordKind(TitledRule):
    phrases = models.TextField(
        _("customers call it"),
        blank=True,
        help_text=_("One word to a line, in each language. With “invoice”, “invoice 417” names a record."),
    )
    proofs = models.JSONField(
        _("a guest gives its number with"),
        default=all_proofs,
        blank=True,
        help_text=_("With neither, only its signed-in owner sees a record."),
    )
    sample_numbers = models.CharField(
        _("numbers look like"),
        max_length=500,
        blank=True,
        help_text=_("For a live connection: a few made-up ones, parted by commas. Stored ones need none."),
    )

    class Meta(TitledRule.Meta):
        verbose_name = _("kind of record")
        verbose_name_plural = _("kinds of record")

    def clean(self) -> None:
        _refuse_taken(self.key, TAKEN_KIND_KEYS)


class KindPart(models.Model):
    key = models.CharField(_("key"), max_length=KEY_LENGTH, validators=[validate_key])
    title = TextsField(_("as customers are told"))

    class Meta:
        abstract = True
        ordering = ["id"]
        unique_together = [("kind", "key")]

    def __str__(self) -> str:
        return in_staff_language(self.title) or self.key


class RecordField(KindPart):
    kind = models.ForeignKey(RecordKind, models.CASCADE, related_name="fields")
    type = models.CharField(
        _("holds"), max_length=16, choices=choices(FIELD_TYPES), default=FieldType.TEXT.value
    )
    is_said = models.BooleanField(
        _("may be said"), default=False, help_text=_("To the record's owner. Conditions can use any field.")
    )

    class Meta(KindPart.Meta):
        verbose_name = _("field")
        verbose_name_plural = _("fields")

    def clean(self) -> None:
        _refuse_taken(self.key, TAKEN_FIELD_KEYS)


class RecordStage(KindPart):
    kind = models.ForeignKey(RecordKind, models.CASCADE, related_name="stages")
    phase = models.CharField(
        _("means"), max_length=16, choices=choices(PHASES), default=Phase.UNDER_WAY.value
    )
    spellings = models.CharField(
        _("also called"), max_length=500, blank=True, help_text=_("In your files or API, parted by commas.")
    )

    class Meta(KindPart.Meta):
        verbose_name = _("stage")
        verbose_name_plural = _("stages")
