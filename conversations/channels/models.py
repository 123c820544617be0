from typing import Any
from uuid import UUID

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from conversations.alerts.labels import describe_problem
from conversations.models import Conversation


class Connection(models.Model):
    """One bot, mailbox or help desk. Each channel's folder extends it with the settings that it needs."""

    channel = models.CharField(_("type"), max_length=20, editable=False)
    name = models.CharField(_("name"), max_length=100, help_text=_("Only staff see it."))
    is_active = models.BooleanField(_("switched on"), default=True)
    changed_at = models.DateTimeField(default=timezone.now, editable=False)

    # The one process that listens to the service. A dead one's lease runs out.
    listener = models.UUIDField(null=True, editable=False)
    listener_until = models.DateTimeField(default=timezone.now, editable=False)
    # How the last call to the service went.
    checked_at = models.DateTimeField(_("last checked"), null=True, editable=False)
    problem = models.CharField(max_length=20, blank=True, editable=False)
    http_status = models.PositiveSmallIntegerField(null=True, editable=False)

    class Meta:
        ordering = ["pk"]
        verbose_name = _("channel")
        verbose_name_plural = _("channels")

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **options: Any) -> None:
        self.channel, self.changed_at = self.channel or self._meta.app_label, timezone.now()
        super().save(*args, **options)

    @property
    def trouble(self) -> str:
        return describe_problem(self.problem, self.http_status) if self.problem else ""


class Thread(models.Model):
    """Where a conversation is in its channel. It is erased with the conversation."""

    conversation = models.OneToOneField(Conversation, models.CASCADE, related_name="thread", primary_key=True)
    connection = models.ForeignKey(Connection, models.CASCADE, "+", db_index=False)
    # The service's name for the chat, and for the customer.
    key = models.CharField(max_length=100)
    sender = models.CharField(max_length=254)
    # As the customer gave it, so it proves nothing.
    sender_name = models.CharField(max_length=200, blank=True)
    # The service vouches that it is the sender's.
    phone = models.CharField(max_length=30, blank=True)
    # Whatever else the adapter needs in order to reply.
    details = models.JSONField(default=dict)

    class Meta:
        default_permissions = ()
        indexes = [
            models.Index(fields=["connection", "key"], name="thread_by_key"),
            models.Index(fields=["sender"], name="thread_by_sender"),
        ]

    def __str__(self) -> str:
        return self.key


def of_same_sender(conversation: Conversation) -> tuple[UUID, ...]:
    """This conversation, and the others whose replies go to the same Telegram user, address or contact."""
    sender = Thread.objects.filter(pk=conversation.pk).values("sender")
    return tuple(Thread.objects.filter(sender__in=sender).values_list("pk", flat=True)) or (conversation.pk,)
