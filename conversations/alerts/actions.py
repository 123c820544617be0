"""What staff can do with channels and deliveries."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from conversations.alerts.channels import send_alerts
from conversations.alerts.labels import Kind
from conversations.alerts.models import Channel, Delivery, Webhook
from conversations.alerts.outbox import outbox
from conversations.alerts.raising import address_to, channels_for
from conversations.alerts.webhooks import send_webhook
from infra.outbox import MAX_BATCH
from policies.audit import Actor, audit


def send_test(user: Actor, receiver: Channel | Webhook) -> None:
    """At once and not through the outbox, so that the page can say how it went. Raises `Failed`."""
    audit(user, receiver, _("Sent a test."))
    if isinstance(receiver, Channel):
        send_alerts([Delivery(kind=Kind.TEST, channel=receiver)])
    else:
        send_webhook([Delivery(kind=Kind.TEST, webhook=receiver)])


@transaction.atomic
def try_again(user: Actor, deliveries: QuerySet[Delivery]) -> int:
    """Returns how many are on their way. An alert that has no channel looks for one."""
    owed = deliveries.filter(state__in=[Delivery.State.PENDING, Delivery.State.UNDELIVERABLE])
    unsent = list(owed[:MAX_BATCH])
    for row in unsent:
        _requeue(row)
        audit(user, row, _("Sent again."))
    return sum(row.state == Delivery.State.PENDING for row in unsent)


@transaction.atomic
def redirect_stranded_alerts() -> None:
    """After channels change: alerts owed to one that is off or gone, and of handoffs that nobody heard of."""
    alerts = Delivery.objects.filter(medium=Delivery.Medium.ALERT)
    stranded = outbox.pending().filter(medium=Delivery.Medium.ALERT).exclude(channel__is_active=True)
    unheard = alerts.filter(
        state=Delivery.State.UNDELIVERABLE, handoff__isnull=False, handoff__closed_at=None
    )
    for alert in [*stranded, *unheard]:
        _requeue(alert)


def _requeue(row: Delivery) -> None:
    row.state, row.due_at, row.attempts = Delivery.State.PENDING, timezone.now(), 0
    if row.medium == Delivery.Medium.ALERT and not (row.channel and row.channel.is_active):
        address_to(row, next(iter(channels_for(row.kind, row.team)), None))
    row.save(update_fields=["state", "due_at", "attempts", "channel", "lane", "problem", "reached"])
