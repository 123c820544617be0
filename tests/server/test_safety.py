from dataclasses import replace
from datetime import UTC, datetime

import pytest
from django.conf import settings as django_settings
from django.contrib.admin.models import CHANGE, LogEntry

from routing import store
from supportbot.celery import app, route
from supportbot.checks import check_settings


@pytest.mark.parametrize(
    ("name", "value", "code"),
    [
        ("PUBLIC_URL", "support.example.com", "E001"),
        ("PUBLIC_URL", "https://example.com/support", "E001"),
        ("CELERY_BROKER_URL", "localhost:6379", "E002"),
        ("OPENAI_BASE_URL", "localhost:11434", "E003"),
        ("CORS_ALLOWED_ORIGINS", ["*"], "E004"),
        ("CAN_SEND_MAIL", True, "E005"),
        ("IDENTITY_SECRET", "short", "W001"),
    ],
)
def test_a_bad_setting_is_named_with_a_hint(settings, name, value, code):
    setattr(settings, name, value)
    (problem,) = check_settings()
    assert (problem.id, bool(problem.hint)) == (f"supportbot.{code}", True)


def test_guessing_a_password_locks_out_only_the_guesser(client, admin_user):
    def sign_in(password, address):
        credentials = {"username": admin_user.username, "password": password}
        return client.post("/admin/login/", credentials, REMOTE_ADDR=address).status_code

    for _ in range(django_settings.AXES_FAILURE_LIMIT):
        sign_in("wrong", "203.0.113.9")
    assert (sign_in("password", "203.0.113.9"), sign_in("password", "198.51.100.1")) == (429, 302)


def test_replies_share_their_queue_only_with_what_waits_on_a_server_and_every_queue_has_a_worker():
    app.loader.import_default_modules()
    queues = {name: route(name)["queue"] for name in app.tasks if not name.startswith("celery.")}
    assert {name for name, queue in queues.items() if queue == "replies"} == {
        "conversations.tasks.answer_message",
        "conversations.operations.tasks.run_proposal",
        "conversations.review.tasks.check_for_danger",
        "supportbot.operations.tasks.replies_heartbeat",
    }
    assert set(queues.values()) == set(django_settings.WORKER_THREADS)


def test_staff_see_the_business_time_zone(shop, admin_client, admin_user):
    business = shop.book.business.model_copy(update={"time_zone": "Asia/Tokyo"})
    store.freeze(None, replace(shop, book=shop.book.model_copy(update={"business": business})), "Moved.")
    LogEntry.objects.log_actions(admin_user.pk, [admin_user], CHANGE)
    LogEntry.objects.update(action_time=datetime(2020, 1, 1, 1, 23, tzinfo=UTC))
    assert "10:23" in admin_client.get(f"/admin/auth/user/{admin_user.pk}/history/").text
