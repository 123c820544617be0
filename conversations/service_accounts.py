"""Accounts for other systems, so that what they do is journaled and audited as an operator's work is."""

from typing import Any

from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.db.models import Model, QuerySet

# No person's username can hold the colon.
PREFIX = "service:"


def service_account(owner: Model, name: str) -> User:
    """For an API key or a connection. It cannot sign in."""
    defaults = {"first_name": name[:150], "password": make_password(None)}
    return User.objects.get_or_create(username=_username(owner), defaults=defaults)[0]


def working_service_accounts() -> QuerySet[User]:
    return User.objects.filter(username__startswith=PREFIX, is_active=True)


def retire_service_account(instance: Model, **kwargs: Any) -> None:
    """When its owner is deleted. Its conversations then go back to the queue."""
    User.objects.filter(username=_username(instance)).update(is_active=False)


def _username(owner: Model) -> str:
    return f"{PREFIX}{owner._meta.app_label}-{owner.pk}"
