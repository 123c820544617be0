from uuid import uuid4

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _


class Edition(models.Model):
    """Changes with its table, so that every process knows when its search index is stale."""

    table = models.CharField(primary_key=True, max_length=32)
    mark = models.UUIDField(default=uuid4)

    def __str__(self) -> str:
        return self.table


class SavedMapping(models.Model):
    """How staff matched a file's columns and statuses, for the next file with the same headers."""

    # A digest of the kind of record and the headers.
    layout = models.CharField(primary_key=True, max_length=64)
    columns = models.JSONField(default=dict)
    values = models.JSONField(default=dict)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.layout


class Import(models.Model):
    """An uploaded file on its way: checked, previewed, then saved."""

    class State(models.TextChoices):
        CHECKING = "checking", _("Checking")
        UNCLEAR = "unclear", _("Waiting for your answers")
        CHECKED = "checked", _("Waiting for you to confirm")
        SAVING = "saving", _("Saving")
        DONE = "done", _("Imported")
        FAILED = "failed", _("Not imported")

    table = models.CharField(max_length=32)
    file_name = models.CharField(max_length=255)
    # Held here so that any worker can read it, and emptied when the import ends.
    content = models.BinaryField()
    date_order = models.CharField(max_length=3, blank=True)
    decimal_mark = models.CharField(max_length=1, blank=True)
    encoding = models.CharField(max_length=16, blank=True)
    columns = models.JSONField(default=dict)
    values = models.JSONField(default=dict)
    # Records that the file does not hold are removed up to this id, so none that came after the upload.
    remove_up_to = models.BigIntegerField(default=0)
    state = models.CharField(max_length=16, choices=State, default=State.CHECKING)
    percent = models.PositiveSmallIntegerField(default=0)
    # Of the present step. One that a worker never finished counts too.
    attempts = models.PositiveSmallIntegerField(default=0)
    report = models.JSONField(default=dict)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE)
    staff_language = models.CharField(max_length=10)
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        default_permissions = ()
        verbose_name = _("import")
        verbose_name_plural = _("imports")

    def __str__(self) -> str:
        return self.file_name
