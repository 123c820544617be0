from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from conversations.models import Message
from policies.models.base import KEY_LENGTH, Singleton


class ChatImport(models.Model):
    """A file of past chats, and what the bot would have done with them."""

    file_name = models.CharField(_("file"), max_length=255)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, "+", null=True)
    total = models.PositiveIntegerField()
    done = models.PositiveIntegerField(default=0)
    # Messages by `imports.Result`.
    results = models.JSONField(default=dict)
    queued = models.PositiveIntegerField(default=0)
    has_failed = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)
    updated_at = models.DateTimeField(auto_now=True)
    # Masked, and emptied when the import ends.
    texts = models.JSONField(default=list)

    class Meta:
        verbose_name = _("import of past chats")
        verbose_name_plural = _("imports of past chats")
        default_permissions = ("add",)

    def __str__(self) -> str:
        return self.file_name

    @property
    def is_running(self) -> bool:
        return self.done < self.total and not self.has_failed


class Item(models.Model):
    """A message that waits for a label. Deciding on it deletes the row."""

    class Reason(models.TextChoices):
        UNSURE = "unsure", _("Unsure")
        UNANSWERED = "unanswered", _("No answer")
        DISPUTED = "disputed", _("Disputed")

    message = models.OneToOneField(Message, models.CASCADE, related_name="+", null=True)
    chat_import = models.ForeignKey(ChatImport, models.CASCADE, "items", null=True)
    reason = models.CharField(max_length=16, choices=Reason)
    suggestion = models.CharField(max_length=KEY_LENGTH, blank=True)
    is_from_model = models.BooleanField(default=False)
    # Shared by like messages.
    group = models.UUIDField()
    # Masked.
    text = models.TextField()
    vector = models.BinaryField()

    class Meta:
        verbose_name = _("message to review")
        verbose_name_plural = _("review queue")
        default_permissions = ("view", "change")
        indexes = [models.Index(fields=["group", "reason", "id"], name="review_by_group")]

    def __str__(self) -> str:
        return f"#{self.pk}"


class Recheck(models.Model):
    """The model's second opinion of a message that the local engine settled alone."""

    revision = models.PositiveIntegerField()
    topic = models.CharField(max_length=KEY_LENGTH)
    agreed = models.BooleanField()

    class Meta:
        default_permissions = ()
        indexes = [models.Index(fields=["revision", "topic", "agreed"], name="recheck_by_topic")]

    def __str__(self) -> str:
        return self.topic


class DangerCheck(models.Model):
    """A customer's message that a model has yet to check for danger. Checking deletes the row."""

    message = models.OneToOneField(Message, models.CASCADE, related_name="+", primary_key=True)
    due_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"#{self.pk}"


class Bookmark(Singleton):
    """The last message of the journal that has been looked at."""

    message_id = models.BigIntegerField(default=0)

    class Meta:
        default_permissions = ()
