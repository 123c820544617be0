"""Editing scenarios."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db import models
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import URLPattern
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _
from unfold.admin import ModelAdmin, StackedInline
from unfold.widgets import (
    UnfoldAdminSelect2MultipleWidget,
    UnfoldAdminSelectWidget,
    UnfoldAdminTextareaWidget,
    UnfoldAdminTextInputWidget,
)

from conversations.models import labels
from policies.schema import lines
from releases.admin.base import page
from releases.admin.miss import after_miss_page
from releases.models import Failure, Scenario, Turn
from releases.scenarios.schema import MAX_TURNS
from releases.scenarios.store import with_last_failure
from routing.admin.cells import mark
from routing.rulebook.draft import draft_book
from routing.rulebook.names import title_of
from routing.rulebook.slots import SLOT

NOT_CHECKED = _("Any")
NAMES_A_RULE = {"topic": "topics", "route": "routes", "team": "teams"}


class TurnForm(forms.ModelForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.book = draft_book()
        for name, section in NAMES_A_RULE.items():
            # A rule that is gone stays on offer, so that saving does not drop the check unnoticed.
            keys = dict.fromkeys([*getattr(self.book, section), getattr(self.instance, name)])
            titles = [(key, title_of(self.book, section, key)) for key in keys if key]
            self._offer(name, [("", NOT_CHECKED), *sorted(titles, key=lambda choice: choice[1])])
        for name in ("handoff", "danger", "ticket"):
            self._offer(name, [("", NOT_CHECKED), ("True", _("Yes")), ("False", _("No"))])

    def _offer(self, name: str, choices: list[tuple[str, Any]]) -> None:
        if name in self.fields:
            self.fields[name].widget = UnfoldAdminSelectWidget(choices=choices)

    def clean(self) -> dict[str, Any] | None:
        turn = self.cleaned_data
        if not turn.get("say") and not turn.get("photo") and "say" not in self.errors:
            self.add_error("say", _("Type what the customer writes, or tick the photo."))
        if turn.get("max_words") == 0:
            self.add_error("max_words", _("Allow at least one word, or leave it empty."))
        for name in ("says", "never_says"):
            for phrase in lines(turn.get(name, "")):
                if (slot := SLOT.fullmatch(phrase)) and slot[1] not in (*self.book.facts, "BUSINESS_NAME"):
                    self.add_error(name, _("There is no fact %(slot)s.") % {"slot": phrase})
        return super().clean()


class TurnInline(StackedInline):
    model = Turn
    form = TurnForm
    extra = 0
    min_num = 1
    max_num = MAX_TURNS
    formfield_overrides = {models.TextField: {"widget": UnfoldAdminTextareaWidget({"rows": 2})}}
    fields = [
        "say",
        "photo",
        ("topic", "route"),
        ("handoff", "team"),
        ("danger", "ticket"),
        ("says", "never_says"),
        ("events", "never_events"),
        ("max_words", "no_figures"),
    ]

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if isinstance(db_field, models.JSONField):
            return forms.MultipleChoiceField(
                label=capfirst(db_field.verbose_name),
                choices=labels.event_kinds,
                required=False,
                widget=UnfoldAdminSelect2MultipleWidget,
            )
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    def get_formset(self, request: HttpRequest, obj: object = None, **kwargs: Any) -> Any:
        return super().get_formset(request, obj, validate_min=True, validate_max=True, **kwargs)

    # A turn is a part of its scenario, and has no rights of its own.
    def has_view_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return True

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return request.user.has_perm("releases.change_scenario" if obj else "releases.add_scenario")

    has_add_permission = has_delete_permission = has_change_permission


@admin.register(Scenario)
class ScenarioAdmin(ModelAdmin):
    inlines = [TurnInline]
    formfield_overrides = {models.TextField: {"widget": UnfoldAdminTextInputWidget}}
    fieldsets = [
        (None, {"fields": ["title", ("is_active", "acceptance")]}),
        (
            _("As a signed-in customer"),
            {"classes": ["collapse"], "fields": [("customer_sub", "customer_email", "customer_groups")]},
        ),
    ]
    list_display = ["title", "last_verdict", "is_active", "acceptance"]
    list_filter = ["is_active", "acceptance"]
    search_fields = ["title", "turns__say"]
    list_before_template = "releases/run_buttons.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Scenario]:
        return with_last_failure()

    def get_urls(self) -> list[URLPattern]:
        return [
            page(self, "after-miss/<int:message_id>/", after_miss_page, "after_miss"),
            *super().get_urls(),
        ]

    @admin.display(description=_("last verdict"), ordering="last_failure")
    def last_verdict(self, scenario: Any) -> str:
        if scenario.last_failure is None:
            return mark(_("Not run"))
        return (
            mark(Failure(scenario.last_failure).label, "red")
            if scenario.last_failure
            else mark(_("Passed"), "green")
        )
