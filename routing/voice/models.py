from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from routing.gate.brief import Brief


class Pool(models.Model):
    """The drafts for one brief, under one wording of its persona and routes."""

    key = models.CharField(primary_key=True, max_length=32)
    brief_json = models.JSONField()
    # The persona's description.
    role = models.TextField()
    # Calls in a row that brought no new draft.
    failures = models.PositiveIntegerField(default=0)
    # Until then, someone is writing a draft or the pool is resting after failures.
    next_call_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.key

    @property
    def brief(self) -> Brief:
        return Brief.model_validate(self.brief_json)


class Draft(models.Model):
    """A model's wording that has passed the reply check. It holds no facts and no customer's words."""

    class Status(models.TextChoices):
        NEW = "new", _("Not reviewed")
        APPROVED = "approved", _("Approved")
        RETIRED = "retired", _("Retired")
        BANNED = "banned", _("Banned")

    pool = models.ForeignKey(Pool, models.CASCADE, related_name="drafts")
    text = models.TextField(
        _("wording"),
        help_text=_("Each name in double braces is replaced with your own approved sentences."),
    )
    # Shared by drafts that differ only in slots, case or punctuation, so that a ban covers them all.
    digest = models.CharField(max_length=32, db_index=True)
    status = models.CharField(_("status"), max_length=8, choices=Status, default=Status.NEW)
    uses = models.PositiveIntegerField(_("times used"), default=0)
    written_at = models.DateTimeField(_("written"), default=timezone.now)

    class Meta:
        verbose_name = _("model's draft")
        verbose_name_plural = _("model's drafts")
        constraints = [models.UniqueConstraint(fields=["pool", "digest"], name="voice_draft_once_in_a_pool")]
        indexes = [models.Index(fields=["pool", "status"]), models.Index(fields=["status", "-id"])]

    def __str__(self) -> str:
        return self.text


IN_USE = (Draft.Status.NEW, Draft.Status.APPROVED)
