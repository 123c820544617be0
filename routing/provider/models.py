from decimal import Decimal

from django.core.validators import MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from policies.models.base import KEY_LENGTH, Singleton


class Provider(Singleton):
    """What the model costs. Its address and key are secrets of the server, and stay in the environment."""

    daily_cap = models.DecimalField(
        _("daily spending cap"),
        max_digits=12,
        decimal_places=2,
        null=True,
        blank=True,
        default=Decimal(20),
        validators=[MinValueValidator(0)],
        help_text=_(
            "Past this sum the bot answers without the model until midnight UTC. Messages that hint at "
            "danger are still checked. Leave it empty for no cap."
        ),
    )
    input_price = models.DecimalField(
        _("price of a million tokens sent"),
        max_digits=12,
        decimal_places=4,
        default=Decimal("0.10"),
        validators=[MinValueValidator(0)],
        help_text=_("“Input” in your provider's price list. Enter 0 for a model on your own server."),
    )
    output_price = models.DecimalField(
        _("price of a million tokens received"),
        max_digits=12,
        decimal_places=4,
        default=Decimal("0.50"),
        validators=[MinValueValidator(0)],
        help_text=_("“Output” in the price list. Use one currency for both prices and the cap."),
    )

    class Meta:
        verbose_name = verbose_name_plural = _("language model")
        default_permissions = ("view", "change")

    def cost_of(self, input_tokens: int, output_tokens: int) -> Decimal:
        return (input_tokens * self.input_price + output_tokens * self.output_price) / 1_000_000


class Outage(models.Model):
    """A model's unbroken run of failures. Its next good answer deletes the row."""

    # Of the address, key and model, so that mending any of them ends the rest.
    digest = models.CharField(primary_key=True, max_length=64)
    failures = models.PositiveIntegerField(default=0)
    last_failure = models.CharField(max_length=32)
    rests_until = models.DateTimeField(null=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.last_failure


class DoubtedTopic(models.Model):
    """The local engine of this revision may not settle the topic alone."""

    revision = models.PositiveIntegerField()
    topic = models.CharField(max_length=KEY_LENGTH)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["revision", "topic"], name="topic_doubted_once")]

    def __str__(self) -> str:
        return self.topic
