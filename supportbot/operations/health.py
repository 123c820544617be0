"""What the readings mean, and what to do about each."""

from django.utils.translation import gettext as _

from conversations.alerts.models import Delivery
from conversations.insights.durations import spoken
from infra.disk import FULL_BYTES
from policies.catalogue.models import Connector
from supportbot.operations.channels import examine_channels
from supportbot.operations.findings import Finding, Level
from supportbot.operations.processes import examine_processes
from supportbot.operations.readings import Backlog, Readings

# A message whose worker died is answered well within this.
REPLY_SECONDS = 30
MANY_MESSAGES = 500
ALERT_SECONDS = 60
MAIL_SECONDS = 10 * 60
LOW_DISK_BYTES = 500 * 2**20


def examine(readings: Readings) -> list[Finding]:
    return [
        _messages(readings.messages),
        _alerts(readings),
        _mail_and_webhooks(readings),
        *examine_channels(readings),
        *map(_source, readings.failing_sources),
        _model(readings),
        _secrets(readings.unreadable),
        _disk(readings.free_bytes),
        *examine_processes(readings),
    ]


def _messages(backlog: Backlog) -> Finding:
    finding = Finding("messages", _("Messages awaiting the bot"), _waiting(backlog))
    advice = _("Messages come faster than they are answered. If the worker for replies is running, add one.")
    if backlog.oldest_seconds > REPLY_SECONDS:
        return finding.with_problem(Level.FAILING, advice)
    return finding.with_problem(Level.WARNING, advice) if backlog.size >= MANY_MESSAGES else finding


def _alerts(readings: Readings) -> Finding:
    backlog = readings.deliveries[Delivery.Medium.ALERT]
    given_up = readings.given_up[Delivery.Medium.ALERT]
    finding = Finding("alerts", _("Alerts to staff"), _waiting(backlog, given_up))
    if backlog.oldest_seconds > ALERT_SECONDS:
        advice = _("Alerts are not getting through. Watch the desk, and send a test to each alert channel.")
        return finding.with_problem(Level.FAILING, advice, "alerts_channel_changelist")
    if not readings.has_channel:
        advice = _("Nobody is told when a customer waits or is in danger. Add an alert channel.")
        return finding.with_problem(Level.WARNING, advice, "alerts_channel_changelist")
    if given_up:
        advice = _("Some alerts reached nobody. Read them, and send again those that still matter.")
        return finding.with_problem(Level.WARNING, advice, "alerts_delivery_changelist")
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
        return finding.with_problem(Level.WARNING, advice, "alerts_delivery_changelist")
    return finding


def _source(connector: Connector) -> Finding:
    return Finding(
        f"source_{connector.kind}",
        _("Live connection “%(name)s”") % {"name": connector},
        _("Its last request failed."),
        Level.WARNING,
        _("Questions that need it go to a person. Test the connection to see why."),
        "catalogue_connector_changelist",
    )


def _model(readings: Readings) -> Finding:
    if failure := readings.model_rested_for:
        detail = str(failure.explanation)
        advice = _("The bot answers without the model for now. Test the connection.")
    elif readings.is_model_capped:
        detail = _("Today's spending cap is reached.")
        advice = _("The bot answers without the model until midnight UTC, unless you raise the cap.")
    elif readings.shutdown_dates:
        detail = " ".join(
            _("OpenAI's shutdown date for %(model)s is %(day)s.") % {"model": model, "day": day}
            for model, day in readings.shutdown_dates.items()
        )
        advice = _(
            "Name a current model in SUPPORTBOT_MODEL and SUPPORTBOT_VOICE_MODEL, and enter its prices."
        )
    else:
        return Finding(
            "model", _("Language model"), _("In use.") if readings.has_model else _("None is set.")
        )
    return Finding(
        "model", _("Language model"), detail, Level.WARNING, advice, "provider_provider_changelist"
    )


def _secrets(unreadable: list[str]) -> Finding:
    if not unreadable:
        return Finding("secrets", _("Stored secrets"), _("All can be read."))
    detail = _("Saved under another secret key: %(names)s.") % {"names": ", ".join(unreadable)}
    advice = _(
        "Start the server with that key as SUPPORTBOT_OLD_SECRET_KEY, or type the secrets of these alert "
        "channels, webhooks and live connections again."
    )
    return Finding("secrets", _("Stored secrets"), detail, Level.FAILING, advice)


def _disk(free: int) -> Finding:
    finding = Finding("disk", _("Disk space"), _("%(size)d MB free.") % {"size": free // 2**20})
    if free < FULL_BYTES:
        return finding.with_problem(
            Level.FAILING, _("The disk is full, so nothing new can be stored. Free some space.")
        )
    if free < LOW_DISK_BYTES:
        return finding.with_problem(Level.WARNING, _("The disk is nearly full. Free some space."))
    return finding


def _waiting(backlog: Backlog, given_up: int = 0) -> str:
    text = _("None waiting.")
    if backlog.size:
        figures = {"count": backlog.size, "time": spoken(backlog.oldest_seconds * 1000)}
        text = _("Waiting: %(count)d, the oldest for %(time)s.") % figures
    if given_up:
        text += " " + _("Undeliverable in the last 24 hours: %(count)d.") % {"count": given_up}
    return text
