from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from conversations.models import labels
from conversations.models.conversation import Conversation
from routing.gate.events import Reason
from routing.triage.result import Urgency

# Danger first, then urgency, then the longest wait.
QUEUE_ORDER = ["-urgency", "opened_at"]


class Handoff(models.Model):
    """One spell of a conversation with people. It is open until `closed_at` is set."""

    class Outcome(models.TextChoices):
        CLOSED = "closed", _("Closed")
        GIVEN_BACK = "given_back", _("Given back to the bot")
        CANCELLED = "cancelled", _("Cancelled by the customer")
        APPROVED = "approved", _("The bot's reply was approved")

    conversation = models.ForeignKey(Conversation, models.CASCADE, "handoffs", verbose_name=_("conversation"))
    team = models.CharField(_("team"), max_length=100, blank=True)
    reason = models.CharField(_("reason"), max_length=30, choices=labels.reasons)
    # The key of the stop topic, or else the topic, that called for a person.
    subject = models.CharField(max_length=100, blank=True, editable=False)
    urgency = models.PositiveSmallIntegerField(
        _("urgency"), choices=labels.urgencies, default=Urgency.NORMAL.value
    )
    operator = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, "+", null=True, blank=True, verbose_name=_("operator")
    )
    opened_at = models.DateTimeField(_("handed over"), default=timezone.now, db_index=True)
    claimed_at = models.DateTimeField(_("claimed"), null=True, blank=True)
    # Staff have had it and put it back in the queue, as by a transfer.
    is_requeued = models.BooleanField(default=False, editable=False)
    closed_at = models.DateTimeField(_("ended"), null=True, blank=True)
    outcome = models.CharField(_("outcome"), max_length=20, choices=Outcome, blank=True)

    class Meta:
        verbose_name = _("handoff")
        verbose_name_plural = _("handoffs")
        constraints = [
            models.UniqueConstraint(
                fields=["conversation"], condition=Q(closed_at=None), name="one_open_handoff"
            )
        ]
        indexes = [models.Index(fields=QUEUE_ORDER, condition=Q(closed_at=None), name="handoff_queue")]

    def __str__(self) -> str:
        return self.get_reason_display()

    @property
    def is_danger(self) -> bool:
        return self.urgency == Urgency.DANGER

    @property
    def is_for_approval(self) -> bool:
        return self.reason == labels.DeskReason.APPROVAL

    @property
    def can_be_cancelled(self) -> bool:
        """A report of harm stays in the queue until someone has seen it."""
        is_harm = self.is_danger or self.reason == Reason.PAST_HARM
        return not (self.claimed_at or self.is_requeued or is_harm or self.is_for_approval)
