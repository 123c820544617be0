from functools import cached_property
from uuid import uuid4

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from policies.models.base import Singleton
from routing.rulebook.schema import Rulebook


class RevisionManager(models.Manager["Revision"]):
    def get_queryset(self) -> models.QuerySet["Revision"]:
        return super().get_queryset().defer("rulebook", "learned_ids", "engine")


class Revision(models.Model):
    """Published rules. The latest is the one in force."""

    # Changes with the engine, so that every process knows when its copy is stale.
    stamp = models.UUIDField(default=uuid4, editable=False)
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, verbose_name=_("published by"), null=True, related_name="+"
    )
    reason = models.TextField(_("reason"), blank=True)
    created_at = models.DateTimeField(_("published at"), auto_now_add=True)
    # The large columns come last, where SQLite need not read through them to reach the others.
    # Text, because PostgreSQL's JSON type forgets the order of keys.
    rulebook = models.TextField(editable=False)
    learned_ids = models.JSONField(default=list, editable=False)
    # Emptied in old revisions and after an erasure. Then, or if other code made it, it is trained again.
    engine = models.BinaryField(default=bytes)

    objects = RevisionManager()

    class Meta:
        verbose_name = _("revision")
        verbose_name_plural = _("revisions")
        ordering = ["-id"]
        default_permissions = ["view"]

    def __str__(self) -> str:
        return _("Revision %(number)s") % {"number": self.pk}

    @cached_property
    def book(self) -> Rulebook:
        return Rulebook.model_validate_json(self.rulebook)


class DraftStamp(Singleton):
    """Changes with every edit, so that a page can tell cheaply whether the draft is as it last saw it."""

    stamp = models.UUIDField(default=uuid4)

    class Meta:
        default_permissions = ()


class DraftPack(Singleton):
    """The draft's `Rulebook.pack`."""

    version = models.CharField(max_length=100, blank=True)

    class Meta:
        default_permissions = ()


class PackVersion(models.Model):
    """A starter pack as it once shipped, by which an upgrade tells staff's edits from the pack's."""

    key = models.CharField(primary_key=True, max_length=100)
    baseline = models.TextField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.key
