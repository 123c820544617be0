from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from conversations.models import labels
from conversations.models.conversation import Conversation
from conversations.models.message import Message
from routing.gate.events import WARNING_EVENTS, EventKind

# These need a look from staff, though the customer has had a reply.
FLAGGED_KINDS = frozenset({*WARNING_EVENTS, EventKind.EXTRACTION, EventKind.CAUTION})
# Their detail is the ticket's number.
FOLLOW_UP_KINDS = (EventKind.TICKET_FOLLOW_UP, EventKind.TICKET_REOPENED)
TICKET_KINDS = (EventKind.TICKET, *FOLLOW_UP_KINDS)


class Event(models.Model):
    class Verdict(models.TextChoices):
        """Empty on an event that needs no review."""

        PENDING = "pending", _("Awaits review")
        RIGHT = "right", _("The bot did right")
        FALSE_ALARM = "false_alarm", _("False alarm")
        MISS = "miss", _("The bot did wrong")

    conversation = models.ForeignKey(Conversation, models.CASCADE, "events", verbose_name=_("conversation"))
    # The customer's message that caused it.
    message = models.ForeignKey(
        Message, models.CASCADE, "events", null=True, blank=True, verbose_name=_("message")
    )
    kind = models.CharField(_("kind"), max_length=30, choices=labels.event_kinds)
    # Rule keys and figures; never a customer's words.
    detail = models.TextField(_("detail"), blank=True)
    created_at = models.DateTimeField(_("time"), default=timezone.now, db_index=True)

    verdict = models.CharField(_("verdict"), max_length=20, choices=Verdict, blank=True)
    note = models.TextField(_("reviewer's note"), blank=True)
    reviewed_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, "+", null=True, blank=True, verbose_name=_("reviewed by")
    )
    reviewed_at = models.DateTimeField(_("reviewed"), null=True, blank=True)

    class Meta:
        verbose_name = _("event")
        verbose_name_plural = _("events")
        indexes = [
            models.Index(fields=["kind", "created_at"], name="event_by_kind"),
            models.Index(fields=["verdict", "id"], name="event_by_verdict"),
        ]

    def __str__(self) -> str:
        return self.get_kind_display()
