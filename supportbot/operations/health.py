"""What the readings mean, and what to do about each."""

from dataclasses import dataclass

from django.conf import settings
from django.db import models
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from conversations.alerts.models import Delivery
from conversations.insights.durations import spoken
from supportbot.operations.readings import Backlog, Readings
from supportbot.operations.tasks import SCHEDULER

SILENCE_SECONDS = 60
# An import or a test run may rightly keep both of its threads for minutes.
SLOW_SILENCE_SECONDS = 15 * 60
# A message whose worker died is answered well within this.
REPLY_SECONDS = 30
MANY_MESSAGES = 500
ALERT_SECONDS = 60
MAIL_SECONDS = 10 * 60

WORKERS = {
    "replies": gettext_lazy("Worker for replies"),
    "alerts": gettext_lazy("Worker for alerts and mail"),
    "periodic": gettext_lazy("Worker for regular checks"),
    "slow": gettext_lazy("Worker for imports and test runs"),
}


class Level(models.TextChoices):
    """From best to worst."""

    OK = "ok", gettext_lazy("Working")
    WARNING = "warning", gettext_lazy("Needs a look")
    FAILING = "failing", gettext_lazy("Failing")

    @property
    def severity(self) -> int:
        return list(Level).index(self)

    @property
    def colour(self) -> str:
        return ("success", "warning", "danger")[self.severity]


@dataclass(frozen=True)
class Finding:
    key: str
    title: str
    detail: str
    level: Level = Level.OK
    advice: str = ""
    # The URL name of the admin page where it is put right.
    page: str = ""

    def but(self, level: Level, advice: str, page: str = "") -> "Finding":
        return Finding(self.key, self.title, self.detail, level, advice, page)


def examine(readings: Readings) -> list[Finding]:
    return [
        _messages(readings.messages),
        _alerts(readings),
        _mail_and_webhooks(readings),
        _model(readings),
        *([_broker(readings)] if settings.HAS_BROKER else []),
        _scheduler(readings),
        *(_worker(readings, queue) for queue in WORKERS),
    ]


def worst(findings: list[Finding]) -> Level:
    return max((finding.level for finding in findings), key=lambda level: level.severity)


def _messages(backlog: Backlog) -> Finding:
    finding = Finding("messages", _("Messages awaiting the bot"), _waiting(backlog))
    advice = _("Messages come faster than they are answered. If the worker for replies is running, add one.")
    if backlog.oldest_seconds > REPLY_SECONDS:
        return finding.but(Level.FAILING, advice)
    return finding.but(Level.WARNING, advice) if backlog.size >= MANY_MESSAGES else finding


def _alerts(readings: Readings) -> Finding:
    backlog = readings.deliveries[Delivery.Medium.ALERT]
    given_up = readings.given_up[Delivery.Medium.ALERT]
    finding = Finding("alerts", _("Alerts to staff"), _waiting(backlog, given_up))
    if backlog.oldest_seconds > ALERT_SECONDS:
        advice = _("Alerts are not getting through. Watch the desk, and send a test to each alert channel.")
        return finding.but(Level.FAILING, advice, "alerts_channel_changelist")
    if not readings.has_channel:
        advice = _("Nobody is told when a customer waits or is in danger. Add an alert channel.")
        return finding.but(Level.WARNING, advice, "alerts_channel_changelist")
    if given_up:
        advice = _("Some alerts reached nobody. Read them, and send again those that still matter.")
        return finding.but(Level.WARNING, advice, "alerts_delivery_changelist")
    return finding


def _mail_and_webhooks(readings: Readings) -> Finding:
    media = (Delivery.Medium.MAIL, Delivery.Medium.WEBHOOK)
    backlog = Backlog(
        sum(readings.deliveries[medium].size for medium in media),
        max(readings.deliveries[medium].oldest_seconds for medium in media),
    )
    given_up = sum(readings.given_up[medium] for medium in media)
    finding = Finding("mail_and_webhooks", _("Mail and webhooks"), _waiting(backlog, given_up))
    if given_up or backlog.oldest_seconds > MAIL_SECONDS:
        advice = _("Some are not getting through. Each one's row says why.")
        return finding.but(Level.WARNING, advice, "alerts_delivery_changelist")
    return finding


def _model(readings: Readings) -> Finding:
    if failure := readings.model_rested_for:
        detail = str(failure.explanation)
        advice = _("The bot answers without the model for now. Test the connection.")
    elif readings.is_model_capped:
        detail = _("Today's spending cap is reached.")
        advice = _("The bot answers without the model until midnight UTC, unless you raise the cap.")
    else:
        return Finding(
            "model", _("Language model"), _("In use.") if readings.has_model else _("None is set.")
        )
    return Finding(
        "model", _("Language model"), detail, Level.WARNING, advice, "provider_provider_changelist"
    )


def _broker(readings: Readings) -> Finding:
    if readings.queued is None:
        advice = _("Start Redis, or correct CELERY_BROKER_URL. Messages are kept, and answered afterwards.")
        return Finding("broker", "Redis", _("It does not answer."), Level.FAILING, advice)
    return Finding(
        "broker", "Redis", _("Tasks queued: %(count)d.") % {"count": sum(readings.queued.values())}
    )


def _scheduler(readings: Readings) -> Finding:
    finding = Finding(SCHEDULER, _("Scheduler"), _last_seen(readings, SCHEDULER))
    if _is_silent(readings, SCHEDULER):
        advice = _("Lost messages and failed alerts are not being retried.")
        return finding.but(Level.FAILING, f"{advice} {_restart('beat')}")
    return finding


def _worker(readings: Readings, queue: str) -> Finding:
    finding = Finding(f"worker_{queue}", str(WORKERS[queue]), _last_seen(readings, queue))
    if not _is_silent(readings, queue):
        return finding
    if _is_silent(readings, SCHEDULER):
        return finding.but(Level.WARNING, _("It cannot be checked until the scheduler runs."))
    advice = _("It has stopped, or is far behind.")
    return finding.but(Level.FAILING, f"{advice} {_restart(f'worker -Q {queue}')}")


def _is_silent(readings: Readings, name: str) -> bool:
    patience = SLOW_SILENCE_SECONDS if name == "slow" else SILENCE_SECONDS
    return name not in readings.silences or readings.silences[name] > patience


def _restart(process: str) -> str:
    if settings.HAS_BROKER:
        return _("Read its log, then restart “%(command)s”.") % {"command": f"celery -A supportbot {process}"}
    return _("Read the server's log, then restart the server.")


def _last_seen(readings: Readings, name: str) -> str:
    if name not in readings.silences:
        return _("Never heard from.")
    return _("Heard from %(time)s ago.") % {"time": spoken(readings.silences[name] * 1000)}


def _waiting(backlog: Backlog, given_up: int = 0) -> str:
    text = _("None waiting.")
    if backlog.size:
        figures = {"count": backlog.size, "time": spoken(backlog.oldest_seconds * 1000)}
        text = _("Waiting: %(count)d, the oldest for %(time)s.") % figures
    if given_up:
        text += " " + _("Undeliverable in the last 24 hours: %(count)d.") % {"count": given_up}
    return text
