from datetime import timedelta

import pytest
from django.db import OperationalError, connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone
from prometheus_client.parser import text_string_to_metric_families

from benchmarks.drill.processes import wait_until
from conversations.alerts.models import Channel, Delivery
from conversations.insights.rollup import roll_up
from conversations.models import Event, Message
from routing.provider.failures import Failure
from routing.provider.health import FAILURES_BEFORE_REST, record_outcome
from supportbot.operations.models import Heartbeat
from supportbot.operations.tasks import HEARTBEATS, SCHEDULER, record_heartbeat
from tests.conversations.phrases import ORDINARY, WANTS_PERSON

TOKEN = {"Authorization": "Bearer monitor-token"}


def ago(**span):
    return timezone.now() - timedelta(**span)


@pytest.fixture
def troubles(client, settings, db):
    """In an install that starts out well: the status of `/health`, and the checks that are not ok."""
    settings.METRICS_TOKEN = "monitor-token"
    Channel.objects.create(name="Duty", url="json://127.0.0.1/")
    for name in [SCHEDULER, *HEARTBEATS]:
        record_heartbeat(name)

    def read():
        answer = client.get("/health", headers=TOKEN)
        found = {key: check for key, check in answer.json()["checks"].items() if check["status"] != "ok"}
        assert all(check["advice"] for check in found.values())
        return answer.status_code, {key: check["status"] for key, check in found.items()}

    assert read() == (200, {})
    return read


@pytest.mark.parametrize("path", ["/metrics", "/health"])
def test_monitors_need_the_token_and_there_is_none_by_default(client, settings, db, path):
    settings.METRICS_TOKEN = ""
    assert client.get(path, headers={"Authorization": "Bearer "}).status_code == 404
    settings.METRICS_TOKEN = "monitor-token"
    for given in ("", "Bearer ", "Bearer monitor", "Bearer é", "Basic monitor-token"):
        assert client.get(path, headers={"Authorization": given}).status_code == 401


def test_heartbeats_pass_through_every_queue(worker):
    for task in HEARTBEATS.values():
        task.delay()
    wait_until(lambda: Heartbeat.objects.count() > len(HEARTBEATS), 120)
    assert {beat.name for beat in Heartbeat.objects.all()} == {
        SCHEDULER,
        "replies",
        "alerts",
        "slow",
        "periodic",
    }


@pytest.mark.parametrize("queue", HEARTBEATS)
def test_a_stalled_worker_is_named(troubles, queue):
    Heartbeat.objects.filter(name=queue).update(seen_at=ago(minutes=20))
    assert troubles() == (503, {f"worker_{queue}": "failing"})


def test_a_long_import_is_no_stall(troubles):
    Heartbeat.objects.filter(name="slow").update(seen_at=ago(minutes=5))
    assert troubles() == (200, {})


def test_a_stopped_scheduler_is_not_blamed_on_the_workers(troubles):
    Heartbeat.objects.all().delete()
    assert troubles() == (
        503,
        {SCHEDULER: "failing"} | {f"worker_{queue}": "warning" for queue in HEARTBEATS},
    )


def test_a_message_left_waiting_fails_health_but_not_readiness(troubles, start_chat, client):
    start_chat().send(ORDINARY)
    assert troubles() == (200, {})
    Message.objects.update(created_at=ago(minutes=1))
    assert troubles() == (503, {"messages": "failing"})
    assert client.get("/healthz").status_code == 200


def test_undelivered_alerts_are_noticed(troubles, start_chat):
    start_chat().say(WANTS_PERSON)
    Delivery.objects.update(created_at=ago(minutes=2))
    assert troubles() == (503, {"alerts": "failing"})
    Delivery.objects.update(state=Delivery.State.UNDELIVERABLE)
    assert troubles() == (200, {"alerts": "warning"})
    Delivery.objects.update(state=Delivery.State.DELIVERED)
    assert troubles() == (200, {})
    Channel.objects.update(is_active=False)
    assert troubles() == (200, {"alerts": "warning"})


def test_a_rested_model_is_a_warning_since_customers_are_still_answered(troubles, provider, settings):
    failure = next(failure for failure in Failure if failure is not Failure.REFUSED)
    for _ in range(FAILURES_BEFORE_REST):
        record_outcome(settings.TRIAGE_MODEL, failure)
    assert troubles() == (200, {"model": "warning"})


def test_a_lost_database_is_reported(troubles):
    def refuse(*call):
        raise OperationalError

    with connection.execute_wrapper(refuse):
        assert troubles() == (503, {"database": "failing"})


def test_the_page_says_what_to_do_and_is_not_for_operators(troubles, staff_client):
    Heartbeat.objects.filter(name="alerts").delete()
    url = reverse("admin:operations_heartbeat_changelist")
    assert "restart the server" in staff_client("Publisher").get(url).text
    assert staff_client("Operator").get(url).status_code == 403


def test_metrics_count_the_journal_without_reading_its_answered_messages(troubles, start_chat, client):
    start_chat().say(ORDINARY)
    start_chat().say(WANTS_PERSON)
    Message.objects.update(created_at=ago(seconds=10))
    Message.objects.exclude(reply_ms=None).update(reply_ms=700)
    Event.objects.update(created_at=ago(seconds=10))
    roll_up(100)
    start_chat().send(ORDINARY)
    with CaptureQueriesContext(connection) as queries:
        text = client.get("/metrics", headers=TOKEN).text
    samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]
    values = {(s.name.removeprefix("supportbot_"), *s.labels.values()): s.value for s in samples}
    assert values[("messages_total",)] == 2
    assert [values["waiting", kind] for kind in ("message", "handoff", "alert", "mail")] == [1, 1, 1, 0]
    assert values["events_total", "handoff"] == 1
    assert [values["reply_seconds_bucket", bound] for bound in ("0.5", "1.0", "+Inf")] == [0, 2, 2]
    assert values[("reply_seconds_sum",)] == pytest.approx(1.4, rel=0.05)
    assert all("answered" in query["sql"] for query in queries if "conversations_message" in query["sql"])
