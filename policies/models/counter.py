from django.db import models


class Counter(models.Model):
    """Written only by `policies.counters`."""

    digest = models.CharField(primary_key=True, max_length=64)
    value = models.BigIntegerField()
    expires_at = models.DateTimeField(db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.digest
