"""What every rule's form does: real widgets for its lists and texts, a key from its name, no lost edits."""

import json
from hashlib import sha256
from typing import Any

from django import forms
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.core.exceptions import ValidationError
from django.db import models
from django.utils.html import format_html
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from policies.models import base
from routing.forms.texts import TextsField, as_typed, slot_titles
from routing.rulebook.draft import draft_book, values_of
from routing.rulebook.keys import key_from
from routing.rulebook.schema import Rulebook
from routing.rulebook.slots import COMMON_SLOTS


class RulebookForm(forms.ModelForm[Any]):
    """For a rule, or for one of its options or cases."""

    def __init__(self, *args: Any, book: Rulebook | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.book = book or draft_book()
        for field in self.instance._meta.fields:
            if isinstance(field, base.TextsField) and field.name in self.fields:
                takes_slots = isinstance(field, base.WordingField)
                self.fields[field.name] = TextsField(
                    self.book,
                    slots=slot_titles(self.book, self.code_slots()) if takes_slots else None,
                    saved=getattr(self.instance, field.name),
                    rows=1 if field.name in ("title", "button") else 3,
                    **self.field_options(field.name),
                )
        self.makes_own_key = "key" in self.fields and "title" in self.fields and self.key_comes_from_title()
        if self.makes_own_key:
            self.fields["key"].required = False
            self.fields["key"].widget.attrs["placeholder"] = _("Made from the name if left empty")

    def field_options(self, name: str) -> dict[str, Any]:
        """What the model says of a field, for a form field that replaces its default one."""
        field = self.instance._meta.get_field(name)
        return {
            "label": capfirst(field.verbose_name),
            "help_text": field.help_text,
            "required": not field.blank,
        }

    def code_slots(self) -> tuple[str, ...]:
        return COMMON_SLOTS

    def key_comes_from_title(self) -> bool:
        return True

    def new_key(self, title: str) -> str:
        return key_from(title, set(type(self.instance).objects.values_list("key", flat=True)))

    def clean(self) -> dict[str, Any]:
        super().clean()
        values = self.cleaned_data
        for name, value in values.items():
            if isinstance(self.fields[name].widget, forms.Textarea) and isinstance(value, str):
                values[name] = as_typed(value, self.initial.get(name, ""))
        if self.makes_own_key and values.get("key") == "" and (title := values.get("title")):
            latin_first = (
                title if isinstance(title, str) else title.get("en") or base.in_staff_language(title)
            )
            values["key"] = self.new_key(latin_first)
        return values


class RuleForm(RulebookForm):
    # What the rule held when the page was opened.
    seen = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        is_new = self.instance._state.adding and isinstance(self.instance, base.Rule)
        self.saved_state = "" if is_new else _fingerprint(self.instance)
        self.initial["seen"] = self.saved_state

    def clean(self) -> dict[str, Any]:
        values = super().clean()
        if values.get("seen") not in ("", self.saved_state):
            # Having been told, the user may save again.
            self.data = self.data.copy()  # type: ignore[attr-defined]
            self.data["seen"] = self.saved_state
            raise ValidationError(_edited_meanwhile(self.instance))
        return values


def _fingerprint(rule: models.Model) -> str:
    return sha256(json.dumps(values_of(rule), sort_keys=True, default=str).encode()).hexdigest()


def _edited_meanwhile(rule: models.Model) -> str:
    edits = LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(rule), object_id=rule.pk)
    last = edits.order_by("pk").last()
    return format_html(
        '{} {} <a class="underline" href="" target="_blank">{}</a>',
        _("Someone changed this while you were editing. Save again to replace their version with yours."),
        _("The last edit on this page was by %(user)s.") % {"user": last.user} if last else "",
        _("See their version in a new tab"),
    )
