"""What the pages of all draft rules share."""

import json
from typing import Any

from django.contrib import admin
from django.contrib.admin.utils import unquote
from django.db import models
from django.db.models import Model, QuerySet
from django.forms.formsets import DEFAULT_MAX_NUM
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise
from unfold.admin import ModelAdmin, StackedInline
from unfold.widgets import UnfoldAdminTextareaWidget

from language.words import fold
from policies.admin_base import admin_page
from policies.models.base import Rule
from routing.admin.cells import links_to
from routing.admin.presence import note_visit
from routing.forms.base import RuleForm
from routing.rulebook.diff import described
from routing.rulebook.draft import SECTIONS, draft_book
from routing.rulebook.names import rule_name, title_of
from routing.rulebook.refs import RuleRef
from routing.rulebook.topic_bundles import other_halves, tables_beside
from routing.rulebook.validation import draft_problems
from routing.rulebook.walk import rules_in, users_of

SECTION_OF = {model: section for section, model in SECTIONS.items()}
GROWING_BOXES = {models.TextField: {"widget": UnfoldAdminTextareaWidget({"rows": 3, "class": "rules-box"})}}


class PlainChoices:
    """Drops the pop-ups that add and edit a related rule, which would clutter every form."""

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        field = super().formfield_for_dbfield(db_field, request, **kwargs)  # type: ignore[misc]
        if field and db_field.is_relation:
            field.widget = field.widget.widget
            field.empty_label = "–"
            field.widget.choices = field.choices
        return field


class SectionAdmin(PlainChoices, ModelAdmin):
    """A section of the draft, with the banner, its problems and what uses each rule."""

    form = RuleForm
    formfield_overrides = GROWING_BOXES
    change_form_template = "routing/rule_form.html"
    change_list_template = "routing/rule_list.html"
    delete_confirmation_template = "routing/rule_delete.html"
    warn_unsaved_form = True
    # Says what the section is for, above its list.
    intro: StrOrPromise = ""

    class Media:
        js = ["routing/slots.js"]

    @property
    def section(self) -> str:
        return SECTION_OF[self.model]

    def ref(self, row: Model) -> RuleRef:
        return RuleRef(section=self.section, key=row.key if isinstance(row, Rule) else "")

    def links_to_users(self, row: Model) -> list[str]:
        return links_to(users_of(draft_book(), self.ref(row)))

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        may_only_view = self.has_view_permission(request) and not self.has_change_permission(request)
        if (
            may_only_view
            and request.method != "POST"
            and (row := self.get_object(request, unquote(object_id)))
        ):
            # Django's own read-only form would show texts and lists as JSON.
            book, ref = draft_book(), self.ref(row)
            fields = described(book, ref, dict(rules_in(book))[ref])
            texts = {
                label: text if isinstance(text, str) else "\n".join(text) for label, text in fields.items()
            }
            return admin_page(self, request, "routing/rule_view.html", rule_name(book, ref), fields=texts)
        response: HttpResponse = super().change_view(request, object_id, form_url, extra_context)
        return response

    def get_formset_kwargs(
        self, request: HttpRequest, obj: Model, inline: Any, prefix: str
    ) -> dict[str, Any]:
        """Posted options or cases take the stored ones' places in order, since their ids may be gone."""
        kwargs: dict[str, Any] = super().get_formset_kwargs(request, obj, inline, prefix)
        data, count = kwargs.get("data"), f"{prefix}-INITIAL_FORMS"
        if data and data.get(count, "").isdecimal():
            stored = list(getattr(obj, prefix).values_list("pk", flat=True)) if obj.pk else []
            posted = min(int(data[count]), DEFAULT_MAX_NUM)
            for number in range(posted):
                data[f"{prefix}-{number}-id"] = str(stored[number]) if number < len(stored) else ""
            data[count] = str(min(posted, len(stored)))
        return kwargs

    def save_formset(self, request: HttpRequest, form: Any, formset: Any, change: bool) -> None:
        """What the page held replaces what is stored, so parts that a colleague added meanwhile go."""
        for part in list(formset.get_queryset())[formset.initial_form_count() :]:
            part.delete()
        super().save_formset(request, form, formset, change)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> Any:
        if row := kwargs.get("obj"):
            context["problems"] = [problem for problem in draft_problems() if problem.rule == self.ref(row)]
            context["used_by"] = self.links_to_users(row)
            context["other_halves"] = links_to(other_halves(draft_book(), self.ref(row)))
            context["tables_beside"] = links_to(tables_beside(draft_book(), self.ref(row)))
            context["is_open_elsewhere"] = note_visit(request.user.pk, self.ref(row))
        return super().render_change_form(request, context, *args, **kwargs)


class RuleAdmin(SectionAdmin):
    """A section of many rules, each under its key."""

    actions = None
    list_per_page = 200
    sortable_by = ()
    search_fields = ["key"]

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        return ["shown_title" if column == "title" else column for column in self.list_display]

    @admin.display(description=_("name"))
    def shown_title(self, row: Model) -> str:
        return str(row)

    def get_readonly_fields(self, request: HttpRequest, obj: Model | None = None) -> list[str]:
        return [*self.readonly_fields, *(["key"] if obj else [])]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        problems = [problem for problem in draft_problems() if problem.rule.section == self.section]
        return super().changelist_view(request, {"problems": problems, **(extra_context or {})})

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        """In memory, since SQLite can neither search JSON texts nor ignore Cyrillic case."""
        if not search_term:
            return queryset, False
        book, wanted = draft_book(), fold(search_term).split()
        found = []
        for key, rule in getattr(book, self.section).items():
            content = [key, title_of(book, self.section, key), rule.model_dump(mode="json")]
            text = fold(json.dumps(content, ensure_ascii=False))
            if all(word in text for word in wanted):
                found.append(key)
        return queryset.filter(pk__in=found), False

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        deleted, counts, lacking, protected = super().get_deleted_objects(objs, request)
        used_by = [link for row in objs for link in self.links_to_users(row)]
        return deleted, counts, lacking, used_by or protected


class PartInline(PlainChoices, StackedInline):
    """A rule's options or cases. Whoever may edit the rule may edit them."""

    extra = 0
    formfield_overrides = GROWING_BOXES

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return True

    has_view_permission = has_add_permission = has_delete_permission = has_change_permission
