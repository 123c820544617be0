from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Model, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from unfold.admin import ModelAdmin
from unfold.widgets import UnfoldAdminSelectWidget

from policies.admin_base import SingletonAdmin
from routing import live
from routing.models import ClosedTopic, Switches
from routing.rulebook.draft import draft_book
from routing.rulebook.names import topic_choices
from routing.store import NotPublished, current_book


@admin.register(Switches)
class SwitchesAdmin(SingletonAdmin):
    fieldsets = [
        (
            None,
            {
                "description": _("These take effect with the next message. There is nothing to publish."),
                "fields": ["paused", "suggest_only"],
            },
        )
    ]

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        # Only a switch that this user moved counts, so a page opened earlier cannot undo someone's pause.
        return super().formfield_for_dbfield(db_field, request, show_hidden_initial=True, **kwargs)

    def save_model(self, request: HttpRequest, obj: Switches, form: Any, change: bool) -> None:
        if "paused" in form.changed_data:
            live.set_paused(request.user, obj.paused)
        if "suggest_only" in form.changed_data:
            live.set_suggest_only(request.user, obj.suggest_only)

    def log_change(self, request: HttpRequest, obj: Model, message: Any) -> None:
        """`routing.live` has written the audit row."""


@admin.register(ClosedTopic)
class ClosedTopicAdmin(ModelAdmin):
    fieldsets = [
        (
            None,
            {
                "description": _(
                    "From the next message on, this topic goes to a person until you reopen it."
                ),
                "fields": ["topic", "reason"],
            },
        )
    ]
    list_display = ["topic", "reason", "closed_by", "closed_at"]
    list_display_links = None
    list_select_related = ["closed_by"]
    actions = ["reopen"]

    def get_actions(self, request: HttpRequest) -> dict[str, Any]:
        return {name: action for name, action in super().get_actions(request).items() if name == "reopen"}

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name == "topic":
            try:
                book = current_book()
            except NotPublished:
                book = draft_book()
            return forms.ChoiceField(
                label=_("Topic"), choices=topic_choices(book), widget=UnfoldAdminSelectWidget
            )
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    def save_model(self, request: HttpRequest, obj: ClosedTopic, form: Any, change: bool) -> None:
        obj.pk = live.close_topic(request.user, obj.topic, obj.reason).pk

    def log_addition(self, request: HttpRequest, obj: Model, message: Any) -> None:
        """`routing.live` has written the audit row."""

    @admin.action(description=_("Reopen the selected topics"), permissions=["delete"])
    def reopen(self, request: HttpRequest, queryset: QuerySet[ClosedTopic]) -> None:
        for closed in queryset:
            live.reopen_topic(request.user, closed.topic)
        self.message_user(request, _("The bot answers on these topics again."))
