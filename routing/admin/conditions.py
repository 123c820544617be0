from typing import Any

from django.contrib import admin
from django.db.models import Model, QuerySet
from django.http import HttpRequest
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from routing.admin.base import PartInline, RuleAdmin
from routing.admin.cells import preview
from routing.forms.rules import ConditionRowForm, ConditionTableForm, PartForm, QuestionForm
from routing.models import ConditionRow, ConditionTable, Option, Question
from routing.rulebook.diff import readable_answer
from routing.rulebook.draft import draft_book
from routing.rulebook.links import rule_url
from routing.rulebook.names import title_of


class OptionInline(PartInline):
    model = Option
    form = PartForm
    fields = ["title", "phrases", "key"]


@admin.register(Question)
class QuestionAdmin(RuleAdmin):
    form = QuestionForm
    intro = _("What the bot may ask a customer: to decide by a condition table, or to fill in a ticket.")
    fields = ["title", "wording", "kind", "looks_ahead", "order_field", "key"]
    inlines = [OptionInline]
    list_display = ["title", "asks", "answers"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Question]:
        questions: QuerySet[Question] = super().get_queryset(request)
        return questions.prefetch_related("options")

    def get_formset_kwargs(
        self, request: HttpRequest, obj: Model, inline: Any, prefix: str
    ) -> dict[str, Any]:
        return {
            **super().get_formset_kwargs(request, obj, inline, prefix),
            "form_kwargs": {"book": draft_book()},
        }

    @admin.display(description=_("wording"))
    def asks(self, question: Question) -> str:
        return preview(question.wording)

    @admin.display(description=_("the answer is"))
    def answers(self, question: Question) -> str:
        return " · ".join(map(str, question.options.all())) or str(question.get_kind_display())


class ConditionRowInline(PartInline):
    model = ConditionRow
    form = ConditionRowForm
    fields = ["when", "wording", "handoff_team", "then"]


@admin.register(ConditionTable)
class ConditionTableAdmin(RuleAdmin):
    form = ConditionTableForm
    intro = _(
        "A table lets the bot say yes or no to a customer's own case. Choose its questions, add its cases, "
        "and name it in a row of the routing table. A case that it does not cover goes to a person."
    )
    fields = ["title", "questions", "key"]
    list_display = ["title"]
    change_form_outer_before_template = "routing/condition_grid.html"

    def get_inlines(self, request: HttpRequest, obj: Model | None) -> list[type[PartInline]]:
        # A case's widgets come from the table's questions, so those are saved first.
        return [ConditionRowInline] if obj else []

    def response_add(self, request: HttpRequest, obj: Model, post_url_continue: str | None = None) -> Any:
        self.message_user(request, _("The table is saved. Now add its cases below."))
        return redirect(rule_url(self.ref(obj)))

    def get_formset_kwargs(
        self, request: HttpRequest, obj: Model, inline: Any, prefix: str
    ) -> dict[str, Any]:
        book = draft_book()
        own = {"book": book, "asked": book.condition_tables[obj.pk].questions}
        return {**super().get_formset_kwargs(request, obj, inline, prefix), "form_kwargs": own}

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> Any:
        if row := kwargs.get("obj"):
            book = draft_book()
            table = book.condition_tables[row.pk]
            context["headings"] = [title_of(book, "questions", key) for key in table.questions]
            context["cases"] = [
                {
                    "answers": [
                        readable_answer(book, key, case.when.get(key, "")) for key in table.questions
                    ],
                    "verdict": preview(case.wording),
                    "team": case.handoff_team and title_of(book, "teams", case.handoff_team),
                }
                for case in table.rows
            ]
        return super().render_change_form(request, context, *args, **kwargs)
