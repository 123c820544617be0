from django.db import models
from django.utils.translation import gettext_lazy as _

from policies.knowledge.models import Article, Passage
from policies.models.base import KEY_LENGTH
from policies.schema import article_id


class OfAnAnswer(models.Model):
    """A row about one article or one topic."""

    article = models.ForeignKey(
        Article, models.CASCADE, "+", null=True, editable=False, verbose_name=_("article")
    )
    # A plain key, so that the row outlives a rollback that drops the topic for a while.
    topic = models.CharField(_("topic"), max_length=KEY_LENGTH, blank=True, db_index=True, editable=False)

    class Meta:
        abstract = True

    @property
    def answer(self) -> str:
        return article_id(self.article_id) if self.article_id else self.topic


class WayToAsk(OfAnAnswer):
    """A question that leads to an answer. It is only searched, and never shown to a customer."""

    class Source(models.TextChoices):
        WRITTEN = "written", _("Written by the model")
        READING = "reading", _("A customer's, read by the model")
        TAP = "tap", _("A customer's, who tapped the answer")

    text = models.TextField(_("question"))
    source = models.CharField(_("source"), max_length=10, choices=Source)
    # So that erasing a customer reaches it.
    source_message_id = models.BigIntegerField(null=True, db_index=True, editable=False)
    vector = models.BinaryField()
    encoder = models.CharField(max_length=100, db_index=True, editable=False)
    created_at = models.DateTimeField(_("added"), auto_now_add=True)

    class Meta:
        verbose_name = _("way to ask")
        verbose_name_plural = _("ways to ask")
        default_permissions = ("view", "delete")

    def __str__(self) -> str:
        # The admin's log keeps this, so it must not hold the customer's words.
        return f"#{self.pk}"


class WrittenFor(OfAnAnswer):
    """The version of an answer that the model last wrote ways to ask for."""

    digest = models.CharField(max_length=32, blank=True)
    # An edit replaces an article's passages, so an empty one here finds the edited articles in one query.
    passage = models.ForeignKey(Passage, models.SET_NULL, "+", null=True)
    failed_calls = models.PositiveSmallIntegerField(default=0)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.answer
