from typing import Any

from django.contrib import admin
from django.db.models import Model, QuerySet
from django.http import HttpRequest
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from policies.admin_base import BigTableAdmin
from policies.schema import lines
from routing.admin.base import RuleAdmin
from routing.forms.rules import StopTopicForm
from routing.models import LearnedExample, Signal, StopTopic, Topic
from routing.rulebook.draft import draft_book
from routing.rulebook.names import rule_name
from routing.rulebook.schema import SignalKey
from routing.rulebook.topic_bundles import delete_answer, parts_of_answer
from routing.store import erase_examples


@admin.display(description=_("examples"))
def example_count(rule: Topic | Signal) -> int:
    return len(lines(rule.examples))


@admin.register(Topic)
class TopicAdmin(RuleAdmin):
    intro = _("What customers write about. The bot learns each topic from its example messages.")
    fields = ["title", "examples", "kind", "description", "key"]
    list_display = ["__str__", "kind", example_count, "key"]
    list_before_template = "routing/add_answer_hint.html"

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """A plain answer goes whole, or staff would have to find and delete its three parts in order."""
        book = draft_book()
        parts = [part for topic in objs for part in parts_of_answer(book, topic.key)]
        if parts and request.user.has_perms(("routing.delete_route", "policies.delete_fact")):
            return [rule_name(book, part) for part in parts], {_("Rules"): len(parts)}, set(), []
        return super().get_deleted_objects(objs, request)

    def delete_model(self, request: HttpRequest, obj: Topic) -> None:
        if parts_of_answer(draft_book(), obj.key):
            delete_answer(request.user, obj.key)
        else:
            super().delete_model(request, obj)


@admin.register(Signal)
class SignalAdmin(RuleAdmin):
    intro = _(
        "What the bot notices on any topic: danger, feelings, claimed promises. It learns from examples."
    )
    list_display = ["__str__", example_count]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return super().has_add_permission(request) and len(draft_book().signals) < len(SignalKey)

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False


@admin.register(StopTopic)
class StopTopicAdmin(RuleAdmin):
    form = StopTopicForm
    intro = _("Matters that the bot never discusses. It says so and calls a person.")
    fieldsets = [
        (None, {"fields": ["title", "is_active", "key"]}),
        (
            _("When it fires"),
            {
                "description": _("Any one of these is enough."),
                "fields": ["topic", "phrases", "pattern", "on_claimed_promise"],
            },
        ),
        (_("What happens"), {"fields": ["wording", "team"]}),
    ]
    list_display = ["title", "topic", "some_phrases", "team", "is_active"]
    list_select_related = ["topic", "team"]

    @admin.display(description=_("by phrases"))
    def some_phrases(self, stop_topic: StopTopic) -> str:
        return Truncator(", ".join(lines(stop_topic.phrases))).chars(60)


@admin.register(LearnedExample)
class LearnedExampleAdmin(BigTableAdmin):
    """They are added by labelling real messages. Deleting one makes the published bot forget it too."""

    list_display = ["text", "topic", "created_at"]
    fields = ["text", "topic", "created_at"]
    search_fields = ["text", "topic"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def delete_model(self, request: HttpRequest, obj: LearnedExample) -> None:
        erase_examples(LearnedExample.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[LearnedExample]) -> None:
        erase_examples(queryset)
