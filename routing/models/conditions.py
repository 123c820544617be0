from django.db import models
from django.utils.translation import gettext_lazy as _

from policies.models import Team
from policies.models.base import (
    KEY_LENGTH,
    TextsField,
    TitledRule,
    WordingField,
    choices,
    in_staff_language,
    validate_key,
)
from routing.rulebook.schema import OrderField, QuestionKind, Sequel

QUESTION_KINDS = {
    QuestionKind.CHOICE: _("One of the options"),
    QuestionKind.DAYS: _("A number of days"),
    QuestionKind.TEXT: _("Free text"),
    QuestionKind.ORDER: _("An order number"),
    QuestionKind.PHOTO: _("A photo"),
    QuestionKind.DATE: _("A date to come"),
    QuestionKind.ITEMS: _("Some of the record's items"),
    QuestionKind.VARIANT: _("Another variant of each item"),
    QuestionKind.LISTED: _("One of those that a field of the record lists"),
}
SEQUELS = {
    Sequel.OPERATION: _("The operation is allowed"),
    Sequel.TICKET: _("A plain ticket, for a person to decide"),
}
ORDER_FIELDS = {
    OrderField.STAGE: _("Its stage"),
    OrderField.CATEGORY: _("The goods' category"),
    OrderField.DAYS_SINCE_DELIVERY: _("Days since delivery"),
}


class Question(TitledRule):
    kind = models.CharField(
        _("the answer is"),
        max_length=16,
        choices=choices(QUESTION_KINDS),
        default=QuestionKind.CHOICE.value,
        help_text=_("Condition tables can use options and days. Any kind can be asked before a ticket."),
    )
    wording = WordingField(_("wording"), help_text=_("How the bot asks it."))
    order_field = models.CharField(
        _("take from the record"),
        max_length=KEY_LENGTH,
        blank=True,
        help_text=_(
            "When the customer's record is verified, the bot reads the answer there and does not ask."
        ),
    )
    looks_ahead = models.BooleanField(
        _("the days lie ahead"), default=False, help_text=_("As in “In how many days is your visit?”")
    )

    class Meta(TitledRule.Meta):
        verbose_name = _("question")
        verbose_name_plural = _("questions")


class Option(models.Model):
    question = models.ForeignKey(Question, models.CASCADE, related_name="options")
    key = models.CharField(
        _("key"),
        max_length=KEY_LENGTH,
        validators=[validate_key],
        help_text=_("A short Latin name. Use yes and no for a yes-or-no question."),
    )
    title = TextsField(_("button"))
    phrases = models.TextField(
        _("phrases"),
        blank=True,
        help_text=_(
            "Words by which customers give this answer unasked, one to a line. With two options, a denied "
            "phrase (“not opened”) picks the other one. Start a phrase with + where its denial proves "
            "nothing: with “+used it”, “never used it” does not mean sealed."
        ),
    )

    class Meta:
        verbose_name = _("option")
        verbose_name_plural = _("options")
        ordering = ["id"]
        unique_together = [("question", "key")]

    def __str__(self) -> str:
        return in_staff_language(self.title) or self.key


class ConditionTable(TitledRule):
    questions = models.JSONField(
        _("questions"),
        default=list,
        help_text=_("Asked in this order, and only while the answer can still change the verdict."),
    )

    class Meta(TitledRule.Meta):
        verbose_name = _("condition table")
        verbose_name_plural = _("condition tables")


class ConditionRow(models.Model):
    table = models.ForeignKey(ConditionTable, models.CASCADE, related_name="rows")
    when = models.JSONField(
        _("when"), default=dict, blank=True, help_text=_("A question left empty matches any answer.")
    )
    wording = WordingField(_("verdict"), help_text=_("Yes or no, the rule, and the next step."))
    handoff_team = models.ForeignKey(
        Team,
        models.PROTECT,
        verbose_name=_("hand over to"),
        null=True,
        blank=True,
        related_name="+",
        help_text=_("Leave empty if the verdict ends the matter."),
    )
    then = models.CharField(
        _("for an operation"),
        max_length=16,
        blank=True,
        choices=choices(SEQUELS),
        help_text=_("Left empty, the verdict is its refusal."),
    )

    class Meta:
        verbose_name = _("case")
        verbose_name_plural = _("cases")
        ordering = ["id"]

    def __str__(self) -> str:
        return in_staff_language(self.wording)[:80]
