import re
from collections.abc import Callable
from functools import partial
from typing import Any
from urllib.parse import urlsplit

import jmespath
from django import forms
from django.core.exceptions import ValidationError
from django.core.validators import URLValidator
from django.utils.translation import gettext_lazy as _
from unfold.widgets import UnfoldAdminSelectWidget, UnfoldAdminTextInputWidget, UnfoldBooleanWidget

from policies.catalogue.connector import PLACEHOLDER, read_mapping
from policies.catalogue.importers import importer_of
from policies.catalogue.models import Connector
from policies.records.models import RecordKind
from policies.records.schema import ORDER
from policies.secrets.forms import SecretKeepingForm
from policies.tables.columns import ChoiceColumn

RECORD_PLACEHOLDERS = {"url": {"number"}, "list_url": {"customer_id", "email"}}
PRODUCT_PLACEHOLDERS = {"url": {"query"}, "list_url": {"sku"}}


def _supplies() -> list[tuple[str, Any]]:
    return [*Connector.Kind.choices, *((kind.key, kind) for kind in RecordKind.objects.exclude(key=ORDER))]


class SecretHeaderForm(SecretKeepingForm):
    """For a `WithSecretHeader`. Its secret is optional, and holds for any path on its servers."""

    forget_secret = forms.BooleanField(
        label=_("Remove the saved secret"), required=False, widget=UnfoldBooleanWidget
    )

    def clean(self) -> dict[str, Any]:
        if self.cleaned_data["forget_secret"]:
            self.instance.secret = ""
        return super().clean()

    def has_new_server(self) -> bool:
        saved = {("", ""), *(_origin(getattr(self.instance, name)) for name in self.address_fields)}
        return not {_origin(self.cleaned_data[name]) for name in self.address_fields} <= saved


class ConnectorForm(SecretHeaderForm):
    address_fields = ("url", "list_url")
    kind = forms.ChoiceField(label=_("Supplies"), choices=_supplies, widget=UnfoldAdminSelectWidget)

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if kind := data.get("kind"):
            columns = importer_of(Connector(kind=kind)).columns()
            stages = [key for column in columns if isinstance(column, ChoiceColumn) for key in column.labels]
            placeholders = PRODUCT_PLACEHOLDERS if kind == Connector.Kind.PRODUCTS else RECORD_PLACEHOLDERS
            checks: dict[str, Callable[[str], None]] = {
                "url": partial(check_address, placeholders["url"]),
                "list_url": partial(check_address, placeholders["list_url"]),
                "records_path": check_path,
                "field_mapping": partial(_check_mapping, [column.key for column in columns], check_path),
                "stage_mapping": partial(_check_mapping, stages, lambda theirs: None),
            }
            for name, check in checks.items():
                try:
                    if data.get(name):
                        check(data[name])
                except ValidationError as error:
                    self.add_error(name, error)
        return super().clean()


class TryConnectorForm(forms.Form):
    value = forms.CharField(
        label=_("An order number, or words to search for"), max_length=200, widget=UnfoldAdminTextInputWidget
    )


def _origin(url: str) -> tuple[str, str]:
    return urlsplit(url)[:2]


def check_address(allowed: set[str], url: str, *, needs_one: bool = True) -> None:
    if not re.fullmatch(r"https?://[\w.:\[\]-]+[/?]\S*", url):
        raise ValidationError(
            _("Use an address like https://shop.example.com/api/…, with no password in it.")
        )
    try:
        urlsplit(url)
    except ValueError:
        raise ValidationError(URLValidator.message) from None
    used = set(PLACEHOLDER.findall(url))
    if (needs_one and not used) or used - allowed:
        names = " / ".join(f"{{{name}}}" for name in sorted(allowed))
        raise ValidationError(
            _("The address must hold %(names)s and nothing else in braces."), params={"names": names}
        )


def check_path(path: str) -> None:
    try:
        jmespath.compile(path)
    except ValueError:
        raise ValidationError(
            _("“%(path)s” is not a path like customer.email."), params={"path": path}
        ) from None


def _check_mapping(known: list[str], check_theirs: Callable[[str], None], text: str) -> None:
    for ours, theirs in read_mapping(text):
        if ours not in known or not theirs:
            raise ValidationError(
                _("Write the line with “%(name)s” as ours = yours. Ours are: %(known)s."),
                params={"name": ours, "known": ", ".join(known)},
            )
        check_theirs(theirs)
