"""What takes effect at once, with no publish."""

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from policies.models.base import KEY_LENGTH, Singleton


class Switches(Singleton):
    paused = models.BooleanField(
        _("pause the bot"),
        default=False,
        help_text=_("Every message goes to a person. Anyone in danger still gets the safety contacts."),
    )
    suggest_only = models.BooleanField(
        _("suggest only"),
        default=False,
        help_text=_("The bot drafts replies for operators, and does not send them itself."),
    )

    class Meta:
        verbose_name = _("live switches")
        verbose_name_plural = _("live switches")


class ClosedTopic(models.Model):
    # A key of the published rules, which the draft may no longer hold.
    topic = models.CharField(_("topic"), max_length=KEY_LENGTH, unique=True)
    reason = models.CharField(_("reason"), max_length=300, blank=True)
    closed_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, verbose_name=_("closed by"), null=True, related_name="+"
    )
    closed_at = models.DateTimeField(_("closed at"), auto_now_add=True)

    class Meta:
        verbose_name = _("closed topic")
        verbose_name_plural = _("closed topics")

    def __str__(self) -> str:
        return self.topic
