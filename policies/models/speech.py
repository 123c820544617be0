from django.core.exceptions import ValidationError
from django.core.validators import RegexValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from policies.models.base import KEY_LENGTH, TextsField, TitledRule, WordingField, choices
from policies.schema import Emotion, FactKind

EMOTIONS = {
    Emotion.NEUTRAL: _("Calm"),
    Emotion.IRRITATED: _("Irritated"),
    Emotion.DISTRESSED: _("Distressed"),
    Emotion.BEREAVEMENT: _("Bereaved"),
    Emotion.ADVERSARIAL: _("Pressuring the bot"),
}
FACT_KINDS = {
    FactKind.TEXT: _("Ordinary"),
    FactKind.CONTACT: _("Contact"),
    FactKind.PROMOTION: _("Promotion"),
    FactKind.LEAD_TIME: _("Lead time in days: answers “by Friday?”"),
}

validate_slot_name = RegexValidator(
    r"^[A-Z][A-Z0-9_]*\Z", _("Use capital Latin letters, digits and underscores, as in GIFT_WRAP.")
)


class Fact(TitledRule):
    key = models.CharField(
        _("slot name"),
        primary_key=True,
        max_length=KEY_LENGTH,
        validators=[validate_slot_name],
        help_text=_("Wordings call the fact by this name, in double braces. It cannot be changed later."),
    )
    text = TextsField(_("text"), help_text=_("Customers get it word for word. The model never sees it."))
    kind = models.CharField(
        _("kind"),
        max_length=16,
        choices=choices(FACT_KINDS),
        default=FactKind.TEXT.value,
        help_text=_("Safety replies must name a contact. Only a promotion may exceed the discount limit."),
    )
    examples = models.TextField(
        _("narrow questions"),
        blank=True,
        help_text=_("Questions that this fact answers alone, one to a line. They get just this text."),
    )
    starts_at = models.DateTimeField(_("starts"), null=True, blank=True, help_text=_("Empty means at once."))
    ends_at = models.DateTimeField(
        _("expires"),
        null=True,
        blank=True,
        help_text=_("Outside its dates, a wording that names the fact is not used. Empty means never."),
    )
    audiences = models.JSONField(
        _("only for groups"),
        default=list,
        blank=True,
        help_text=_("Groups that your website signs people into, one to a line. Empty means everyone."),
    )
    is_demo = models.BooleanField(
        _("demo text"), default=False, help_text=_("A made-up sample. Editing the text clears this mark.")
    )

    class Meta(TitledRule.Meta):
        verbose_name = _("fact")
        verbose_name_plural = _("facts")

    def clean(self) -> None:
        if self.starts_at and self.ends_at and self.ends_at <= self.starts_at:
            raise ValidationError({"ends_at": _("A fact must expire after it starts.")})


class Persona(TitledRule):
    description = models.TextField(
        _("role"), help_text=_("How the model should sound. Put no rules or figures here: those are facts.")
    )
    emotion = models.CharField(
        _("speaks to customers who are"),
        max_length=16,
        blank=True,
        choices=choices(EMOTIONS),
        help_text=_("Used for this emotion, unless a row of the routing table names another persona."),
    )
    opening = WordingField(
        _("opening words"), blank=True, help_text=_("Said before the answer, to acknowledge the feeling.")
    )

    class Meta(TitledRule.Meta):
        verbose_name = _("persona")
        verbose_name_plural = _("personas")


class Phrase(TitledRule):
    wording = WordingField(_("wording"))

    class Meta(TitledRule.Meta):
        verbose_name = _("standard phrase")
        verbose_name_plural = _("standard phrases")
