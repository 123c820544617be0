from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from policies.models.base import Rule, Singleton
from policies.models.business import Team, validate_currency


class Limits(Singleton):
    input_filter = models.BooleanField(
        _("input filter"),
        default=True,
        help_text=_("Off-topic messages and plain insults get a short set reply, with no model call."),
    )
    stop_topics = models.BooleanField(
        _("stop topics"), default=True, help_text=_("A message on a stop topic goes straight to a person.")
    )
    tool_whitelist = models.BooleanField(
        _("tool whitelist"),
        default=True,
        help_text=_("Each routing row uses the tools ticked in it. Off, the bot uses no tools at all."),
    )
    numeric_limits = models.BooleanField(
        _("numeric limits"),
        default=True,
        help_text=_("Discounts and large deals are checked against the figures below."),
    )
    max_discount_percent = models.PositiveSmallIntegerField(
        _("largest discount, %"),
        default=0,
        validators=[MaxValueValidator(100)],
        help_text=_("Anything larger needs a person. It binds your own wordings too, except promotions."),
    )
    attempts_before_handoff = models.PositiveSmallIntegerField(
        _("attempts before a person steps in"),
        default=3,
        validators=[MinValueValidator(1)],
        help_text=_("How many times one dialogue may ask for a concession before it goes to an operator."),
    )

    class Meta:
        verbose_name = _("limits")
        verbose_name_plural = _("limits")


class DealLimit(Rule):
    key = models.CharField(
        _("currency"),
        primary_key=True,
        max_length=3,
        validators=[validate_currency],
        help_text=_("A code such as EUR."),
    )
    amount = models.DecimalField(
        _("largest deal"),
        max_digits=15,
        decimal_places=2,
        validators=[MinValueValidator(0)],
        help_text=_("A customer who names a larger sum, or quantity times price, goes to a person."),
    )
    team = models.ForeignKey(
        Team,
        models.PROTECT,
        verbose_name=_("hand over to"),
        null=True,
        blank=True,
        related_name="+",
        help_text=_("Leave empty for the main team."),
    )

    class Meta(Rule.Meta):
        verbose_name = _("deal limit")
        verbose_name_plural = _("deal limits")

    def __str__(self) -> str:
        return self.key
