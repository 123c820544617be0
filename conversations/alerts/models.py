import uuid
from urllib.parse import urlsplit

from django.conf import settings
from django.core.validators import MinLengthValidator, URLValidator
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from conversations.alerts import labels
from conversations.models import Conversation, Handoff, Message
from infra.models import OutboxRow
from policies.secrets.fields import SecretField


class Channel(models.Model):
    """A duty chat, or any other place that Apprise can write to."""

    name = models.CharField(_("name"), max_length=100, help_text=_("Such as “Support chat in Telegram”."))
    url = SecretField(_("address"), max_length=2000)
    team = models.CharField(_("team"), max_length=100, blank=True)
    language = models.CharField(
        _("language of the alerts"), max_length=10, choices=labels.languages, default=settings.LANGUAGE_CODE
    )
    is_supervisor = models.BooleanField(
        _("the supervisor's"),
        default=False,
        help_text=_("Hears of a customer who is still waiting after the team has been reminded."),
    )
    is_active = models.BooleanField(_("switched on"), default=True)

    class Meta:
        ordering = ["pk"]
        verbose_name = _("alert channel")
        verbose_name_plural = _("alert channels")

    def __str__(self) -> str:
        return self.name


class Webhook(models.Model):
    """Another system that follows handoffs, messages and closings."""

    name = models.CharField(_("name"), max_length=100, help_text=_("Such as “Our helpdesk”."))
    url = SecretField(
        _("address"),
        max_length=2000,
        validators=[URLValidator(["http", "https"])],
        help_text=_("Every handoff, message and closing is posted here. Private notes never are."),
    )
    secret = SecretField(
        _("signing secret"),
        max_length=200,
        validators=[MinLengthValidator(16)],
        help_text=_("At least 16 random characters. The receiver checks each request's signature with it."),
    )
    is_active = models.BooleanField(_("switched on"), default=True)

    class Meta:
        ordering = ["pk"]
        verbose_name = _("webhook")
        verbose_name_plural = _("webhooks")

    def __str__(self) -> str:
        return self.name

    @property
    def host(self) -> str:
        return urlsplit(self.url).hostname or ""


class Delivery(OutboxRow):
    """Something owed to the outside. It holds none of a customer's words: they are read when it is sent."""

    class Medium(models.TextChoices):
        ALERT = "alert", _("Alert")
        MAIL = "mail", _("E-mail to a customer")
        WEBHOOK = "webhook", _("Webhook")
        REPLY = "reply", _("Reply in a customer's channel")

    medium = models.CharField(_("type"), max_length=10, choices=Medium)
    kind = models.CharField(_("about"), max_length=30, choices=labels.kinds)
    # Keys and figures as they were at the time.
    facts = models.JSONField(default=dict, editable=False)
    # What a webhook's receiver knows a repeat by.
    public_id = models.UUIDField(default=uuid.uuid4, editable=False)
    conversation = models.ForeignKey(
        Conversation, models.CASCADE, "deliveries", null=True, blank=True, verbose_name=_("conversation")
    )
    message = models.ForeignKey(Message, models.CASCADE, "deliveries", null=True, editable=False)
    handoff = models.ForeignKey(Handoff, models.CASCADE, "deliveries", null=True, editable=False)
    team = models.CharField(_("team"), max_length=100, blank=True)
    channel = models.ForeignKey(Channel, models.SET_NULL, "+", null=True, editable=False)
    webhook = models.ForeignKey(Webhook, models.SET_NULL, "+", null=True, editable=False)
    problem = models.CharField(_("problem"), max_length=20, choices=labels.problems, blank=True)

    class Meta:
        verbose_name = _("delivery")
        verbose_name_plural = _("deliveries")
        indexes = [
            models.Index(fields=["lane", "id", "due_at"], condition=Q(state="pending"), name="delivery_owed"),
            models.Index(fields=["state", "id"], name="delivery_by_state"),
            models.Index(fields=["medium", "id"], name="delivery_by_medium"),
        ]

    def __str__(self) -> str:
        return self.get_kind_display()

    @property
    def is_of_flood(self) -> bool:
        """Its network address had just raised many other alerts."""
        return bool(self.facts.get("is_of_flood"))
