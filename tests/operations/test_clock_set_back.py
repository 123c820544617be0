from datetime import timedelta
from types import SimpleNamespace

import pytest
from celery import beat, signals
from django.utils import timezone

from infra import counters
from supportbot.celery import make_app
from supportbot.operations.findings import Level
from supportbot.operations.processes import examine_processes
from supportbot.operations.readings import take_readings
from supportbot.operations.tasks import SCHEDULER, record_heartbeat
from tests.alerts.helpers import deliver, handed_over, in_danger
from tests.fixtures.clock import Clock

HOUR = timedelta(hours=1)


@pytest.fixture
def set_back(db, monkeypatch):
    return lambda: monkeypatch.setattr(Clock, "has_run", Clock.has_run - HOUR.total_seconds())


def test_the_scheduler_goes_on(set_back, monkeypatch):
    app, sent, seconds = make_app(), [], [0]
    app.loader.import_default_modules()
    monkeypatch.setattr(app, "now", lambda: timezone.now() + timedelta(seconds=seconds[0]))
    # In that module alone: a library that is imported meanwhile would keep a stopped clock for good.
    monkeypatch.setattr("supportbot.celery.time", SimpleNamespace(monotonic=lambda: seconds[0]))
    service = beat.Service(app, scheduler_cls=app.conf.beat_scheduler)
    service.scheduler.apply_entry = lambda entry, producer: sent.append(entry.name)
    signals.beat_init.send(sender=service)

    for _ in range(2):
        while not service.scheduler.tick():
            pass
        set_back()
        seconds[0] += 2
    assert sent.count("conversations.alerts.tasks.wake_due_lanes") == 2


def test_alerts_go_on(set_back, receiver):
    receiver.add_channel()
    in_danger()
    deliver()
    handed_over()
    set_back()
    in_danger()
    deliver()
    assert len(receiver.alerts) == 3


def test_a_limit_for_a_minute_does_not_last_the_hour(set_back):
    counters.hit("messages", 60, 20)
    set_back()
    assert (counters.peek("messages", 60), counters.hit("messages", 60)) == (0, 1)


def test_an_earlier_heartbeat_does_not_pass_a_stopped_scheduler(set_back):
    record_heartbeat(SCHEDULER)
    set_back()
    assert examine_processes(take_readings())[0].level is Level.FAILING
