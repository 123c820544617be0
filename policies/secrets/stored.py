"""All the secrets in the database, whichever table holds them."""

from collections.abc import Iterator

from django.apps import apps
from django.db import transaction
from django.db.models import Model, QuerySet

from infra.cipher import Unreadable
from policies.secrets.fields import SecretField


def rows_with_unreadable_secrets() -> list[Model]:
    return [
        row
        for rows, names in _tables()
        for row in rows
        if any(isinstance(getattr(row, name), Unreadable) for name in names)
    ]


@transaction.atomic
def encrypt_anew() -> None:
    """With the present key, after which the old one is not needed."""
    for rows, names in _tables():
        for row in rows.select_for_update():
            row.save(update_fields=names)


def _tables() -> Iterator[tuple[QuerySet[Model], list[str]]]:
    for model in apps.get_models():
        if names := [field.name for field in model._meta.fields if isinstance(field, SecretField)]:
            yield model._default_manager.all(), names
