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
from routing.rulebook.schema import OrderField, QuestionKind

QUESTION_KINDS = {
    QuestionKind.CHOICE: _("One of the options"),
    QuestionKind.DAYS: _("A number of days"),
    QuestionKind.TEXT: _("Free text"),
    QuestionKind.ORDER: _("An order number"),
    QuestionKind.PHOTO: _("A photo"),
}
ORDER_FIELDS = {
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
        _("take from the order"),
        max_length=32,
        blank=True,
        choices=choices(ORDER_FIELDS),
        help_text=_(
            "When the customer's order is verified, the bot reads the answer there and does not ask."
        ),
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

    class Meta:
        verbose_name = _("case")
        verbose_name_plural = _("cases")
        ordering = ["id"]

    def __str__(self) -> str:
        return in_staff_language(self.wording)[:80]
