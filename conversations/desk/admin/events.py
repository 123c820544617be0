from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _

from conversations.actions.follow_up import review_event
from conversations.actions.journal import Refused
from conversations.desk.admin import columns, filters
from conversations.desk.admin.base import ExportedAdmin, View, action
from conversations.desk.search import matches
from conversations.desk.titles import event_detail
from conversations.models import Event, labels
from policies.admin_base import require

VERDICTS = (Event.Verdict.RIGHT, Event.Verdict.FALSE_ALARM, Event.Verdict.MISS)


@action
def review(request: HttpRequest, pk: int) -> None:
    user = require(request, "conversations.change_event")
    verdict = request.POST.get("verdict", "")
    if verdict not in VERDICTS:
        raise Refused(_("Choose a verdict."))
    review_event(user, get_object_or_404(Event, pk=pk), Event.Verdict(verdict), request.POST.get("note", ""))


@admin.register(Event)
class EventAdmin(ExportedAdmin):
    list_display = [columns.when, "kind", "about", "words", "verdict", "note"]
    list_display_links = [columns.when, "kind"]
    list_filter = [
        filters.Period,
        filters.choice("kind", _("kind"), labels.event_kinds),
        filters.choice("verdict", _("verdict"), lambda: dict(Event.Verdict.choices)),
        filters.choice("topic", _("topic"), filters.topics, field="message__topic"),
    ]
    ordering = ["-created_at"]
    search_fields = ["message__text"]
    search_help_text = _("The customer's words, in any form")
    exported = [
        *("id", "created_at", "conversation", "kind", "detail", "message__text"),
        *("verdict", "note", "reviewed_by__username", "reviewed_at"),
    ]

    def pages(self) -> list[tuple[str, str, View]]:
        return [("<int:pk>/review/", "review", review)]

    def anchor(self, row: Event) -> int | None:
        return row.message_id

    def get_queryset(self, request: HttpRequest) -> QuerySet[Event]:
        return Event.objects.prefetch_related("message")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Event], search_term: str
    ) -> tuple[QuerySet[Event], bool]:
        if not search_term.strip():
            return queryset, False
        found = self.found_ids(request, matches(search_term, among=queryset, link="message"))
        return queryset.filter(message__in=found), False

    @admin.display(description=_("detail"))
    def about(self, event: Event) -> str:
        return columns.excerpt(event_detail(event.book, event))  # type: ignore[attr-defined]

    @admin.display(description=_("the customer wrote"))
    def words(self, event: Event) -> str:
        return columns.excerpt(event.message.text if event.message else "")
