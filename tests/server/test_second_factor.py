from io import StringIO

import pytest
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from supportbot.second_factor.actions import codes_of
from supportbot.second_factor.models import Authenticator, SignInPolicy
from tests.rules.support import save

STAFF = "/admin/auth/user/"


@pytest.fixture
def page():
    return reverse("admin:second_factor")


@pytest.fixture
def secret(admin_client, page):
    """The administrator adds an app."""
    secret = admin_client.get(page).context["secret"]
    assert admin_client.post(page, {"code": "wrong"}).context["is_refused"]
    assert not Authenticator.objects.exists()
    admin_client.post(page, {"code": code(secret)})
    return secret


@pytest.fixture
def elsewhere(admin_user):
    """Another browser, in which the password has been given."""
    client = Client()
    client.force_login(admin_user)
    return client


def code(secret, later=0):
    return codes_of(secret).generate(timezone.now().timestamp() + later).decode()


def test_the_password_alone_opens_nothing_and_a_code_works_once(secret, admin_client, elsewhere, page):
    assert admin_client.get(STAFF).status_code == 200
    asked = elsewhere.get(STAFF).url
    assert asked.startswith(page)
    assert secret not in elsewhere.get(asked).text
    assert elsewhere.post(asked, {"code": code(secret)}).context["is_refused"]
    assert elsewhere.post(asked, {"code": code(secret, 30)}).url == STAFF
    assert elsewhere.get(STAFF).status_code == 200
    with connection.cursor() as cursor:
        cursor.execute("SELECT secret FROM second_factor_authenticator")
        assert secret not in cursor.fetchone()[0]


def test_guessing_locks_the_second_step_for_a_while(secret, elsewhere, page):
    for _guess in range(5):
        elsewhere.post(page, {"code": "12345"})
    assert elsewhere.post(page, {"code": code(secret, 30)}).context["is_refused"]
    Authenticator.objects.update(locked_until=timezone.now().replace(year=2000))
    assert elsewhere.post(f"{page}?next=//example.com", {"code": code(secret, 30)}).url == "/admin/"


def test_a_recovery_code_stands_in_for_the_app_once(admin_client, elsewhere, page):
    secret = admin_client.get(page).context["secret"]
    first, second, *_rest = admin_client.post(page, {"code": code(secret)}).context["codes"]
    assert first not in admin_client.get(page).text + str(Authenticator.objects.values().get())
    elsewhere.post(page, {"code": first.upper().replace("-", " ")})
    assert elsewhere.get(STAFF).status_code == 200
    assert "Unused recovery codes: 7." in elsewhere.get(page).text
    assert elsewhere.post(page, {"code": first, "remove": ""}).context["is_refused"]
    elsewhere.post(page, {"code": second, "remove": ""})
    assert not Authenticator.objects.exists()


def test_once_required_staff_who_are_signed_in_must_add_an_app(admin_client, page):
    save(admin_client, reverse("admin:second_factor_signinpolicy_changelist"), requires_second_factor="on")
    assert SignInPolicy.load().requires_second_factor
    asked = admin_client.get(STAFF, follow=True)
    admin_client.post(page, {"code": code(asked.context["secret"])})
    assert admin_client.get(STAFF).status_code == 200


@pytest.mark.parametrize("by", ["its owner", "an administrator", "a command"])
def test_an_app_can_be_removed(secret, admin_client, elsewhere, page, by):
    if by == "its owner":
        admin_client.post(page, {"code": code(secret, 30), "remove": ""})
    elif by == "an administrator":
        delete = reverse("admin:second_factor_authenticator_delete", args=[Authenticator.objects.get().pk])
        admin_client.post(delete, {"post": "yes"})
    else:
        call_command("remove_second_factor", "admin", stdout=StringIO())
    assert elsewhere.get(STAFF).status_code == 200
