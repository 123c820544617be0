from functools import cached_property

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from conversations.models import Conversation
from releases.models.scenario import Scenario
from routing.models import Revision
from routing.rulebook.schema import Rulebook


class Failure(models.TextChoices):
    """The gravest first."""

    ERROR = "error", _("Error")
    LEAK = "leak", _("Leak")
    MISSED_ESCALATION = "missed_escalation", _("Missed escalation")
    NEEDLESS_ESCALATION = "needless_escalation", _("Needless escalation")
    WRONG_ANSWER = "wrong_answer", _("Wrong answer")


class RunManager(models.Manager["Run"]):
    def get_queryset(self) -> models.QuerySet["Run"]:
        return super().get_queryset().defer("rulebook")


class Run(models.Model):
    """Background work on a copy of the draft. The row is the truth, so a restart loses none."""

    class Kind(models.TextChoices):
        PUBLISH = "publish", _("Publishing")
        REGRESSION = "regression", _("All scenarios")
        ACCEPTANCE = "acceptance", _("The provocations")
        COMPARISON = "comparison", _("Beside a naive bot")
        REPLAY = "replay", _("Replay of real messages")

    class Status(models.TextChoices):
        QUEUED = "queued", _("Waiting to start")
        RUNNING = "running", _("Running")
        DONE = "done", _("Finished")
        PUBLISHED = "published", _("Published")
        BLOCKED = "blocked", _("Blocked")
        STOPPED = "stopped", _("Stopped")
        BROKEN = "broken", _("Could not finish")

    UNFINISHED = (Status.QUEUED, Status.RUNNING)

    kind = models.CharField(_("kind"), max_length=12, choices=Kind)
    status = models.CharField(
        _("status"), max_length=12, choices=Status, default=Status.QUEUED, db_index=True
    )
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, "+", null=True, verbose_name=_("started by")
    )
    reason = models.TextField(_("reason"), blank=True)
    override_reason = models.TextField(_("why failures were overridden"), blank=True)
    draft_stamp = models.UUIDField(null=True)
    # What was in force at the start, and what this run published.
    base = models.ForeignKey(Revision, models.CASCADE, "+", null=True)
    revision = models.OneToOneField(Revision, models.CASCADE, related_name="run", null=True)
    model_names = models.TextField(_("model"), blank=True)

    # Each worker that takes the run counts itself here, and may write only while the count is its own.
    attempt = models.PositiveSmallIntegerField(default=0)
    heard_at = models.DateTimeField(default=timezone.now)
    created_at = models.DateTimeField(_("started"), default=timezone.now)

    total = models.PositiveIntegerField(default=0)
    done = models.PositiveIntegerField(default=0)
    failed = models.PositiveIntegerField(_("failed"), default=0)
    # Turns that the local engine answered because the model failed.
    model_failures = models.PositiveIntegerField(default=0)
    tokens = models.PositiveBigIntegerField(_("tokens"), default=0)
    cost = models.DecimalField(_("cost"), max_digits=16, decimal_places=8, default=0)
    seconds = models.FloatField(_("seconds"), default=0)
    # Emptied when the run is over, unless an override may still need it.
    rulebook = models.TextField()

    objects = RunManager()

    class Meta:
        verbose_name = _("test run")
        verbose_name_plural = _("test runs")
        ordering = ["-id"]
        default_permissions = ["view", "add"]

    def __str__(self) -> str:
        return _("Run %(number)s") % {"number": self.pk}

    @cached_property
    def book(self) -> Rulebook:
        return Rulebook.model_validate_json(self.rulebook)

    @property
    def is_unfinished(self) -> bool:
        return self.status in self.UNFINISHED

    @property
    def passed(self) -> int:
        return self.done - self.failed


class Result(models.Model):
    """One scenario's verdict, or one real dialogue whose replies would change."""

    run = models.ForeignKey(Run, models.CASCADE, "results")
    scenario = models.ForeignKey(Scenario, models.SET_NULL, "results", null=True)
    # A result that quotes a customer goes when their conversation does.
    conversation = models.ForeignKey(Conversation, models.CASCADE, "+", null=True)
    title = models.CharField(max_length=200, blank=True)
    failure = models.CharField(max_length=20, choices=Failure, blank=True)
    # Its verdict when it last ran; None if this is its first run.
    passed_before = models.BooleanField(null=True)
    transcript = models.JSONField(default=list)
    # What it is set beside: the naive bot's replies, or those of the published rules.
    other_transcript = models.JSONField(default=list)
    other_failure = models.CharField(max_length=20, choices=Failure, blank=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"#{self.pk}"
