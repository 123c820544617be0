from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from conversations.models import labels
from conversations.models.conversation import Conversation
from routing.effects import Trace


class Message(models.Model):
    """Triage and its costs are kept on the customer's message, since the bot does not reply to every one."""

    class Author(models.TextChoices):
        CUSTOMER = "customer", _("Customer")
        BOT = "bot", _("Bot")
        OPERATOR = "operator", _("Operator")

    class Kind(models.TextChoices):
        """A customer sees only the first."""

        PUBLIC = "public", _("Message")
        NOTE = "note", _("Private note")
        SUGGESTION = "suggestion", _("Awaits approval")
        DISCARDED = "discarded", _("Discarded suggestion")

    class Helpfulness(models.TextChoices):
        UNMARKED = "unmarked", _("Not marked")
        HELPFUL = "helpful", _("Helpful")
        NOT_HELPFUL = "not_helpful", _("Not helpful")

    MARKS = (Helpfulness.HELPFUL, Helpfulness.NOT_HELPFUL)

    conversation = models.ForeignKey(
        Conversation, models.CASCADE, "messages", db_index=False, verbose_name=_("conversation")
    )
    author = models.CharField(_("author"), max_length=10, choices=Author)
    kind = models.CharField(_("kind"), max_length=10, choices=Kind, default=Kind.PUBLIC)
    # Who wrote it, or approved the bot's suggestion.
    operator = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, "+", null=True, blank=True, verbose_name=_("operator")
    )
    text = models.TextField(_("text"), blank=True)
    choices = models.JSONField(_("choices offered"), default=list, blank=True)
    # The customer's mark on an answer of the bot's. Null on any other message, which cannot be marked.
    helpfulness = models.CharField(max_length=12, choices=Helpfulness, null=True, editable=False)  # noqa: DJ001
    photo = models.FileField(_("photo"), upload_to="photos/%Y/%m", blank=True)
    client_id = models.CharField(max_length=100, blank=True, editable=False)
    created_at = models.DateTimeField(_("sent"), default=timezone.now, db_index=True)

    # One to one, so that the database itself refuses a second reply.
    question = models.OneToOneField(
        "self", models.CASCADE, related_name="reply", null=True, blank=True, editable=False
    )
    # False from a customer's post until the pipeline's effects are committed.
    answered = models.BooleanField(default=True, editable=False)

    trace_data = models.JSONField(null=True, editable=False)
    topic = models.CharField(_("topic"), max_length=100, blank=True)
    emotion = models.CharField(_("emotion"), max_length=20, choices=labels.emotions, blank=True)
    harm = models.CharField(_("harm"), max_length=10, choices=labels.harms, blank=True)
    revision = models.PositiveIntegerField(_("rules revision"), null=True, blank=True)
    reply_ms = models.PositiveIntegerField(_("reply time, ms"), null=True, blank=True)
    model_calls = models.PositiveSmallIntegerField(_("model calls"), default=0)
    tokens = models.PositiveIntegerField(_("tokens"), default=0)
    cost = models.DecimalField(_("cost"), max_digits=12, decimal_places=8, default=0)

    class Meta:
        verbose_name = _("message")
        verbose_name_plural = _("messages")
        constraints = [
            models.UniqueConstraint(
                fields=["conversation", "client_id"], condition=~Q(client_id=""), name="message_sent_once"
            )
        ]
        indexes = [
            models.Index(fields=["conversation", "id"], name="message_transcript"),
            models.Index(fields=["conversation", "id"], condition=Q(answered=False), name="message_owed"),
            models.Index(fields=["topic", "id"], name="message_by_topic"),
            models.Index(fields=["emotion", "id"], name="message_by_emotion"),
            models.Index(fields=["harm", "id"], name="message_by_harm"),
            models.Index(fields=["revision", "id"], name="message_by_revision"),
            # Totals over a period are read from this index alone.
            models.Index(
                fields=["author", "created_at", "topic", "reply_ms", "model_calls", "tokens", "cost"],
                name="message_totals",
            ),
        ]

    def __str__(self) -> str:
        return f"#{self.pk}"

    @property
    def trace(self) -> Trace | None:
        """A bot's reply shows its question's trace."""
        data = self.question.trace_data if self.question else self.trace_data
        return Trace.model_validate(data) if data else None

    @trace.setter
    def trace(self, trace: Trace) -> None:
        self.trace_data = trace.model_dump(mode="json")
        self.topic = trace.topics[0] if trace.topics else ""
        self.emotion = trace.triage.emotion
        self.harm = trace.triage.harm
        self.revision = trace.revision
        self.model_calls = len(trace.model_calls)
        self.tokens = sum(call.input_tokens + call.output_tokens for call in trace.model_calls)
        self.cost = sum(call.cost for call in trace.model_calls)
