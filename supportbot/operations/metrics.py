"""Prometheus metrics. No process keeps a count of its own: totals come from the dashboard's tallies."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from django.db.models import Sum
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.metrics_core import Metric as Family
from prometheus_client.registry import Collector

from conversations.insights.durations import GROWTH
from conversations.insights.models import Metric, Tally
from conversations.insights.rollup import COST_PARTS
from routing.gate.events import EventKind
from supportbot.operations.health import examine
from supportbot.operations.readings import Readings, take_readings

REPLY_BUCKETS = (0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60)


class InstallCollector(Collector):
    def collect(self) -> Iterator[Family]:
        yield from _gauges(take_readings())
        yield from _totals()


def _gauges(readings: Readings) -> Iterator[Family]:
    levels = {finding.key: finding.level.severity for finding in examine(readings)}
    yield _gauge("health", "0 is working, 1 needs a look, 2 is failing.", "check", levels)
    yield _gauge("heartbeat_age_seconds", "Since a worker or beat last ran.", "name", readings.silences)
    yield _gauge("queued_tasks", "Tasks in the broker.", "queue", readings.queued or {})
    backlogs = {"message": readings.messages, "handoff": readings.handoffs, **readings.deliveries}
    sizes = {kind: backlog.size for kind, backlog in backlogs.items()}
    ages = {kind: backlog.oldest_seconds for kind, backlog in backlogs.items()}
    yield _gauge("waiting", "Unanswered messages, unclaimed handoffs and unsent deliveries.", "kind", sizes)
    yield _gauge("oldest_waiting_seconds", "The age of the oldest that waits.", "kind", ages)
    yield _gauge("undeliverable", "Deliveries of the last 24 hours given up.", "kind", readings.given_up)


def _gauge(name: str, about: str, label: str, values: Mapping[str, float]) -> Family:
    family = GaugeMetricFamily(f"supportbot_{name}", about, labels=[label])
    for key, value in values.items():
        family.add_metric([key], value)
    return family


def _totals() -> Iterator[Family]:
    totals: defaultdict[str, Counter[str]] = defaultdict(Counter)
    wanted = Tally.objects.filter(metric__in=[Metric.MESSAGES, Metric.EVENT, Metric.USAGE, Metric.REPLY_TIME])
    for metric, key, total in wanted.values_list("metric", "key").annotate(Sum("value")):
        totals[metric][key] = total
    usage = totals[Metric.USAGE]
    yield CounterMetricFamily("supportbot_messages", "Customers' messages.", totals[Metric.MESSAGES].total())
    yield CounterMetricFamily("supportbot_model_calls", "Model calls made for them.", usage["calls"])
    yield CounterMetricFamily("supportbot_model_tokens", "Those calls' tokens.", usage["tokens"])
    yield CounterMetricFamily("supportbot_model_cost", "Those calls' cost.", usage["cost"] / COST_PARTS)
    events = CounterMetricFamily("supportbot_events", "Events in the journal.", labels=["kind"])
    for kind in EventKind:
        events.add_metric([kind], totals[Metric.EVENT][kind])
    yield events
    yield _reply_times(totals[Metric.REPLY_TIME])


def _reply_times(tallied: Counter[str]) -> Family:
    counts = {GROWTH ** int(bucket) / 1000: count for bucket, count in tallied.items()}
    buckets = [
        (str(float(bound)), sum(count for seconds, count in counts.items() if seconds <= bound))
        for bound in REPLY_BUCKETS
    ]
    return HistogramMetricFamily(
        "supportbot_reply_seconds",
        "From a customer's post to the bot's reply, within 5 %.",
        buckets=[*buckets, ("+Inf", tallied.total())],
        sum_value=sum(seconds * count for seconds, count in counts.items()),
    )
