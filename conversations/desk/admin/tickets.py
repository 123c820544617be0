from django.contrib import admin
from django.contrib.auth.models import User
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _

from conversations.actions.follow_up import answer_ticket, resolve_ticket
from conversations.actions.tickets import reopen_ticket
from conversations.desk.admin import columns, filters
from conversations.desk.admin.base import ExportedAdmin, View, action
from conversations.desk.search import NUMBER_SIGNS, ticket_number
from conversations.models import Ticket
from conversations.operations.actions import approve, decline
from conversations.operations.models import Proposal
from policies.admin_base import require


@action
def resolve(request: HttpRequest, pk: int) -> None:
    user = require(request, "conversations.change_ticket")
    finish = answer_ticket if "send" in request.POST else resolve_ticket
    finish(user, get_object_or_404(Ticket, pk=pk), request.POST.get("resolution", "").strip())


@action
def reopen(request: HttpRequest, pk: int) -> None:
    reopen_ticket(require(request, "conversations.change_ticket"), get_object_or_404(Ticket, pk=pk))


@action
def decide(request: HttpRequest, pk: int) -> None:
    user = require(request, "conversations.change_ticket")
    (approve if "approve" in request.POST else decline)(user, get_object_or_404(Proposal, pk=pk))


@admin.register(Ticket)
class TicketAdmin(ExportedAdmin):
    list_display = ["number", columns.when, columns.topic_name, "asked", "order_number", "resolver"]
    list_display_links = ["number", "asked"]
    list_filter = [
        filters.Period,
        filters.choice("team", _("team"), filters.teams),
        filters.choice("topic", _("topic"), filters.topics),
    ]
    ordering = ["-number"]
    search_fields = ["=number", "=order_number"]
    search_help_text = _("The number of a ticket or an order")
    exported = [
        *("number", "created_at", "conversation", "team", "topic", "request", "order_number"),
        *("order_verified", "answers", "resolution", "resolved_by__username", "resolved_at", "reopened_at"),
    ]

    def pages(self) -> list[tuple[str, str, View]]:
        return [
            ("<int:pk>/resolve/", "resolve", resolve),
            ("<int:pk>/reopen/", "reopen", reopen),
            ("<int:pk>/decide/", "decide", decide),
        ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Ticket]:
        return Ticket.objects.select_related("resolved_by")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Ticket], search_term: str
    ) -> tuple[QuerySet[Ticket], bool]:
        if not (term := search_term.strip()):
            return queryset, False
        of_order = Q(order_number__iexact=term) | Q(order_number__iexact=term.lstrip(NUMBER_SIGNS))
        return queryset.filter(of_order | Q(number=ticket_number(term))), False

    @admin.display(description=_("request"))
    def asked(self, ticket: Ticket) -> str:
        return columns.excerpt(ticket.request)

    @admin.display(description=_("resolved by"))
    def resolver(self, ticket: Ticket) -> User | None:
        return ticket.resolved_by if ticket.resolved_at else None
