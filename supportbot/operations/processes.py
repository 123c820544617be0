"""Whether the broker, the scheduler and each queue's worker are running."""

from django.conf import settings
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from conversations.insights.durations import spoken
from supportbot.operations.findings import Finding, Level
from supportbot.operations.readings import Readings
from supportbot.operations.tasks import SCHEDULER

SILENCE_SECONDS = 60
# An import or a test run may rightly keep both of its threads for minutes.
SLOW_SILENCE_SECONDS = 15 * 60

WORKERS = {
    "replies": gettext_lazy("Worker for replies"),
    "alerts": gettext_lazy("Worker for alerts and mail"),
    "periodic": gettext_lazy("Worker for regular checks"),
    "slow": gettext_lazy("Worker for imports and test runs"),
}


def examine_processes(readings: Readings) -> list[Finding]:
    return [
        *([_broker(readings)] if settings.HAS_BROKER else []),
        _scheduler(readings),
        *(_worker(readings, queue) for queue in WORKERS),
    ]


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
        return finding.with_problem(Level.FAILING, f"{advice} {_restart('beat')}")
    return finding


def _worker(readings: Readings, queue: str) -> Finding:
    finding = Finding(f"worker_{queue}", str(WORKERS[queue]), _last_seen(readings, queue))
    if not _is_silent(readings, queue):
        return finding
    if _is_silent(readings, SCHEDULER):
        return finding.with_problem(Level.WARNING, _("It cannot be checked until the scheduler runs."))
    advice = _("It has stopped, or is far behind.")
    return finding.with_problem(Level.FAILING, f"{advice} {_restart(f'worker -Q {queue}')}")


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
