from functools import cache
from zoneinfo import available_timezones

from django.core.exceptions import ValidationError
from django.core.validators import MinValueValidator, RegexValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from policies.models.base import Rule, Singleton, TextsField, TitledRule

validate_currency = RegexValidator(r"^[A-Z]{3}\Z", _("Use a three-letter code in capitals, such as EUR."))
validate_language = RegexValidator(r"^[a-z]{2}\Z", _("Use a two-letter code in small letters, such as de."))


@cache
def time_zones() -> list[str]:
    return sorted(available_timezones())


def validate_time_zone(name: str) -> None:
    if name not in time_zones():
        raise ValidationError(_("Use a time zone's name, such as Europe/Berlin."))


class Language(Rule):
    key = models.CharField(
        _("code"),
        primary_key=True,
        max_length=2,
        validators=[validate_language],
        help_text=_("Two letters, such as de. Every text of the bot then gets a box for this language."),
    )
    title = models.CharField(_("name"), max_length=200, help_text=_("As its speakers write it: Deutsch."))
    window_words = models.JSONField(_("Chat window"), default=dict, blank=True, editable=False)

    class Meta(Rule.Meta):
        verbose_name = _("language")
        verbose_name_plural = _("languages")

    def __str__(self) -> str:
        return self.title


class ProposedTranslation(models.Model):
    """The model's translation of one text. It is no part of the rules until staff approve it."""

    language = models.ForeignKey(Language, models.CASCADE, related_name="proposals")
    source = models.TextField()
    digest = models.CharField(max_length=32)
    # Tells the model where the text is used.
    subject = models.TextField()
    # Empty once the wait is over, if the model gave none.
    text = models.TextField(blank=True)
    is_waiting = models.BooleanField(default=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["language", "digest"], name="one_proposal_a_text")]
        default_permissions = ()

    def __str__(self) -> str:
        return self.subject


class Team(TitledRule):
    hours = models.JSONField(
        _("working hours"),
        default=dict,
        blank=True,
        help_text=_(
            "In the business's time zone: 9-18, or 9-13, 14-18 with a break, or 22-6 overnight. "
            "Leave a day off empty, or every day for round the clock."
        ),
    )
    answer_within_minutes = models.PositiveIntegerField(
        _("answers within, minutes"),
        default=15,
        validators=[MinValueValidator(1)],
        help_text=_("Customers are told to expect an answer in this time, and a longer wait is overdue."),
    )

    class Meta(TitledRule.Meta):
        verbose_name = _("team")
        verbose_name_plural = _("teams")


class Holiday(TitledRule):
    first_day = models.DateField(_("first day"))
    last_day = models.DateField(_("last day"), help_text=_("For a single day, repeat the first."))

    class Meta(TitledRule.Meta):
        verbose_name = _("holiday")
        verbose_name_plural = _("holidays")

    def clean(self) -> None:
        if self.first_day and self.last_day and self.last_day < self.first_day:
            raise ValidationError({"last_day": _("The last day cannot come before the first.")})


class Business(Singleton):
    name = models.CharField(
        _("name"), max_length=200, blank=True, help_text=_("The bot introduces itself with this name.")
    )
    default_language = models.CharField(
        _("main language"),
        max_length=2,
        default="en",
        help_text=_("Used until a customer's own language is clear."),
    )
    time_zone = models.CharField(
        _("time zone"),
        max_length=64,
        default="UTC",
        validators=[validate_time_zone],
        help_text=_("Working hours, holidays and the dates of facts are read in it."),
    )
    currency = models.CharField(
        _("currency"),
        max_length=3,
        default="USD",
        validators=[validate_currency],
        help_text=_("A code such as EUR. A sum that a customer names with no currency is taken to be in it."),
    )
    default_team = models.ForeignKey(
        Team,
        models.PROTECT,
        verbose_name=_("main team"),
        null=True,
        blank=True,
        related_name="+",
        help_text=_("Takes every handoff that names no team of its own."),
    )
    privacy_notice = TextsField(
        _("privacy notice"), blank=True, help_text=_("Shown in the chat before the first message.")
    )
    drafts_need_approval = models.BooleanField(
        _("approve the model's wordings first"),
        default=False,
        help_text=_("A wording that the model makes up is not sent until staff have approved it."),
    )

    class Meta:
        verbose_name = _("business details")
        verbose_name_plural = _("business details")
