from django.db import models


class Counter(models.Model):
    """Written only by `infra.counters`."""

    digest = models.CharField(primary_key=True, max_length=64)
    value = models.BigIntegerField()
    expires_at = models.DateTimeField(db_index=True)

    class Meta:
        # Stored databases have the table under this name.
        db_table = "policies_counter"
        default_permissions = ()

    def __str__(self) -> str:
        return self.digest
