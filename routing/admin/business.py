from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from policies.admin_base import SingletonAdmin
from policies.models import Business, DealLimit, Holiday, Language, Limits, Team
from routing.admin.base import DraftAdmin, RuleAdmin
from routing.forms.rules import BusinessForm, LanguageForm, TeamForm
from routing.rulebook.diff import readable_week


@admin.register(Business)
class BusinessAdmin(SingletonAdmin, DraftAdmin):
    form = BusinessForm


@admin.register(Limits)
class LimitsAdmin(SingletonAdmin, DraftAdmin):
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
    intro = _("The languages that the bot answers in. Publishing lists each text that a new one still lacks.")
    list_display = ["title", "key"]
    search_fields = []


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
