from functools import partial
from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponseRedirect
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from policies.admin_base import SingletonAdmin, require
from policies.models import Business, DealLimit, Holiday, Language, Limits, Team
from routing.admin.base import RuleAdmin, SectionAdmin
from routing.admin.translation import translation_page
from routing.forms.rules import BusinessForm, LanguageForm, TeamForm
from routing.rulebook.diff import readable_week
from routing.translation.actions import add_shipped_examples
from routing.translation.entries import entries_of


@admin.register(Business)
class BusinessAdmin(SingletonAdmin, SectionAdmin):
    form = BusinessForm


@admin.register(Limits)
class LimitsAdmin(SingletonAdmin, SectionAdmin):
    fieldsets = [
        (
            _("The four limiters"),
            {
                "description": _(
                    "Switch one off for a lighter bot. The danger check and the reply check are always on."
                ),
                "fields": ["input_filter", "stop_topics", "tool_whitelist", "numeric_limits"],
            },
        ),
        (_("Figures"), {"fields": ["max_discount_percent", "attempts_before_handoff"]}),
    ]


@admin.register(Language)
class LanguageAdmin(RuleAdmin):
    form = LanguageForm
    intro = _("The languages that the bot answers in. A new one needs its texts approved before you publish.")
    list_display = ["title", "key", "texts"]
    search_fields = []

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(partial(translation_page, self))
        return [path("<str:code>/texts/", view, name="policies_language_texts"), *super().get_urls()]

    @admin.display(description=_("texts"))
    def texts(self, language: Language) -> str:
        missing = sum(not entry.approved for entry in entries_of(language))
        to_approve = _("To approve")
        label = f"{to_approve}: {missing}" if missing else _("Approved texts")
        url = reverse("admin:policies_language_texts", args=[language.key]) + ("" if missing else "?approved")
        return format_html('<a class="text-link" href="{}">{}</a>', url, label)

    def save_model(self, request: HttpRequest, obj: Language, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if not change:
            add_shipped_examples(require(request, "policies.add_language"), obj)

    def response_post_save_add(self, request: HttpRequest, obj: Language) -> HttpResponseRedirect:
        return HttpResponseRedirect(reverse("admin:policies_language_texts", args=[obj.key]))


@admin.register(Team)
class TeamAdmin(RuleAdmin):
    form = TeamForm
    intro = _("Who takes over from the bot. Out of hours, customers are told when the team is back.")
    fields = ["title", "hours", "answer_within_minutes", "key"]
    list_display = ["title", "week", "answer_within_minutes"]
    search_fields = []

    @admin.display(description=_("working hours"))
    def week(self, team: Team) -> str:
        return readable_week(team.hours)


@admin.register(Holiday)
class HolidayAdmin(RuleAdmin):
    intro = _("Days off for every team that has working hours. Teams that work round the clock keep none.")
    fields = ["title", "first_day", "last_day", "key"]
    list_display = ["title", "first_day", "last_day"]
    ordering = ["first_day"]
    search_fields = []


@admin.register(DealLimit)
class DealLimitAdmin(RuleAdmin):
    intro = _("A deal above the limit for its currency goes to a person.")
    list_display = ["key", "amount", "team"]
    list_select_related = ["team"]
    search_fields = []
