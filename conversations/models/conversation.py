import uuid
from datetime import timedelta
from typing import TYPE_CHECKING, Self

from django.conf import settings
from django.db import connection, models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from conversations.models import labels
from infra.sql import select_rows, select_values
from routing.state import DialogueState, Status
from routing.tools.types import Customer

if TYPE_CHECKING:
    from conversations.models.handoff import Handoff

# An open chat is marked as seen every ten seconds.
GONE_AFTER = timedelta(seconds=45)
WEB_CHAT = "web"


class Conversation(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    token_hash = models.CharField(max_length=64, editable=False)
    status = models.CharField(_("status"), max_length=10, choices=labels.statuses, default=Status.BOT.value)
    # Where the customer last wrote from, and so where replies go: a folder in `conversations/channels`.
    channel = models.CharField(_("channel"), max_length=20, default=WEB_CHAT, editable=False)
    language = models.CharField(_("language"), max_length=10, blank=True)
    team = models.CharField(_("team"), max_length=100, blank=True)
    operator = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, "+", null=True, blank=True, verbose_name=_("operator")
    )

    # Only a signed identity fills these three.
    customer_sub = models.CharField(_("customer ID"), max_length=255, blank=True, db_index=True)
    customer_email = models.EmailField(_("verified e-mail"), blank=True, db_index=True)
    customer_groups = models.JSONField(_("customer's groups"), default=list, blank=True)
    # When that identity was last shown. Empty once the customer has come back without it.
    identified_at = models.DateTimeField(null=True, default=timezone.now, editable=False)
    reply_email = models.EmailField(
        _("e-mail for replies"),
        blank=True,
        db_index=True,
        help_text=_("Typed by the customer. It does not prove who they are."),
    )
    # Raised when the address changes, so that links mailed to the old one stop working.
    link_version = models.PositiveIntegerField(default=0, editable=False)
    # A keyed hash of the sender's address: on the network, or in their channel.
    address_key = models.CharField(max_length=32, blank=True, editable=False)
    consent_version = models.CharField(_("privacy notice accepted"), max_length=64, blank=True)

    state_data = models.JSONField(default=dict, editable=False)
    # Whoever holds the lease answers this conversation, one message at a time.
    lease = models.UUIDField(null=True, editable=False)
    lease_until = models.DateTimeField(null=True, editable=False)

    rating = models.PositiveSmallIntegerField(_("rating"), null=True, blank=True)
    rating_comment = models.TextField(_("comment on the rating"), blank=True)
    # The customer has written since rating, so the next closing asks again.
    rating_is_stale = models.BooleanField(default=False, editable=False)

    created_at = models.DateTimeField(_("started"), default=timezone.now, db_index=True)
    updated_at = models.DateTimeField(_("last activity"), default=timezone.now, db_index=True)
    last_seen_at = models.DateTimeField(_("customer last seen"), default=timezone.now)
    closed_at = models.DateTimeField(_("closed"), null=True, blank=True)

    class Meta:
        verbose_name = _("conversation")
        verbose_name_plural = _("conversations")
        indexes = [
            models.Index(fields=["status", "updated_at"], name="conversation_by_status"),
            models.Index(fields=["status", "created_at"], name="conversation_newest_by_status"),
        ]

    def __str__(self) -> str:
        return self.id.hex[:8]

    @classmethod
    def load(cls, pk: uuid.UUID, *, lock: bool = False) -> Self:
        """As `objects.get`, but quicker. SQLite needs no row lock: a transaction locks the file."""
        locking = "FOR NO KEY UPDATE" if lock and connection.features.has_select_for_no_key_update else ""
        if not (rows := select_rows(cls, f"WHERE id = %s {locking}", pk)):
            raise cls.DoesNotExist
        return rows[0]

    @property
    def state(self) -> DialogueState:
        return DialogueState.model_validate(self.state_data)

    @state.setter
    def state(self, state: DialogueState) -> None:
        self.state_data = state.model_dump(mode="json", exclude_defaults=True)

    @property
    def customer(self) -> Customer:
        if not self.identified_at:
            return Customer(address_key=self.address_key)
        return Customer(
            sub=self.customer_sub,
            email=self.customer_email,
            groups=self.customer_groups,
            address_key=self.address_key,
        )

    @property
    def email(self) -> str:
        """Where a reply can be mailed."""
        return self.reply_email or self.customer_email

    @property
    def is_rated(self) -> bool:
        return self.rating is not None and not self.rating_is_stale

    @property
    def customer_has_left(self) -> bool:
        """Only the web chat can be left. Any other channel keeps a reply until it is read."""
        return self.channel == WEB_CHAT and timezone.now() - self.last_seen_at > GONE_AFTER

    def bot_speaks(self) -> bool:
        """Once staff have had the conversation, the bot is silent until they give it back."""
        handoff = self.open_handoff() if self.status == Status.WAITING else None
        return self.status in (Status.BOT, Status.WAITING) and not (handoff and handoff.is_requeued)

    def awaits_staff(self) -> bool:
        """A person's answer has been promised here."""
        is_with_people = self.status in (Status.WAITING, Status.OPERATOR)
        open_tickets = "SELECT 1 FROM conversations_ticket WHERE conversation_id = %s AND resolved_at IS NULL"
        return is_with_people or bool(select_values(open_tickets, self.pk))

    def open_handoff(self) -> "Handoff | None":
        if self.status in (Status.BOT, Status.CLOSED):
            return None
        still_open = "WHERE conversation_id = %s AND closed_at IS NULL"
        for handoff in select_rows(self.handoffs.model, still_open, self.pk):
            handoff.conversation = self
            return handoff
        return None
