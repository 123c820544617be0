from datetime import UTC, datetime
from enum import StrEnum
from uuid import UUID

from django.db import models
from django.utils.translation import gettext_lazy as _

from conversations.models import Conversation
from policies.models.base import Singleton


class Metric(StrEnum):
    """What a tally counts. The comments say what its key is."""

    MESSAGES = "messages"  # The hour.
    TOPIC = "topic"  # The topic.
    UNANSWERED = "unanswered"  # The topic.
    EVENT = "event"  # The kind.
    OUTCOME = "outcome"  # The outcome.
    CHANNEL = "channel"  # The channel, unless it is the web chat.
    RATING = "rating"  # The score.
    REPLY_TIME = "reply_time"  # The bucket.
    WAIT_TIME = "wait_time"  # The bucket.
    USAGE = "usage"  # "calls", "tokens" or "cost".


class Outcome(models.TextChoices):
    CONFIRMED = "confirmed", _("Confirmed")
    ASSUMED = "answered", _("Assumed answered")
    PROTESTED = "protested", _("Protested")
    HANDED_OVER = "handed_over", _("Handed over")
    ABANDONED = "abandoned", _("Abandoned")
    ONGOING = "ongoing", _("In progress")


class Tally(models.Model):
    """One day's total of one thing. It names no customer, and outlives the rows that it counted."""

    day = models.DateField()
    metric = models.CharField(max_length=16)
    key = models.CharField(max_length=100)
    value = models.BigIntegerField()

    class Meta:
        verbose_name = verbose_name_plural = _("dashboard")
        default_permissions = ("view",)
        constraints = [models.UniqueConstraint(fields=["day", "metric", "key"], name="one_tally")]

    def __str__(self) -> str:
        return f"{self.day} {self.metric} {self.key}"


class Counted(models.Model):
    """What a conversation has added to the tallies, so that it can be taken back when that changes."""

    conversation = models.OneToOneField(
        Conversation, models.CASCADE, related_name="counted", primary_key=True
    )
    day = models.DateField()
    outcome = models.CharField(max_length=16, choices=Outcome)
    # Pairs of a metric and a key, each worth one.
    marks = models.JSONField(default=list)

    class Meta:
        default_permissions = ()
        # The other outcomes are common, and the journal finds them quicker by walking its dates.
        indexes = [models.Index(fields=["day"], condition=models.Q(outcome="ongoing"), name="in_progress")]

    def __str__(self) -> str:
        return self.outcome


class Bookmark(Singleton):
    """How far the journals have been counted."""

    # Whoever raises it has the right to write that step.
    step = models.BigIntegerField(default=0)
    message_id = models.BigIntegerField(default=0)
    event_id = models.BigIntegerField(default=0)
    conversation_time = models.DateTimeField(default=datetime(2000, 1, 1, tzinfo=UTC))
    conversation_id = models.UUIDField(default=UUID(int=0))

    class Meta:
        default_permissions = ()


class SelfTest(Singleton):
    """The bot's latest test of its own answers."""

    # Names the rules and articles that it is for. A change to either starts it again.
    version = models.CharField(max_length=100, default="")
    # Each answer with its questions, as `self_test.asking.Case`. Emptied at the end.
    cases = models.JSONField(default=list)
    total = models.PositiveIntegerField(default=0)
    done = models.PositiveIntegerField(default=0)
    # Answers past the limit, which were not asked.
    skipped = models.PositiveIntegerField(default=0)
    finished_at = models.DateTimeField(null=True)
    # A worker holds it until then.
    leased_until = models.DateTimeField(null=True)

    class Meta:
        default_permissions = ()


class Miss(models.Model):
    """An answer that some of its own questions do not get."""

    title = models.TextField()
    url = models.TextField()
    is_unreachable = models.BooleanField()
    # Each with its `question`, its `cause`, and the `title` and `url` of what stood in the way.
    questions = models.JSONField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.title


class Contradiction(models.Model):
    """Two answers that seem to give different figures for one thing."""

    # A digest of the two sentences, so that a dismissal lasts until either changes.
    key = models.CharField(primary_key=True, max_length=64)
    # Two, each with its `title`, `url` and `sentence`.
    sides = models.JSONField()
    is_dismissed = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.key
