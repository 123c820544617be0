from datetime import datetime

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.db.models.functions import Coalesce
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from conversations.models.conversation import Conversation

# `Ticket.opened_at`, for queries.
OPENED_AT = Coalesce("reopened_at", "created_at")


class Ticket(models.Model):
    """A request that staff work on later, while the customer goes on with the bot."""

    # The id of the message that completed the request, so it is known before the reply is worded.
    number = models.BigIntegerField(_("number"), primary_key=True)
    conversation = models.ForeignKey(Conversation, models.CASCADE, "tickets", verbose_name=_("conversation"))
    team = models.CharField(_("team"), max_length=100, blank=True)
    topic = models.CharField(_("topic"), max_length=100, blank=True)
    request = models.TextField(_("request"), blank=True)
    order_number = models.CharField(_("order"), max_length=100, blank=True)
    order_verified = models.BooleanField(
        _("order verified"), default=False, help_text=_("The customer proved that the order is theirs.")
    )
    # The intake form: each question's title and the answer.
    answers = models.JSONField(_("answers"), default=dict, blank=True)
    created_at = models.DateTimeField(_("made"), default=timezone.now, db_index=True)

    resolution = models.TextField(_("what was done"), blank=True)
    resolved_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, "+", null=True, blank=True, verbose_name=_("resolved by")
    )
    resolved_at = models.DateTimeField(_("resolved"), null=True, blank=True)
    reopened_at = models.DateTimeField(_("reopened"), null=True, blank=True)

    class Meta:
        verbose_name = _("ticket")
        verbose_name_plural = _("tickets")
        indexes = [models.Index(fields=["created_at"], condition=Q(resolved_at=None), name="ticket_open")]

    def __str__(self) -> str:
        return f"#{self.number}"

    @property
    def opened_at(self) -> datetime:
        return self.reopened_at or self.created_at
