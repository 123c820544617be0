"""The install's state right now. It is read from shared storage, so every process reports the same."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from django.conf import settings
from django.db.models import Count, Min, QuerySet
from django.utils import timezone
from kombu.exceptions import OperationalError

from conversations.alerts.models import Channel, Delivery
from conversations.alerts.outbox import outbox
from conversations.channels.models import Connection
from conversations.models import Handoff, Message
from infra import disk
from policies.catalogue.models import Connector
from policies.secrets.stored import rows_with_unreadable_secrets
from routing.provider.client import is_configured, models_in_use
from routing.provider.failures import Failure
from routing.provider.health import rested_for
from routing.provider.models import Provider
from routing.provider.retirement import shutdown_date
from routing.provider.spend import is_capped
from supportbot.celery import app
from supportbot.operations.models import Heartbeat

GIVEN_UP_WITHIN = timedelta(days=1)


@dataclass(frozen=True)
class Backlog:
    size: int
    oldest_seconds: float


@dataclass(frozen=True)
class Readings:
    # Seconds since each heartbeat. One that has never come is missing.
    silences: dict[str, float]
    # Tasks in each of the broker's queues: empty with no broker, None when it does not answer.
    queued: dict[str, int] | None
    messages: Backlog
    handoffs: Backlog
    # These two go by `Delivery.Medium`.
    deliveries: dict[str, Backlog]
    given_up: dict[str, int]
    has_channel: bool
    connections: list[Connection]
    failing_sources: list[Connector]
    # The names of the channels, webhooks and live connections whose secrets cannot be read.
    unreadable: list[str]
    free_bytes: int
    has_model: bool
    model_rested_for: Failure | None
    is_model_capped: bool
    # Of the models in use that have one.
    shutdown_dates: dict[str, date]


def take_readings() -> Readings:
    """Each query reads only what is still owed, or a day of deliveries, so a long journal costs nothing."""
    has_model = is_configured()
    lately = Delivery.objects.filter(created_at__gt=timezone.now() - GIVEN_UP_WITHIN)
    given_up = lately.filter(state=Delivery.State.UNDELIVERABLE).values_list("medium").annotate(Count("pk"))
    return Readings(
        # One dated in the future came before the clock was set back, and proves nothing.
        silences={
            beat.name: abs(timezone.now() - beat.seen_at).total_seconds() for beat in Heartbeat.objects.all()
        },
        queued=_queued_tasks() if settings.HAS_BROKER else {},
        messages=_backlog(Message.objects.filter(answered=False), "created_at"),
        handoffs=_backlog(Handoff.objects.filter(closed_at=None, claimed_at=None), "opened_at"),
        deliveries=_pending_deliveries(),
        given_up=dict.fromkeys(Delivery.Medium.values, 0) | dict(given_up),
        has_channel=Channel.objects.filter(is_active=True).exists(),
        failing_sources=list(Connector.objects.filter(is_active=True).exclude(failing_since=None)),
        connections=list(Connection.objects.filter(is_active=True)),
        unreadable=[str(row) for row in rows_with_unreadable_secrets()],
        free_bytes=disk.free_bytes(),
        has_model=has_model,
        model_rested_for=next(filter(None, map(rested_for, models_in_use())), None) if has_model else None,
        is_model_capped=has_model and is_capped(Provider.load()),
        shutdown_dates={model: day for model in models_in_use() if (day := shutdown_date(model))},
    )


def _pending_deliveries() -> dict[str, Backlog]:
    # Grouped, because a filter on the medium would make SQLite read every delivery of that medium.
    rows = outbox.pending().values_list("medium").annotate(Count("pk"), Min("created_at"))
    found = {medium: Backlog(size, _seconds_since(oldest)) for medium, size, oldest in rows}
    return dict.fromkeys(Delivery.Medium.values, Backlog(0, 0)) | found


def _backlog(rows: QuerySet[Message] | QuerySet[Handoff], since: str) -> Backlog:
    found = rows.aggregate(size=Count("*"), oldest=Min(since))
    return Backlog(found["size"], _seconds_since(found["oldest"]) if found["size"] else 0)


def _seconds_since(moment: datetime) -> float:
    return max(0, (timezone.now() - moment).total_seconds())


def _queued_tasks() -> dict[str, int] | None:
    with app.connection_for_write() as broker:
        try:
            channel = broker.default_channel
            return {queue: channel.queue_declare(queue).message_count for queue in settings.WORKER_THREADS}
        except (OperationalError, *broker.connection_errors, *broker.channel_errors):
            return None
