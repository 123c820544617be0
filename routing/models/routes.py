from django.db import models
from django.utils.translation import gettext_lazy as _

from policies.models import Persona, Team
from policies.models.base import TitledRule, WordingField, choices
from policies.models.speech import EMOTIONS
from policies.records.models import RecordKind
from policies.schema import Harm
from routing.models.conditions import ConditionTable
from routing.models.operations import Operation
from routing.models.topics import Topic
from routing.rulebook.schema import Tool, VoiceMode

HARMS = {
    Harm.NONE: _("No one is hurt"),
    Harm.PAST: _("Someone was hurt earlier"),
    Harm.UNCLEAR: _("Someone may be in danger"),
    Harm.ACUTE: _("Someone is in danger now"),
}
VOICE_MODES = {
    VoiceMode.APPROVED: _("Approved: send my wording as it is"),
    VoiceMode.SEALED: _("Sealed: the model adds courtesy, and never sees the message"),
    VoiceMode.OPEN: _("Open: the model also sees the customer's message"),
}
TOOLS = {
    Tool.ORDER_STATUS: _("Look up an order or another record"),
    Tool.FIND_PRODUCT: _("Find a product"),
    Tool.SEARCH_ARTICLES: _("Search the knowledge base"),
    Tool.CREATE_TICKET: _("Create a ticket"),
}


class Route(TitledRule):
    topic = models.ForeignKey(
        Topic, models.PROTECT, verbose_name=_("topic"), null=True, blank=True, related_name="routes"
    )
    emotion = models.CharField(_("emotion"), max_length=16, blank=True, choices=choices(EMOTIONS))
    harm = models.CharField(_("harm"), max_length=16, blank=True, choices=choices(HARMS))
    persona = models.ForeignKey(
        Persona,
        models.PROTECT,
        verbose_name=_("persona"),
        null=True,
        blank=True,
        related_name="+",
        help_text=_("Leave empty to let the customer's emotion choose."),
    )
    facts = models.JSONField(
        _("facts for narrow questions"),
        default=list,
        blank=True,
        help_text=_("A question that one of these answers alone gets that fact, not the whole wording."),
    )
    tools = models.JSONField(
        _("allowed tools"), default=list, blank=True, help_text=_("The bot can do nothing else on this row.")
    )
    voice_mode = models.CharField(
        _("voice mode"),
        max_length=16,
        choices=choices(VOICE_MODES),
        default=VoiceMode.SEALED.value,
        help_text=_("Facts are always sent word for word. With no model connected, your wording is sent."),
    )
    wording = WordingField(_("approved wording"))
    handoff_team = models.ForeignKey(
        Team,
        models.PROTECT,
        verbose_name=_("hand over to"),
        null=True,
        blank=True,
        related_name="+",
        help_text=_("Empty if the bot finishes the matter itself. With a ticket, this team gets it."),
    )
    condition_table = models.ForeignKey(
        ConditionTable,
        models.PROTECT,
        verbose_name=_("condition table"),
        null=True,
        blank=True,
        related_name="+",
        help_text=_("Lets the bot say yes or no to the customer's own case."),
    )
    intake = models.JSONField(
        _("questions before a ticket"),
        default=list,
        blank=True,
        help_text=_("Asked in this order. They need the tool “Create a ticket”."),
    )
    record_kind = models.ForeignKey(
        RecordKind,
        models.PROTECT,
        verbose_name=_("kind of record"),
        null=True,
        blank=True,
        related_name="+",
        help_text=_("What it looks up. Empty for the first kind."),
    )
    operation = models.ForeignKey(
        Operation,
        models.PROTECT,
        verbose_name=_("operation"),
        null=True,
        blank=True,
        related_name="+",
        help_text=_("Proposed in place of a plain ticket, once the record is proven."),
    )

    class Meta(TitledRule.Meta):
        verbose_name = _("routing row")
        verbose_name_plural = _("routing table")
