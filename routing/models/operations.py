from django.db import models
from django.utils.translation import gettext_lazy as _

from policies.models.base import TextsField, TitledRule, WordingField
from routing.models.conditions import ConditionTable


class Operation(TitledRule):
    button = TextsField(_("button"), help_text=_("Offered under a verdict of its table that allows it."))
    arguments = models.JSONField(
        _("arguments"), default=list, blank=True, help_text=_("Questions, asked in this order.")
    )
    condition_table = models.ForeignKey(
        ConditionTable,
        models.PROTECT,
        verbose_name=_("condition table"),
        null=True,
        blank=True,
        related_name="+",
        help_text=_("Checked before it is proposed, and again before it runs."),
    )
    wording = WordingField(
        _("proposal"), help_text=_("The customer confirms this, and the operator sees the same words.")
    )
    result = WordingField(_("result"), help_text=_("Said only once it has been done."))
    sets = models.TextField(
        _("changes to the stored record"),
        blank=True,
        help_text=_("One to a line: “stage = cancelled”, “address = {new_address}”."),
    )
    moves_money = models.BooleanField(_("moves money"), default=True)
    needs_approval = models.BooleanField(
        _("needs a person's approval"),
        default=True,
        help_text=_("Off, it runs when the record's verified owner confirms. Never for money."),
    )

    class Meta(TitledRule.Meta):
        verbose_name = _("operation")
        verbose_name_plural = _("operations")
