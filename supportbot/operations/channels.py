"""Whether customers get through in each connected channel, and replies get back."""

from django.utils import timezone
from django.utils.translation import gettext as _

from conversations.alerts.models import Delivery
from conversations.channels.listening import LEASE
from conversations.channels.models import Connection
from supportbot.operations.findings import Finding, Level
from supportbot.operations.readings import Readings

REPLY_SECONDS = 60
PAGE = "channels_connection_changelist"


def examine_channels(readings: Readings) -> list[Finding]:
    return [*map(_connection, readings.connections), _replies(readings)] if readings.connections else []


def _connection(connection: Connection) -> Finding:
    key, title = f"channel_{connection.pk}", _("Channel “%(name)s”") % {"name": connection}
    if connection.problem:
        advice = _("Customers who write there get no answer. Test the connection.")
        return Finding(key, title, f"{connection.trouble}.", Level.FAILING, advice, PAGE)
    if connection.listener_until < timezone.now() - LEASE:
        return Finding(key, title, _("No process is listening."), Level.FAILING, _("Start `serve`."), PAGE)
    return Finding(key, title, _("Connected."))


def _replies(readings: Readings) -> Finding:
    """Those given up are no fault of the server's: customers block bots, and addresses go."""
    backlog = readings.deliveries[Delivery.Medium.REPLY]
    finding = Finding(
        "channel_replies", _("Replies in channels"), _("Waiting: %(count)d.") % {"count": backlog.size}
    )
    if backlog.oldest_seconds > REPLY_SECONDS:
        advice = _("Some are not getting through. Each one's row says why.")
        return finding.with_problem(Level.WARNING, advice, "alerts_delivery_changelist")
    return finding
