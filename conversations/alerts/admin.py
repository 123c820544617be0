from typing import Any

from django.contrib import admin, messages
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from unfold.decorators import action, display

from conversations.alerts import actions
from conversations.alerts.forms import ChannelForm, team_choices
from conversations.alerts.labels import Problem, describe_problem
from conversations.alerts.models import Channel, Delivery, Webhook
from conversations.alerts.outbox import outbox
from infra.outbox import Failed
from policies.admin_base import JournalAdmin, ServiceAdmin

STATE_COLOURS = {"pending": "info", "delivered": "success", "undeliverable": "danger", "failing": "warning"}


class ReceiverAdmin(ServiceAdmin):
    """What channels and webhooks share: a test button, and whether their deliveries are getting through."""

    actions = ["test_selected"]
    actions_submit_line = ["save_and_test"]

    @action(description=_("Save and send a test"), permissions=["change"])  # type: ignore[untyped-decorator]
    def save_and_test(self, request: HttpRequest, receiver: Channel | Webhook) -> None:
        transaction.on_commit(lambda: self._test(request, receiver))

    @admin.action(description=_("Send a test"), permissions=["change"])
    def test_selected(self, request: HttpRequest, receivers: QuerySet[Any]) -> None:
        for receiver in receivers:
            self._test(request, receiver)

    @display(description=_("state"), label=STATE_COLOURS)  # type: ignore[untyped-decorator]
    def health(self, receiver: Channel | Webhook) -> tuple[str, object]:
        if not receiver.is_active:
            return "off", _("Switched off")
        if not receiver.url:
            return "failing", describe_problem(Problem.UNREADABLE, None)
        own = {str(self.opts.model_name): receiver}
        last = Delivery.objects.filter(**own).order_by("pk").last()
        partial = last if last and last.problem == Problem.PARTLY else None
        if failing := outbox.pending().filter(**own).exclude(problem="").first() or partial:
            return "failing", describe_problem(failing.problem, failing.http_status)
        return "delivered", _("No failures")

    def _test(self, request: HttpRequest, receiver: Channel | Webhook) -> None:
        try:
            actions.send_test(request.user, receiver)
        except Failed as failure:
            words = {"name": receiver, "problem": describe_problem(failure.problem, failure.http_status)}
            messages.error(request, _("The test did not reach “%(name)s”. %(problem)s.") % words)
        else:
            messages.success(request, _("The test was delivered to “%(name)s”.") % {"name": receiver})


@admin.register(Channel)
class ChannelAdmin(ReceiverAdmin):
    form = ChannelForm
    list_display = ["name", "team_title", "language", "is_supervisor", "health"]

    @admin.display(description=_("team"))
    def team_title(self, channel: Channel) -> object:
        return dict(team_choices()).get(channel.team, channel.team)

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: Any) -> None:
        super().save_model(request, obj, form, change)
        actions.redirect_stranded_alerts()

    def delete_model(self, request: HttpRequest, obj: Channel) -> None:
        self.delete_queryset(request, Channel.objects.filter(pk=obj.pk))

    @transaction.atomic
    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Channel]) -> None:
        queryset.delete()
        actions.redirect_stranded_alerts()


@admin.register(Webhook)
class WebhookAdmin(ReceiverAdmin):
    list_display = ["name", "server", "health"]

    @admin.display(description=_("server"))
    def server(self, webhook: Webhook) -> str:
        return webhook.host


@admin.register(Delivery)
class DeliveryAdmin(JournalAdmin):
    list_display = ["created_at", "kind", "receiver", "dialogue", "progress", "attempts", "trouble"]
    list_display_links = None
    list_filter = ["state", "medium"]
    list_select_related = ["channel", "webhook"]
    fields = [*list_display, "due_at", "delivered_at"]
    actions = ["try_again"]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if request.method == "GET" and not Channel.objects.filter(is_active=True).exists():
            messages.warning(
                request, _("Nobody is being alerted. An administrator must add an alert channel.")
            )
        response: HttpResponse = super().changelist_view(request, extra_context)
        return response

    def has_retry_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("alerts.change_delivery")

    @admin.action(description=_("Try again now"), permissions=["retry"])
    def try_again(self, request: HttpRequest, deliveries: QuerySet[Delivery]) -> None:
        count = actions.try_again(request.user, deliveries)
        messages.info(request, _("On their way again: %(count)d.") % {"count": count})

    @admin.display(description=_("to"))
    def receiver(self, delivery: Delivery) -> object:
        is_to_customer = delivery.medium in (Delivery.Medium.MAIL, Delivery.Medium.REPLY)
        return delivery.get_medium_display() if is_to_customer else delivery.channel or delivery.webhook

    @admin.display(description=_("conversation"))
    def dialogue(self, delivery: Delivery) -> str | None:
        if not delivery.conversation_id:
            return None
        page = reverse("admin:conversations_conversation_change", args=[delivery.conversation_id])
        return format_html('<a class="text-link" href="{}">{}</a>', page, delivery.conversation_id.hex[:8])

    @display(description=_("state"), label=STATE_COLOURS)  # type: ignore[untyped-decorator]
    def progress(self, delivery: Delivery) -> tuple[str, object]:
        if delivery.state == Delivery.State.PENDING and delivery.problem:
            return "failing", _("Failed, trying again")
        if delivery.problem == Problem.PARTLY:
            return "failing", delivery.get_state_display()
        return delivery.state, delivery.get_state_display()

    @admin.display(description=_("problem"))
    def trouble(self, delivery: Delivery) -> str | None:
        return describe_problem(delivery.problem, delivery.http_status) if delivery.problem else None
