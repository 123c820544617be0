from datetime import date

from django.conf import settings
from django.urls import reverse
from openai.types import ChatModel

from routing.provider.retirement import shutdown_date


def test_the_default_model_is_current():
    assert settings.DEFAULT_MODEL in ChatModel.__args__
    assert shutdown_date(settings.DEFAULT_MODEL) is None


def test_server_health_warns_of_a_retiring_model(admin_client, provider, settings):
    settings.VOICE_MODEL = "openai/gpt-4.1-mini"
    assert shutdown_date("gpt-4.1-mini") == date(2027, 1, 14)
    page = admin_client.get(reverse("admin:operations_heartbeat_changelist")).text
    assert "shutdown date for openai/gpt-4.1-mini is 2027-01-14" in page
