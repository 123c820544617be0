from typing import Any

from django.contrib import admin, messages
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from unfold.admin import ModelAdmin
from unfold.decorators import action, display

from conversations.alerts.labels import describe_problem
from conversations.channels.actions import check_connection
from conversations.channels.adapter import ADAPTERS, channel_titles
from conversations.channels.models import Connection
from infra.outbox import Failed
from policies.admin_base import ServiceAdmin, require

STATE_COLOURS = {"working": "success", "failing": "danger"}


def _check(request: HttpRequest, connection: Connection) -> None:
    try:
        check_connection(connection)
    except Failed as failure:
        words = {"name": connection, "problem": describe_problem(failure.problem, failure.http_status)}
        messages.error(request, _("“%(name)s” is not working. %(problem)s.") % words)
    else:
        messages.success(request, _("“%(name)s” is connected.") % {"name": connection})


def _page(model: type[Connection], name: str, *arguments: object) -> str:
    return reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_{name}", args=arguments)


class _KeepsConversations(ModelAdmin):
    def get_deleted_objects(self, rows: Any, request: HttpRequest) -> Any:
        """Django would list every thread. The conversations themselves stay."""
        return [str(row) for row in rows], {}, set(), []


@admin.register(Connection)
class ConnectionListAdmin(_KeepsConversations):
    """One list for all channels. Each row opens the form of its own."""

    list_display = ["name", "kind", "state", "checked_at"]
    list_before_template = "channels/connect.html"
    actions = ["check_selected"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        offered = [(channel_titles()[key], _page(adapter.model, "add")) for key, adapter in ADAPTERS.items()]
        return super().changelist_view(request, {"offered": offered})

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        require(request, "channels.change_connection")
        connection = get_object_or_404(Connection, pk=object_id if object_id.isdecimal() else None)
        return redirect(_page(ADAPTERS[connection.channel].model, "change", connection.pk))

    @admin.action(description=_("Test the connection"), permissions=["change"])
    def check_selected(self, request: HttpRequest, connections: QuerySet[Connection]) -> None:
        for connection in connections:
            _check(request, connection)

    @admin.display(description=_("type"))
    def kind(self, connection: Connection) -> object:
        return channel_titles()[connection.channel]

    @display(description=_("state"), label=STATE_COLOURS)  # type: ignore[untyped-decorator]
    def state(self, connection: Connection) -> tuple[str, object]:
        if not connection.is_active:
            return "off", _("Switched off")
        if connection.problem:
            return "failing", connection.trouble
        return ("working", _("Working")) if connection.checked_at else ("new", _("Not checked yet"))


class ConnectionAdmin(_KeepsConversations, ServiceAdmin):
    """The form of one channel."""

    actions_submit_line = ["save_and_check"]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return redirect(_page(Connection, "changelist"))

    @action(description=_("Save and test the connection"), permissions=["change"])  # type: ignore[untyped-decorator]
    def save_and_check(self, request: HttpRequest, connection: Connection) -> None:
        transaction.on_commit(lambda: _check(request, connection))
