import socket

import pytest
from django.contrib.auth.models import Permission
from django.urls import reverse

from benchmarks.provider import Fault
from routing.provider.health import FAILURES_BEFORE_REST
from routing.provider.models import Provider
from tests.provider.helpers import say

PAGE, TEST = "admin:provider_provider_changelist", "admin:provider_test"


def press_test(client):
    return client.post(reverse(TEST), follow=True).text


def test_with_no_model_the_page_says_how_to_add_one(admin_client):
    page = admin_client.get(reverse(PAGE)).text
    assert "No model is set" in page
    assert "Test the connection" not in page


def test_the_cap_can_be_lifted(admin_client):
    admin_client.post(reverse(PAGE), {"daily_cap": "", "input_price": "1", "output_price": "2"})
    assert Provider.load().daily_cap is None


def test_a_passed_test_ends_the_rest(admin_client, provider):
    provider.default = Fault.NO_CREDIT
    for _ in range(FAILURES_BEFORE_REST):
        say()
    assert "Resting" in admin_client.get(reverse(PAGE)).text

    provider.default = {"harm": "none"}
    page = press_test(admin_client)
    assert "The connection works" in page
    assert "Resting" not in page


def test_the_test_sends_the_schema_of_triage(admin_client, provider, shop):
    provider.default = {"harm": "none"}
    press_test(admin_client)
    schema = provider.requests[0]["response_format"]["json_schema"]["schema"]
    assert {"topics", "emotion", "harm"} <= schema["properties"].keys()


@pytest.mark.parametrize(
    ("wrong", "advice"), [("key", "Check OPENAI_API_KEY"), ("model", "Check SUPPORTBOT_MODEL")]
)
def test_a_wrong_key_or_model_is_explained(admin_client, provider, settings, wrong, advice):
    settings.OPENAI_API_KEY = "sk-secret"
    setattr(provider, wrong, "another")
    page = press_test(admin_client)
    assert advice in page
    assert "sk-secret" not in page


def test_an_address_without_its_path_is_explained(admin_client, provider, settings):
    settings.OPENAI_BASE_URL = provider.url.removesuffix("/v1")
    assert "usually ends in /v1" in press_test(admin_client)


def test_an_address_where_nothing_listens_is_explained(admin_client, settings):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        settings.OPENAI_BASE_URL = f"http://127.0.0.1:{reserved.getsockname()[1]}/v1"
        assert "Could not connect" in press_test(admin_client)


def test_those_who_may_only_look_cannot_spend(client, django_user_model, provider):
    viewer = django_user_model.objects.create_user("viewer", is_staff=True)
    viewer.user_permissions.add(Permission.objects.get(codename="view_provider"))
    client.force_login(viewer)

    assert client.get(reverse(PAGE)).status_code == 200
    assert client.post(reverse(TEST)).status_code == 403
    assert provider.requests == []
