"""The safety contacts do not depend on the broker or on its workers."""

import pytest
from celery import Task
from kombu.exceptions import OperationalError

from conversations import express
from infra import local_tasks
from tests.conversations.phrases import DANGER


@pytest.fixture
def no_workers(transactional_db, shop, running_clock):
    yield
    local_tasks.stop_running_here()


def test_with_the_broker_down_the_contacts_and_the_alert_arrive(
    no_workers, start_chat, receiver, monkeypatch
):
    def refuse(*args, **kwargs):
        raise OperationalError

    receiver.add_channel()
    monkeypatch.setattr(Task, "apply_async", refuse)
    assert "112" in start_chat().say(DANGER)["messages"][0]["text"]
    assert "danger" in receiver.arrivals.get(timeout=120).json["title"]


def test_with_no_worker_running_the_contacts_arrive(no_workers, start_chat, settings, monkeypatch):
    settings.HAS_BROKER = True
    monkeypatch.setattr(express, "NO_WORKER_SECONDS", 0.01)
    assert "112" in start_chat().say(DANGER)["messages"][0]["text"]
