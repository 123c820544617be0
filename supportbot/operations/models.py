from django.db import models
from django.utils.translation import gettext_lazy as _


class Heartbeat(models.Model):
    """When a queue's worker, or the scheduler, last did its job."""

    name = models.CharField(primary_key=True, max_length=20)
    seen_at = models.DateTimeField()

    class Meta:
        verbose_name = verbose_name_plural = _("server health")
        default_permissions = ("view",)

    def __str__(self) -> str:
        return self.name
