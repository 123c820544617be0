from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext_lazy as _

from conversations.actions import suggestions
from conversations.desk.admin import columns, filters
from conversations.desk.admin.base import ExportedAdmin, View, action
from conversations.desk.explain import explain
from conversations.desk.search import matches
from conversations.models import Message, labels
from policies.admin_base import require
from routing.store import published_book


def why(request: HttpRequest, pk: int) -> HttpResponse:
    require(request, "conversations.view_conversation")
    reply = get_object_or_404(Message, pk=pk)
    if not (reply.question and (trace := reply.trace)):
        raise Http404
    stages = explain(trace, published_book(), reply.question.events.order_by("pk"))
    return render(request, "desk/explanation.html", {"stages": stages})


@action
def approve(request: HttpRequest, pk: int) -> None:
    user = require(request, "conversations.change_conversation")
    suggestion = get_object_or_404(Message, pk=pk)
    text = request.POST.get("text", suggestion.text).replace("\r\n", "\n")
    # An emptied box must not send the very words that the operator has just deleted.
    suggestions.approve_suggestion(user, suggestion, text or " ")


@action
def discard(request: HttpRequest, pk: int) -> None:
    user = require(request, "conversations.change_conversation")
    suggestions.discard_suggestion(user, get_object_or_404(Message, pk=pk))


@admin.register(Message)
class MessageAdmin(ExportedAdmin):
    list_display = [columns.when, "writer", "words", columns.topic_name, "feeling", "danger"]
    list_display_links = [columns.when, "words"]
    list_filter = [
        filters.Period,
        filters.choice("author", _("author"), lambda: dict(Message.Author.choices)),
        filters.choice("topic", _("topic"), filters.topics),
        filters.choice("emotion", _("emotion"), labels.emotions),
        filters.choice("harm", _("harm"), labels.harms),
    ]
    ordering = ["-id"]
    search_fields = ["text"]
    search_help_text = _("Words in any form")
    exported = [
        *("id", "created_at", "conversation", "author", "kind", "operator__username", "text", "topic"),
        *("emotion", "harm", "revision", "reply_ms", "model_calls", "tokens", "cost"),
    ]

    def pages(self) -> list[tuple[str, str, View]]:
        return [(f"<int:pk>/{view.__name__}/", view.__name__, view) for view in (why, approve, discard)]

    def anchor(self, row: Message) -> int:
        return row.pk

    def get_queryset(self, request: HttpRequest) -> QuerySet[Message]:
        return Message.objects.defer("trace_data")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        if not search_term.strip():
            return queryset, False
        among = queryset if queryset.query.has_filters() else None
        # The filters are inside the match, so the rows are then read by their ids alone.
        found = self.found_ids(request, matches(search_term, among))
        return self.get_queryset(request).filter(pk__in=found).order_by("-id"), False

    @admin.display(description=_("author"))
    def writer(self, message: Message) -> str:
        is_public = message.kind == Message.Kind.PUBLIC
        return message.get_author_display() if is_public else message.get_kind_display()

    @admin.display(description=_("text"))
    def words(self, message: Message) -> str:
        return columns.excerpt(message.text) or str(_("Photo"))

    @admin.display(description=_("emotion"))
    def feeling(self, message: Message) -> str:
        return message.get_emotion_display()

    @admin.display(description=_("harm"))
    def danger(self, message: Message) -> str:
        return "" if message.harm == "none" else message.get_harm_display()
