from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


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


class OutboxRow(models.Model):
    """What `infra.outbox` needs of a table. A subclass adds what is to be sent, and to whom."""

    class State(models.TextChoices):
        PENDING = "pending", _("Being sent")
        DELIVERED = "delivered", _("Delivered")
        NEEDLESS = "needless", _("Not needed")
        UNDELIVERABLE = "undeliverable", _("Undeliverable")

    # Picks the courier.
    medium = models.CharField(max_length=10)
    state = models.CharField(_("state"), max_length=20, choices=State, default=State.PENDING)
    attempts = models.PositiveIntegerField(_("tries"), default=0)
    problem = models.CharField(max_length=20, blank=True)
    # Digests of the recipients who have it already, while others do not.
    reached = models.JSONField(default=list, editable=False)
    http_status = models.PositiveSmallIntegerField(null=True, editable=False)
    created_at = models.DateTimeField(_("made"), default=timezone.now, db_index=True)
    due_at = models.DateTimeField(_("next try"), default=timezone.now)
    delivered_at = models.DateTimeField(_("delivered"), null=True, blank=True)

    # One worker at a time serves a lane, oldest row first, so a dead receiver holds up only its own rows.
    lane = models.CharField(max_length=40, editable=False)
    # No row of the lane is taken before this: it is being sent, or the receiver is being given a rest.
    holds_lane_until = models.DateTimeField(null=True, editable=False, db_index=True)
    lease = models.UUIDField(null=True, editable=False)

    class Meta:
        abstract = True
