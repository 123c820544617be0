import re
from typing import Any
from uuid import UUID

from django.contrib import admin
from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _
from unfold.decorators import display

from conversations.channels.adapter import channel_titles
from conversations.desk.admin import columns, filters, screen
from conversations.desk.admin.base import ExportedAdmin, View
from conversations.desk.admin.handoffs import queue_context
from conversations.desk.dialogue import dialogue_context
from conversations.desk.search import matches, ticket_number
from conversations.insights.models import Outcome
from conversations.models import Conversation, Event, Handoff, Message, Ticket, labels
from policies.admin_base import admin_page, require
from routing.store import published_book
from routing.triage.result import MAX_TEXT_LENGTH

STATUS_COLOURS = {"bot": "info", "waiting": "warning", "operator": "primary"}
FIRST_MESSAGE = Subquery(
    Message.objects.filter(conversation=OuterRef("pk")).order_by("id").values("text")[:1]
)


@admin.register(Conversation)
class ConversationAdmin(ExportedAdmin):
    list_display = [columns.when, "first_words", "customer", "state", "operator", "stars"]
    list_display_links = [columns.when, "first_words"]
    list_select_related = ()
    list_filter = [
        filters.Period,
        filters.choice("status", _("status"), labels.statuses),
        filters.choice("outcome", _("outcome"), lambda: dict(Outcome.choices), field="counted__outcome"),
        filters.choice("topic", _("topic"), filters.topics, within=Message),
        filters.choice("emotion", _("emotion"), labels.emotions, within=Message),
        filters.choice("harm", _("harm"), labels.harms, within=Message),
        filters.choice("kind", _("event"), labels.event_kinds, within=Event),
        filters.choice("reason", _("reason for the handoff"), labels.reasons, within=Handoff),
        filters.choice("channel", _("channel"), channel_titles),
        filters.choice("team", _("team"), filters.teams),
        filters.choice("rating", _("rating"), lambda: {score: "★" * score for score in range(1, 6)}),
    ]
    ordering = ["-created_at"]
    search_fields = ["messages__text"]
    search_help_text = _("Words in any form, an e-mail, a phone, a ticket or an ID")
    exported = [
        *("id", "created_at", "closed_at", "status", "language", "team", "operator__username"),
        *("customer_sub", "customer_email", "reply_email", "rating", "rating_comment"),
    ]
    exported_extras = {_("first message"): FIRST_MESSAGE}

    def pages(self) -> list[tuple[str, str, View]]:
        return [
            ("<uuid:pk>/live/", "live", screen.changes),
            ("<uuid:pk>/best-answers/", "best_answers", screen.answers),
            ("<uuid:pk>/orders/", "orders", screen.orders),
            ("<uuid:pk>/saved-replies/", "saved_replies", screen.replies),
            ("<uuid:pk>/do/<slug:verb>/", "do", screen.act),
        ]

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        user = require(request, "conversations.view_conversation")
        conversation = self.row_or_404(request, object_id)
        context = dialogue_context(conversation, user, published_book(), whole="whole" in request.GET)
        if user.has_perm("conversations.view_handoff"):
            context |= queue_context(request)
        title = _("Conversation %(name)s") % {"name": conversation}
        return admin_page(
            self, request, "desk/dialogue.html", title, opts=None, max_length=MAX_TEXT_LENGTH, **context
        )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Conversation]:
        return Conversation.objects.prefetch_related("operator")

    def get_changelist_instance(self, request: HttpRequest) -> Any:
        changelist = super().get_changelist_instance(request)
        page = Conversation.objects.filter(pk__in=[row.pk for row in changelist.result_list])
        openings = dict(page.values_list("pk", FIRST_MESSAGE))
        for row in changelist.result_list:
            row.opening = openings.get(row.pk)
        return changelist

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Conversation], search_term: str
    ) -> tuple[QuerySet[Conversation], bool]:
        if not (term := search_term.strip()):
            return queryset, False
        among = queryset if queryset.query.has_filters() else None
        said = Message.objects.filter(pk__in=self.found_ids(request, matches(term, among, link="messages")))
        found = Q(pk__in=said.values("conversation"))
        if named := list(_named(term).values_list("pk", flat=True)[: self.list_per_page * 10]):
            found |= Q(pk__in=list(queryset.filter(pk__in=named).values_list("pk", flat=True)))
        # The filters are inside the match, so the rows are then read by their ids alone.
        return self.get_queryset(request).filter(found).order_by(*queryset.query.order_by), False

    @admin.display(description=_("first message"))
    def first_words(self, conversation: Any) -> str:
        return columns.excerpt(conversation.opening) or "—"

    @admin.display(description=_("verified customer"))
    def customer(self, conversation: Conversation) -> str:
        return conversation.customer_email or conversation.customer_sub

    @display(description=_("status"), label=STATUS_COLOURS)  # type: ignore[untyped-decorator]
    def state(self, conversation: Conversation) -> tuple[str, str]:
        return conversation.status, conversation.get_status_display()

    @admin.display(description=_("rating"))
    def stars(self, conversation: Conversation) -> str:
        return "★" * (conversation.rating or 0)


def _named(term: str) -> QuerySet[Conversation]:
    """By the customer's ID or e-mail, a ticket's number, or by the start of the conversation's own ID."""
    spellings = {term, term.lower()}
    named = Q(customer_sub=term) | Q(customer_email__in=spellings) | Q(reply_email__in=spellings)
    if number := ticket_number(term):
        named |= Q(pk__in=list(Ticket.objects.filter(number=number).values_list("conversation", flat=True)))
    if re.fullmatch(r"[0-9a-f]{8,32}", start := term.lower().replace("-", "")):
        named |= Q(pk__range=(UUID(start.ljust(32, "0")), UUID(start.ljust(32, "f"))))
    return Conversation.objects.filter(named)
